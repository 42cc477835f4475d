import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import { IconButton } from '../ui/icon.tsx';
import { Sheet } from '../ui/sheet.tsx';

export function ShareButton({ app, query }: { app: App; query: string }): VNode {
  const texts = GOMOKU_TEXTS[app.language];
  const [outcome, setOutcome] = useState<'linkCopied' | 'copyByHand' | null>(null);
  const link = `${location.origin}${location.pathname}#/gomoku?${query}`;
  const share = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('linkCopied');
    } catch {
      // There is no clipboard over plain HTTP.
      setOutcome('copyByHand');
    }
  };
  return (
    <>
      <IconButton captioned icon="share" label={texts.share} onClick={share} />
      {outcome && (
        <Sheet app={app} title={texts.link} onClosed={() => setOutcome(null)}>
          {() => (
            <label class="share">
              {texts[outcome]}
              <input
                readOnly
                value={link}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
          )}
        </Sheet>
      )}
    </>
  );
}
