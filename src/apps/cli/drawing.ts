import { boardModel, type PointModel } from '../../client/board/board-model.ts';
import { endingOf } from '../../client/board/board-screen.ts';
import { GOMOKU_TEXTS } from '../../client/gomoku/texts.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { formatPoint } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';

const TEXTS = GOMOKU_TEXTS.en;

/** The board in plain characters, with the verdict below it. */
export function drawPosition(position: Position): string {
  const view = gomoku.view(position);
  const board = boardModel(view, { aimed: null }, { coordinates: true, moveNumbers: false }, TEXTS);
  const rows = board.rows.map(
    (row, y) => `${board.coordinates?.rows[y]?.padStart(2)} ${row.map(signOf).join(' ')}`,
  );
  const ending = endingOf(view, TEXTS);
  return [
    ...rows,
    `   ${board.coordinates?.columns.join(' ')}`,
    `${TEXTS.rules[view.rule]}. X is Black, O is White${view.forbidden.length ? ', ! is forbidden' : ''}.`,
    ending ? `${ending.title}. ${ending.detail}` : `${TEXTS.toMove(TEXTS.colours[view.toMove])}.`,
    ...view.overlines.slice(0, 1).map(() => TEXTS.overline),
    ...view.forbidden.map(({ point, kind }) =>
      TEXTS.forbidden(formatPoint(point), TEXTS.fouls[kind]),
    ),
    '',
  ].join('\n');
}

function signOf({ stone, mark }: PointModel): string {
  if (stone) return stone === 'black' ? 'X' : 'O';
  return mark === 'forbidden' ? '!' : '.';
}
