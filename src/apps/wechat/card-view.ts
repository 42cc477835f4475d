import { hyphenate, textScale } from '../../play/decks/fit.ts';
import type { Face } from '../../play/memory/decks.ts';
import type { MemoryScreen } from '../../play/memory/screen.ts';
import { MEMORY_TEXTS } from '../../play/memory/texts.ts';
import { app } from './host.ts';

/** A screen as `cards.wxml` reads it. Only in a room can a user's deck have files. */
export function cardData(screen: MemoryScreen, urlOf?: (file: string) => string): object {
  const fitted = (face: Face): object => {
    const { own } = face;
    if (!own) return face;
    const url = own.picture && urlOf ? urlOf(own.picture) : '';
    return { ...face, url, text: hyphenate(own.text ?? ''), scale: textScale(own, screen.aspect) };
  };
  const rows = screen.rows.map((row) =>
    row.map(({ face, ...card }) => ({ ...card, face: face && fitted(face) })),
  );
  return { ...screen, rows, cardsLabel: MEMORY_TEXTS[app.language].cards };
}
