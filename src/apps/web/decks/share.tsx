import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DECK_TEXTS } from '../../../client/decks/texts.ts';
import { canBePlayed } from '../../../decks/dealer.ts';
import { completed } from '../../../decks/sides.ts';
import { type Deck, fileNamesOf } from '../../../formats/decks/deck.ts';
import { formatDeckLink } from '../../../formats/decks/link.ts';
import type { Language } from '../../../locales/languages.ts';
import { IconButton } from '../ui/icon.tsx';
import { isLocal, LinkBox, QrCode } from '../ui/link-box.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { EXPORTS, exportDeck } from './exports.ts';
import { EDITOR_TEXTS } from './texts.ts';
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
                <Link deck={shared} language={app.language} />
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

function Link({ deck, language }: { deck: Deck; language: Language }): VNode {
  const texts = EDITOR_TEXTS[language];
  const { origin, pathname } = location;
  const link = useMemo(() => `${origin}${pathname}#/decks?play=${formatDeckLink(deck)}`, [deck]);
  return (
    <>
      {link.length <= QR_CAPACITY ? (
        <QrCode {...{ link, language }} />
      ) : (
        <small>{texts.noQr}</small>
      )}
      <LinkBox {...{ link, language }} />
      {isLocal(link) && <small>{texts.localLink}</small>}
    </>
  );
}
