// A link gives set-up stones as `black=h8i9&white=j10&turn=white`. Its `moves` come after them.
import { err, ok, type Result } from '../../core/result.ts';
import { plainText } from '../../core/typed-text.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { formatPos, splitPos } from '../../games/gomoku/notation.ts';
import { Grid } from '../../games/gomoku/orientation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Setup } from './tree.ts';

type SetupQuery = Partial<Record<Colour | 'turn', string>>;

export function formatSetup({ board, toMove }: Position): SetupQuery {
  const { points } = Grid.of(board.size);
  const stonesOf = (colour: Colour): string =>
    formatPos(points.filter((_, cell) => board.stones[cell] === colour));
  return { black: stonesOf('black'), white: stonesOf('white'), turn: toMove };
}

/** Gives `null` if the link sets nothing up, and refuses with the text that is at fault. */
export function parseSetup(query: SetupQuery, size: number): Result<Setup | null, string> {
  if (!query.black && !query.white && !query.turn) return ok(null);
  const [black, white] = [splitPos(query.black ?? ''), splitPos(query.white ?? '')];
  const wrong = [...black, ...white].find(
    (point, place, all) => Grid.of(size).cellOf(point) === undefined || all.indexOf(point) < place,
  );
  if (wrong) return err(wrong);
  const toMove = plainText(query.turn || 'black');
  return toMove === 'black' || toMove === 'white'
    ? ok({ black, white, empty: [], toMove })
    : err(toMove);
}
