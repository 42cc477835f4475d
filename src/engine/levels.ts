export interface Level {
  /** Positions to search. With none, the level plays what looks best at a glance. */
  readonly nodes: number;
  /** A slow host stops here, short of its nodes. */
  readonly timeMs: number;
  /** By how many points it may misjudge a move. This is also what varies its play. */
  readonly noise: number;
  /** How often it fails to notice the opponent's last stone, and carries on with its own plan. */
  readonly lapses: number;
}

/** Weakest first: level 1 is `LEVELS[0]`. */
export const LEVELS: readonly Level[] = [
  { nodes: 0, timeMs: 500, noise: 700, lapses: 0.45 },
  { nodes: 0, timeMs: 500, noise: 300, lapses: 0.12 },
  { nodes: 250, timeMs: 500, noise: 150, lapses: 0.03 },
  { nodes: 1_500, timeMs: 1_000, noise: 60, lapses: 0 },
  { nodes: 15_000, timeMs: 2_000, noise: 25, lapses: 0 },
  { nodes: 500_000, timeMs: 3_000, noise: 8, lapses: 0 },
];

/** The lower levels play with the pattern model, so they are the same on every host and load no more. */
export function usesNetwork(level: number): boolean {
  return level === LEVELS.length;
}
