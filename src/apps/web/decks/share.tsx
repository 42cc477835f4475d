import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { type Deck, fileNamesOf } from '../../../formats/decks/deck.ts';
import { formatDeckLink } from '../../../formats/decks/link.ts';
import { canBePlayed } from '../../../play/decks/dealer.ts';
import { completed } from '../../../play/decks/sides.ts';
import { DECK_TEXTS } from '../../../play/decks/texts.ts';
import { svgUrl } from '../memory/art.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { EXPORTS, exportDeck } from './exports.ts';
import { EDITOR_TEXTS, type EditorTexts } from './texts.ts';
import type { Workshop } from './workshop.ts';

/** The most that a QR code holds. */
const QR_CAPACITY = 2953;

export function ShareButton({ workshop, deck }: { workshop: Workshop; deck: Deck }): VNode {
  const { app } = workshop;
  const { share } = DECK_TEXTS[app.language];
  const texts = EDITOR_TEXTS[app.language];
  const [shared, setShared] = useState<Deck | null>(null);
  const open = (): void => {
    if (canBePlayed(deck)) setShared(completed(deck));
    else workshop.complain((language) => DECK_TEXTS[language].tooFew);
  };
  return (
    <>
      <IconButton icon="share" label={share} onClick={open} />
      {shared && (
        <Sheet app={app} title={share} onClosed={() => setShared(null)}>
          {(close) => (
            <div class="options sharing">
              {fileNamesOf(shared).length > 0 ? (
                <small>{texts.noLink}</small>
              ) : (
                <Link deck={shared} texts={texts} />
              )}
              <div class="exports">
                {EXPORTS.map((kind) => (
                  <button
                    key={kind}
                    type="button"
                    onClick={() => exportDeck(kind, shared, workshop).then(close)}
                  >
                    <b>{texts.files[kind][0]}</b> <small>{texts.files[kind][1]}</small>
                  </button>
                ))}
              </div>
            </div>
          )}
        </Sheet>
      )}
    </>
  );
}

function Link({ deck, texts }: { deck: Deck; texts: EditorTexts }): VNode {
  const { origin, pathname, hostname } = location;
  const link = useMemo(() => `${origin}${pathname}#/decks?play=${formatDeckLink(deck)}`, [deck]);
  const [isCopied, setCopied] = useState(false);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <>
      {link.length <= QR_CAPACITY ? (
        <img class="qr" src={svgUrl(renderSVG(link, { ecc: 'L', border: 3 }))} alt={texts.qr} />
      ) : (
        <small>{texts.noQr}</small>
      )}
      <label class="field">
        <span>{texts.link}</span>
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {/^(localhost|127\.|\[::1])/.test(hostname) && <small>{texts.localLink}</small>}
      {/* There is no clipboard over plain HTTP. */}
      {navigator.clipboard && (
        <button type="button" class="button primary" onClick={copy}>
          {isCopied ? texts.copied : texts.copy}
        </button>
      )}
    </>
  );
}
