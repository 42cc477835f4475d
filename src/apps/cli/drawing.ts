import { range } from '../../core/list.ts';
import { type Point, stoneAt } from '../../games/gomoku/board.ts';
import { type GomokuView, gomoku } from '../../games/gomoku/game.ts';
import { formatColumn, formatPoint } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import texts from '../../locales/en/gomoku.ts';
import { describeEnding, describeFoul } from '../../phrases/gomoku.ts';

/** The board in plain characters, with the verdict below it. */
export function drawPosition(position: Position): string {
  const view = gomoku.view(position);
  const lines = range(view.board.size);
  const rows = lines.map((row) => {
    const signs = lines.map((column) => signOn(view, { column, row }));
    return `${`${row + 1}`.padStart(2)} ${signs.join(' ')}`;
  });
  const ending = describeEnding(view, texts);
  return [
    ...rows.reverse(),
    `   ${lines.map(formatColumn).join(' ')}`,
    `${texts.rules[view.rule]}. X is Black, O is White${view.forbidden.length ? ', ! is forbidden' : ''}.`,
    ending ? `${ending.title}. ${ending.detail}` : `${texts.toMove(texts.colours[view.toMove])}.`,
    ...view.overlines.slice(0, 1).map(() => texts.overline),
    ...view.forbidden.map((foul) => describeFoul(foul, texts)),
    '',
  ].join('\n');
}

function signOn({ board, forbidden }: GomokuView, point: Point): string {
  const stone = stoneAt(board, point);
  if (stone) return stone === 'black' ? 'X' : 'O';
  return forbidden.some((foul) => formatPoint(foul.point) === formatPoint(point)) ? '!' : '.';
}
