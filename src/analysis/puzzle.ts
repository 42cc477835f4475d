import { err, ok, type Result, unwrap } from '../core/result.ts';
import { parsePosition } from '../games/gomoku/judge.ts';
import { formatPos, splitPos } from '../games/gomoku/notation.ts';
import { type MoveRefusal, type Position, play } from '../games/gomoku/position.ts';
import type { Rule } from '../games/gomoku/rules.ts';
import { type Analyse, isProvenLoss } from './analyse.ts';
import { PUZZLE_DATA } from './puzzle-data.ts';

export const PUZZLE_SIZE = 15;
export const PUZZLE_RULES: readonly Rule[] = ['freestyle', 'renju'];

/** A win by continuous fours; or by fours and threes, where fours alone do not win. */
export type PuzzleKind = 'vcf' | 'vct';

export interface Puzzle {
  /** The id is made from the stones, and never changes. */
  readonly id: string;
  readonly rule: Rule;
  readonly kind: PuzzleKind;
  /** The fewest moves in which the solver wins in that way against any defence, the five included. */
  readonly length: number;
  /** The difficulty goes from 1, for a win in two, to 5. */
  readonly grade: number;
  /** The game so far. The solver is to move. */
  readonly moves: readonly string[];
  /** A shortest win against the longest defence, to the five. */
  readonly solution: readonly string[];
}

export type PuzzleVerdict =
  | { readonly kind: 'solved' }
  /** The win still stands, and `reply` is the longest defence known. */
  | { readonly kind: 'winning'; readonly reply: string }
  /**
   * With `isProven` the move loses, or ends the game without a win, when there is no `reply`.
   * Without it, a full search found no win after `reply`.
   */
  | { readonly kind: 'wrong'; readonly reply: string | null; readonly isProven: boolean }
  /** The search ran out of time, or beat every defence that it tried. Play should go on. */
  | { readonly kind: 'unsure'; readonly reply: string };

/** Each puzzle's own win was proven in a fiftieth of these nodes. */
const FULL_SEARCH = { nodes: 150_000, timeMs: 3_000 };
const MAX_DEFENCES = 3;

/** The greatest length in each grade but the last. Threes leave the defender a choice, so weigh more. */
const GRADE_LENGTHS = { vcf: [2, 3, 5, 7], vct: [2, 3, 4, 5] };

/** Lists the puzzles, easiest first. */
export function allPuzzles(): Puzzle[] {
  return PUZZLE_DATA.split('\n')
    .filter(Boolean)
    .map(parsePuzzle)
    .sort((a, b) => a.grade - b.grade || a.length - b.length || (a.id < b.id ? -1 : 1));
}

export function puzzlePosition({ rule, moves }: Puzzle): Position {
  return unwrap(parsePosition(formatPos(moves), { rule, size: PUZZLE_SIZE }));
}

/** Judges the solver's move in `position`, which is the puzzle's own or one reached from it. */
export async function judgePuzzleMove(
  puzzle: Puzzle,
  position: Position,
  move: string,
  analyse: Analyse,
): Promise<Result<PuzzleVerdict, MoveRefusal>> {
  const next = play(position, move);
  if (!next.ok) return err(next.error);
  const { ending } = next.value;
  if (ending?.winner === position.toMove) return ok({ kind: 'solved' });
  if (ending) return ok({ kind: 'wrong', reply: null, isProven: true });
  const reply = storedMove(puzzle, next.value);
  return ok(reply ? { kind: 'winning', reply } : await searchDefence(next.value, analyse));
}

/** The solution's next move, for as long as play has followed it. It also serves as a hint. */
export function storedMove({ moves, solution }: Puzzle, position: Position): string | undefined {
  const played = position.moves.slice(moves.length);
  return played.every((move, ply) => move === solution[ply]) ? solution[played.length] : undefined;
}

async function searchDefence(position: Position, analyse: Analyse): Promise<PuzzleVerdict> {
  for (let tried = 1; ; tried++) {
    const { move: reply, score, win } = await analyse(position, FULL_SEARCH);
    if (isProvenLoss(score)) return { kind: 'winning', reply };
    const next = play(position, reply);
    if (win || !next.ok || next.value.ending) return { kind: 'wrong', reply, isProven: win };
    // A win is easier to prove with the attacker to move, and the engine then remembers it.
    const attack = await analyse(next.value, FULL_SEARCH);
    if (isProvenLoss(attack.score)) return { kind: 'wrong', reply, isProven: true };
    const isThorough = attack.nodes >= FULL_SEARCH.nodes / 2;
    if (!attack.win && isThorough) return { kind: 'wrong', reply, isProven: false };
    if (!attack.win || tried === MAX_DEFENCES) return { kind: 'unsure', reply };
  }
}

/** Counts the moves of the player who begins and ends a line. */
export function lengthOf(line: readonly string[]): number {
  return (line.length + 1) / 2;
}

function parsePuzzle(line: string): Puzzle {
  const [id = '', initial, kindName, pos = '', solutionPos = ''] = line.split(' ');
  const rule = initial === 'r' ? 'renju' : 'freestyle';
  const kind = kindName === 'vct' ? 'vct' : 'vcf';
  const solution = splitPos(solutionPos);
  const length = lengthOf(solution);
  const grade = 1 + GRADE_LENGTHS[kind].filter((greatest) => length > greatest).length;
  return { id, rule, kind, length, grade, moves: splitPos(pos), solution };
}
