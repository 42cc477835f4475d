export interface Tally {
  readonly attempts: number;
  readonly mistakes: number;
}

export type Grade = 'amazing' | 'great' | 'poor';

/** Out of 100, rounded down. Multiplying first keeps 29 of 50 at 58, where floats give 57. */
export function score({ attempts, mistakes }: Tally): number {
  return attempts === 0 ? 100 : Math.floor(((attempts - mistakes) * 100) / attempts);
}

export function grade(points: number): Grade {
  if (points === 100) return 'amazing';
  return points >= 50 ? 'great' : 'poor';
}
