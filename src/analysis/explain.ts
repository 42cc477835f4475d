// Says why a move loses or wins, from the rules and from the line that the engine proved.
import { at } from '../core/list.ts';
import { opponent } from '../games/gomoku/board.ts';
import { type Position, play } from '../games/gomoku/position.ts';
import type { FoulKind } from '../games/gomoku/renju.ts';
import { type Threat, threatsOf } from '../games/gomoku/threats.ts';
import { movesToFive } from './analyse.ts';

export interface Win {
  /** Every move of the winner's line is a four; or a four or an open three; or some are neither. */
  readonly by: 'fours' | 'threats' | 'force';
  /** It takes at most this many of the winner's moves, the five included. */
  readonly length: number;
  /** The point where Black would have to block, and may not. */
  readonly trap?: string;
}

export type Cause =
  | { readonly kind: 'foul'; readonly foul: FoulKind; readonly stones: readonly string[] }
  /** A four or an open three was left as it stood, or a three was blocked but still led to a win. */
  | { readonly kind: 'four' | 'three' | 'wrongBlock'; readonly stones: readonly string[] }
  /** The opponent can make two threats with one move. */
  | {
      readonly kind: 'fourThree' | 'doubleFour' | 'doubleThree';
      readonly point: string;
      readonly stones: readonly string[];
    };

/** `line` and its proven `score` are those of the player to move. */
export function explainWin(start: Position, line: readonly string[], score: number): Win {
  const length = movesToFive(score);
  const made: (Threat['kind'] | undefined)[] = [];
  /** Fours leave the loser no choice, so their line is the whole proof. */
  const win = (trap?: string): Win => {
    const by = made.includes(undefined) ? 'force' : made.includes('three') ? 'threats' : 'fours';
    return { by, length: by === 'fours' ? made.length + 1 : length, trap };
  };
  let position = start;
  for (const [ply, move] of line.entries()) {
    const next = play(position, move);
    if (!next.ok) break;
    position = next.value;
    if (ply % 2 === 1) continue;
    if (position.ending) return win();
    const threats = threatsOf(position, start.toMove);
    made.push(threats[0]?.kind);
    const [four, another] = threats.filter(({ kind }) => kind === 'four');
    if (four && !another && isFoul(position, four.point)) return win(four.point);
  }
  // The engine no longer remembers how the line ends.
  return { by: 'force', length };
}

function isFoul(position: Position, point: string): boolean {
  const after = play(position, point);
  return after.ok && after.value.ending?.by === 'foul';
}

/** Names what a player can see on the board of a move that is proven to lose, if anything. */
export function explainLoss(
  before: Position,
  after: Position,
  [reply]: readonly string[],
): Cause | undefined {
  if (after.ending?.by === 'foul')
    return { kind: 'foul', foul: after.ending.foul.kind, stones: [] };
  const winner = opponent(before.toMove);
  const [standing] = threatsOf(after, winner);
  if (standing) return { kind: standing.kind, stones: standing.stones };
  const [blocked] = threatsOf(before, winner);
  if (blocked?.kind === 'three') return { kind: 'wrongBlock', stones: blocked.stones };
  const next = reply === undefined ? undefined : play(after, reply);
  if (!reply || !next?.ok) return undefined;
  const threats = threatsOf(next.value, winner);
  const [first] = threats;
  // The two ways to read `.x.xx.x.` share a line, and are no fork.
  const isCrossing = ({ stones }: Threat): boolean =>
    stones.filter((stone) => first?.stones.includes(stone)).length === 1;
  const second = threats.find(isCrossing);
  if (!first || !second) return undefined;
  const fours = [first, second].filter(({ kind }) => kind === 'four').length;
  return {
    kind: at(['doubleThree', 'fourThree', 'doubleFour'] as const, fours),
    point: reply,
    stones: [...first.stones, ...second.stones],
  };
}
