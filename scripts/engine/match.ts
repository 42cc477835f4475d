import { type Colour, opponent } from '../../src/games/gomoku/board.ts';
import { type Position, play } from '../../src/games/gomoku/position.ts';
import type { GomokuSetup } from '../../src/games/gomoku/rules.ts';

export interface Player {
  readonly name: string;
  /** A move that takes longer than this, and the grace, loses. */
  readonly timeMs?: number | undefined;
  /** Whether it has announced a forced win in this game. */
  readonly claimsWin?: boolean;
  start(setup: GomokuSetup): Promise<void>;
  /** Awaited before the clock starts for each move. */
  ready?(): Promise<void>;
  move(position: Position): Promise<string>;
}

export interface Conduct {
  moves: number;
  totalMs: number;
  longestMs: number;
  /** Moves over the limit, within the grace or not. */
  lateMoves: number;
  /** Games lost by an illegal or forbidden move, or on time. */
  forfeits: number;
  /** Games in which it announced a forced win, and how many of those it did not win. */
  claims: number;
  brokenClaims: number;
}

export interface Outcome {
  /** For the first player: 1, ½ or 0 for each game. The two games of an opening are neighbours. */
  readonly points: number[];
  readonly conduct: readonly [Conduct, Conduct];
}

const DRAW_AT_STONES = 150;
/** For a machine that is doing other work too. */
const GRACE_MS = 100;

export function newOutcome(): Outcome {
  const blank = (): Conduct => ({
    moves: 0,
    totalMs: 0,
    longestMs: 0,
    lateMoves: 0,
    forfeits: 0,
    claims: 0,
    brokenClaims: 0,
  });
  return { points: [], conduct: [blank(), blank()] };
}

/**
 * Plays each opening twice, with the colours exchanged, and referees by the plain rules. Matches that
 * run side by side may share an outcome.
 */
export async function playMatch(
  players: readonly [Player, Player],
  openings: readonly Position[],
  outcome = newOutcome(),
  onGame: (point: number, last: Position) => void = () => {},
): Promise<Outcome> {
  for (const opening of openings) {
    const points: number[] = [];
    for (const firstPlays of ['black', 'white'] as const) {
      for (const player of players)
        await player.start({ rule: opening.rule, size: opening.board.size });
      let position = opening;
      let winner: Colour | null = null;
      // A claimed win is played out, however long the game.
      const goesOn = (): boolean =>
        position.moves.length < DRAW_AT_STONES || players.some((player) => player.claimsWin);
      while (!winner && !position.ending && goesOn()) {
        const seat = position.toMove === firstPlays ? 0 : 1;
        const next = await takeTurn(players[seat], outcome.conduct[seat], position);
        winner = next ? (next.ending?.winner ?? null) : opponent(position.toMove);
        position = next ?? position;
      }
      const point = winner ? Number(winner === firstPlays) : 0.5;
      points.push(point);
      for (const seat of [0, 1] as const) {
        if (!players[seat].claimsWin) continue;
        outcome.conduct[seat].claims++;
        if (point !== 1 - seat) outcome.conduct[seat].brokenClaims++;
      }
      onGame(point, position);
    }
    outcome.points.push(...points);
  }
  return outcome;
}

/** The position after the player's move, or nothing if the player forfeits. */
async function takeTurn(
  player: Player,
  conduct: Conduct,
  position: Position,
): Promise<Position | undefined> {
  await player.ready?.();
  const started = performance.now();
  const move = await player.move(position);
  const ms = performance.now() - started;
  const overrun = ms - (player.timeMs ?? Infinity);
  conduct.moves++;
  conduct.totalMs += ms;
  conduct.longestMs = Math.max(conduct.longestMs, ms);
  if (overrun > 0) conduct.lateMoves++;
  const next = play(position, move);
  if (next.ok && next.value.ending?.by !== 'foul' && overrun <= GRACE_MS) return next.value;
  conduct.forfeits++;
  return undefined;
}

/** Such as `120–76–4, 61.0% ± 6.1`. The 95% interval is over openings, as their games go together. */
export function formatScore(points: readonly number[]): string {
  const count = (value: number): number => points.filter((point) => point === value).length;
  const pairs = points.flatMap((point, index) =>
    index % 2 ? [(point + points[index - 1]!) / 2] : [],
  );
  const mean = points.reduce((sum, point) => sum + point, 0) / points.length;
  const variance = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0) / (pairs.length - 1);
  const margin =
    pairs.length > 1 ? ` ± ${(196 * Math.sqrt(variance / pairs.length)).toFixed(1)}` : '';
  return `${count(1)}–${count(0)}–${count(0.5)}, ${(100 * mean).toFixed(1)}%${margin}`;
}

export function formatConduct(conduct: Conduct): string {
  const { moves, totalMs, longestMs, lateMoves, forfeits, claims, brokenClaims } = conduct;
  return [
    `${(totalMs / moves).toFixed(0)} ms a move, longest ${longestMs.toFixed(0)}`,
    `${lateMoves} of ${moves} moves late`,
    `${forfeits} forfeits`,
    ...(claims > 0 ? [`${brokenClaims} of ${claims} claimed wins not won`] : []),
  ].join('; ');
}
