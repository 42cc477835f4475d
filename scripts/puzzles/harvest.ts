import { pick, type Random, shuffled } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Engine } from '../../src/engine/index.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import { type Position, play, startPosition } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import type { BankKind, Puzzle } from '../../src/puzzles/puzzle.ts';
import { idOf } from './identity.ts';
import { engineAgrees, provenPlies, solve, winsAnyway } from './prove.ts';
import { fits, hasLength, type Shelf } from './shelves.ts';
import { strip } from './strip.ts';

const SIZE = 15;
const MIN_STONES = 10;
const MAX_STONES = 52;
/** Middling levels leave more wins and more threats on the board than strong ones. */
const LEVELS = [2, 3, 3, 4];

/** Plays one game, and gives the puzzles in it that fit one of the shelves, which are of one kind. */
export function* harvest(
  engine: Engine,
  rule: Rule,
  kind: BankKind,
  shelves: readonly Shelf[],
  random: Random,
): Generator<Puzzle> {
  const maxLength = Math.max(...shelves.map(({ lengths }) => lengths[1]));
  for (const played of shuffled(playGame(engine, rule, random).slice(MIN_STONES), random)) {
    const start = { ...played, moves: [] };
    // The exhaustive search is slow to find that threats do not win.
    if (kind === 'vct' && !provenPlies(engine, start)) continue;
    const line = solve(kind, start, maxLength);
    const shelf = line && shuffled(shelves, random).find((each) => hasLength(each, line));
    if (!shelf || (line.length > 1 && winsAnyway(engine, start))) continue;
    const position = shelf.isStripped ? strip(engine, kind, start, line) : start;
    const solution = solve(kind, position, maxLength) ?? [];
    const puzzle = { id: idOf(position), kind, position, solution };
    if (fits(shelf, puzzle) && engineAgrees(engine, puzzle)) yield puzzle;
  }
}

/** Gives each unfinished position, from the empty board on. The first four stones fall by chance. */
function playGame(engine: Engine, rule: Rule, random: Random): Position[] {
  const request = { level: pick(LEVELS, random), seed: Math.floor(random() * 2 ** 31) };
  const near = (): number => (SIZE >> 1) + pick([-2, -1, 0, 1, 2], random);
  const positions: Position[] = [];
  let position = unwrap(startPosition({ rule, size: SIZE }));
  while (!position.ending && positions.length <= MAX_STONES) {
    const move =
      positions.length < 4
        ? formatPoint({ column: near(), row: near() })
        : unwrap(engine.chooseMove(position, request)).move;
    const next = play(position, move);
    if (!next.ok) continue;
    positions.push(position);
    position = next.value;
  }
  return positions;
}
