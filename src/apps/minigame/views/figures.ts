import { SEATS } from '../../../client/look/index.ts';
import type { Figure } from '../../../client/memory/index.ts';
import { backed } from '../canvas/effects.ts';
import { centred, column, evenRow, padded } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { fillBox, strokeBox } from '../canvas/shapes.ts';
import { text, write } from '../canvas/text.ts';
import { CORNER } from './button.ts';

const WIDEST_FIGURE = 76;

/** A solo player's numbers, or each player's pairs. */
export function figuresView(figures: readonly Figure[]): Part {
  const size = figures.length > 4 ? 15 : 19;
  return centred(
    evenRow(
      figures.map((each) => figureView(each, size)),
      4,
    ),
    figures.length * WIDEST_FIGURE,
  );
}

function figureView({ label, value, seat, toMove }: Figure, size: number): Part {
  const player = seat === undefined ? undefined : SEATS[seat];
  const words = column([
    text(label, { size: 12, colour: 'muted', lines: 1 }),
    text(value || ' ', { size, bold: true }),
  ]);
  return backed(padded(words, 2, 3), ({ pen, theme }, box) => {
    if (!player) return;
    if (toMove) fillBox(pen, box, CORNER, theme.surface);
    if (toMove) strokeBox(pen, box, CORNER, player.colour, 2);
    write(pen, player.mark, { x: box.x + 14, y: box.y + 32 }, { size: 11 }, player.colour);
  });
}
