import type { VNode } from 'preact';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import { IconButton } from './icon.tsx';

/** In the flow of the page, so that no notice ever covers a card or a point. */
export function Notices({ app }: { app: App }): VNode {
  const { dismiss } = APP_TEXTS[app.language];
  return (
    <div>
      {app.notices.map(({ code, text }) => (
        <div key={code} class="notice">
          <p role="alert" data-error={code}>
            {text[app.language]}
          </p>
          <IconButton icon="close" label={dismiss} onClick={() => app.dismiss(code)} />
        </div>
      ))}
    </div>
  );
}
