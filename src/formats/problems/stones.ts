// A set-up position on one line: `r15 w h8i9 h9` is Renju on 15×15 with White to move, and then
// Black's stones and White's.
import type { Colour } from '../../games/gomoku/board.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import { Grid } from '../../games/gomoku/orientation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { type GomokuSetup, isBoardSize, RULE_NAMES } from '../../games/gomoku/rules.ts';
import { formatSetup } from '../records/setup-link.ts';

export type Stones = Readonly<Record<Colour, readonly string[]>>;

export function formatStones(position: Position): string {
  const { black, white } = formatSetup(position);
  return `${position.rule[0]}${position.board.size} ${position.toMove[0]} ${black} ${white}`;
}

export function parseStones(text: string): Position | undefined {
  const [, initial, size, turn, black = '', white = ''] =
    /^([a-z])(\d+) ([bw]) (\w*) (\w*)$/.exec(text) ?? [];
  const rule = RULE_NAMES.find((name) => name[0] === initial);
  const stones = { black: splitPos(black), white: splitPos(white) };
  return rule && setUp({ rule, size: Number(size) }, stones, turn === 'b' ? 'black' : 'white');
}

/** Gives `undefined` for a bad size, a stone off the board, or two stones on one point. */
export function setUp(
  { rule, size }: GomokuSetup,
  given: Stones,
  toMove: Colour,
): Position | undefined {
  if (!isBoardSize(size)) return undefined;
  const grid = Grid.of(size);
  const stones = grid.points.map((): Colour | null => null);
  for (const colour of ['black', 'white'] as const) {
    for (const point of given[colour]) {
      const cell = grid.cellOf(point);
      if (cell === undefined || stones[cell]) return undefined;
      stones[cell] = colour;
    }
  }
  return { rule, board: { size, stones }, moves: [], toMove, ending: null };
}
