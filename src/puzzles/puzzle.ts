import { fingerprint } from '../core/fingerprint.ts';
import { isOneOf } from '../core/list.ts';
import { formatStones, parseStones } from '../formats/problems/stones.ts';
import { formatPoint, formatPos, splitPos } from '../games/gomoku/notation.ts';
import { foulsIn, type Position, playAll } from '../games/gomoku/position.ts';

/** The kinds in the bank, in the order in which a learner meets them. */
export const BANK_KINDS = ['five', 'block', 'vcf', 'vct', 'defence', 'foul', 'trap'] as const;
/** `defence` has one answer, and `hold` may have several. `parry` need only stop a win by fours. */
export const PUZZLE_KINDS = [...BANK_KINDS, 'hold', 'parry'] as const;

export type BankKind = (typeof BANK_KINDS)[number];
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export interface Puzzle {
  /** The id is made from the stones, and never changes. */
  readonly id: string;
  readonly kind: PuzzleKind;
  /** The solver is to move. */
  readonly position: Position;
  /** The solver's moves and the replies to them. For `foul`, it is every forbidden point. */
  readonly solution: readonly string[];
}

/** Makes a puzzle that is not from the bank. */
export function newPuzzle(kind: PuzzleKind, from: Position, solution: readonly string[]): Puzzle {
  const id = fingerprint(`${kind} ${formatStones(from)}`);
  return { id, kind, position: { ...from, moves: [] }, solution };
}

/** Writes all but the id on one line, as in `five f9 b c5d5e5f5 b5 g5`. */
export function formatPuzzle({ kind, position, solution }: Puzzle): string {
  return `${kind} ${formatStones(position)} ${formatPos(solution)}`;
}

/** Gives `undefined` if the text is damaged, or the rules refuse its solution. */
export function parsePuzzle(text: string): Puzzle | undefined {
  const [kind, ...words] = text.split(' ');
  const solution = splitPos(words.pop() ?? '');
  const position = parseStones(words.join(' '));
  if (!isOneOf(PUZZLE_KINDS, kind) || !position || solution.length === 0) return undefined;
  const isPossible =
    kind === 'foul'
      ? `${forbiddenIn(position).sort()}` === `${solution.slice().sort()}`
      : positionAfter(position, solution);
  return isPossible ? newPuzzle(kind, position, solution) : undefined;
}

export function isDefence(kind: PuzzleKind): boolean {
  return kind === 'block' || kind === 'defence' || kind === 'hold' || kind === 'parry';
}

/** Counts the solver's moves to the five. It is `undefined` if the solution does not go that far. */
export function winLength({ kind, position, solution }: Puzzle): number | undefined {
  const end = kind === 'foul' ? undefined : positionAfter(position, solution);
  return end?.ending?.winner === position.toMove ? Math.ceil(solution.length / 2) : undefined;
}

/** The solution's next move, for as long as play has followed it. */
export function storedMove({ solution }: Puzzle, { moves }: Position): string | undefined {
  return moves.every((move, ply) => move === solution[ply]) ? solution[moves.length] : undefined;
}

export function forbiddenIn(position: Position): string[] {
  return foulsIn(position).map(({ point }) => formatPoint(point));
}

/** Gives `undefined` if the rules refuse one of the moves. */
export function positionAfter(start: Position, moves: readonly string[]): Position | undefined {
  const end = playAll(start, moves);
  return end.ok ? end.value : undefined;
}
