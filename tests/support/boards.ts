import fc from 'fast-check';
import { unwrap } from '../../src/core/result.ts';
import { cellAt } from '../../src/engine/cells.ts';
import { FastBoard } from '../../src/engine/fast-board.ts';
import { isEmpty, pointsOf } from '../../src/games/gomoku/board.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import { play } from '../../src/games/gomoku/position.ts';

export const cellOf = ({ column, row }) => cellAt(column, row);
export const emptyPoints = ({ board }) => pointsOf(board).filter((point) => isEmpty(board, point));

export function fastBoardOf({ rule, board, toMove, moves }) {
  const fast = new FastBoard(rule, board.size);
  fast.load(board, toMove, moves);
  return fast;
}

export function modelOf(createModel, { rule, board, toMove, moves }) {
  const model = createModel(rule, board.size);
  model.board.load(board, toMove, moves);
  return model;
}

/** Stones crowded into a corner, more of them black, so that threats and fouls are common. */
export function crowded(rules, sizes = fc.integer({ min: 9, max: 20 })) {
  const stone = fc.tuple(fc.nat(7), fc.nat(7), fc.constantFrom('black', 'black', 'white'));
  const stones = fc.array(stone, { minLength: 8, maxLength: 45, size: 'max' });
  return fc
    .tuple(
      fc.constantFrom(...rules),
      sizes,
      stones,
      fc.boolean(),
      fc.constantFrom('black', 'white'),
    )
    .map(([rule, size, list, isFar, toMove]) => {
      let position = unwrap(parsePosition('', { rule, size }));
      const shift = isFar ? size - 8 : 0;
      for (const [column, row, colour] of list) {
        const move = formatPoint({ column: column + shift, row: row + shift });
        const next = play({ ...position, toMove: colour }, move);
        if (next.ok && !next.value.ending) position = next.value;
      }
      return { ...position, toMove };
    });
}
