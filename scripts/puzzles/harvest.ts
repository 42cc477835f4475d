import { lengthOf, PUZZLE_SIZE, type Puzzle } from '../../src/analysis/puzzle.ts';
import { pick, type Random } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Engine } from '../../src/engine/index.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';
import { type Position, play, startPosition } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import { idOf } from './identity.ts';
import { classify, provenPlies } from './prove.ts';

const MIN_STONES = 10;
const MAX_STONES = 52;
/** Few, so that a phone can follow every puzzle's proof. */
const PROOF_NODES = 3_000;
/** Middling levels leave more wins on the board than strong ones. */
const LEVELS = [3, 3, 4];

export type Found = Omit<Puzzle, 'grade'>;

/** Plays one game, and gives its positions that have a proven win, earliest first. */
export function* harvest(
  engine: Engine,
  rule: Rule,
  longestVct: number,
  random: Random,
): Generator<Found> {
  const request = { level: pick(LEVELS, random), seed: Math.floor(random() * 2 ** 31) };
  let position = opening(rule, random);
  while (!position.ending && position.moves.length <= MAX_STONES) {
    const { moves } = position;
    const plies = moves.length >= MIN_STONES && provenPlies(engine, position, PROOF_NODES);
    const proof = plies && classify(position, longestVct);
    // A quiet move that wins sooner would make the stated length misleading.
    if (plies && proof && plies >= proof.solution.length) {
      yield { id: idOf(position), rule, moves, length: lengthOf(proof.solution), ...proof };
    }
    position = unwrap(play(position, unwrap(engine.chooseMove(position, request)).move));
  }
}

/** Four stones scattered near the centre. */
function opening(rule: Rule, random: Random): Position {
  const near = () => (PUZZLE_SIZE >> 1) + pick([-2, -1, 0, 1, 2], random);
  let position = unwrap(startPosition({ rule, size: PUZZLE_SIZE }));
  while (position.moves.length < 4) {
    const next = play(position, formatPoint({ column: near(), row: near() }));
    if (next.ok) position = next.value;
  }
  return position;
}
