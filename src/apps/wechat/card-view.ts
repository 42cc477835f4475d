import type { Face } from '../../client/memory/faces.ts';
import { textScale } from '../../client/memory/fit.ts';
import type { MemoryScreen } from '../../client/memory/screen.ts';
import { MEMORY_TEXTS } from '../../client/memory/texts.ts';
import { app } from './host.ts';

/** A screen as `cards.wxml` reads it. Only in a room can a user's deck have files. */
export function cardData(screen: MemoryScreen, urlOf?: (file: string) => string): object {
  const fitted = (face: Face): object => {
    const { own } = face;
    if (!own) return face;
    const url = own.picture && urlOf ? urlOf(own.picture) : '';
    return { ...face, url, text: own.text ?? '', scale: textScale(own, screen.aspect) };
  };
  const rows = screen.rows.map((row) =>
    row.map(({ face, ...card }) => ({ ...card, face: face && fitted(face) })),
  );
  return { ...screen, rows, cardsLabel: MEMORY_TEXTS[app.language].cards };
}
