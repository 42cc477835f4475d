import { range } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';

export const MIN_PAIRS = 2;
export const MAX_PAIRS = 200;

/** Cards fill the rows in deal order. The last row may be short. */
export interface Layout {
  readonly pairs: number;
  readonly rows: number;
  readonly columns: number;
}

export type LayoutRefusal = 'invalidInteger' | 'oddNumber' | 'tooFew' | 'tooLarge';

export function gridLayout(rows: number, columns: number): Result<Layout, LayoutRefusal> {
  if (![rows, columns].every((n) => Number.isInteger(n) && n > 1)) return err('invalidInteger');
  const pairs = (rows * columns) / 2;
  if (pairs > MAX_PAIRS) return err('tooLarge');
  if (!Number.isInteger(pairs)) return err('oddNumber');
  return ok({ pairs, rows, columns });
}

/** The rectangle of the two middle divisors or, where that is a long strip, a fuller grid. */
export function compactLayout(pairs: number): Result<Layout, LayoutRefusal> {
  if (!Number.isInteger(pairs) || pairs < MIN_PAIRS) return err('tooFew');
  if (pairs > MAX_PAIRS) return err('tooLarge');
  const cards = pairs * 2;
  const gaps = ({ rows, columns }: Layout): number => rows * columns - cards;
  const squarestFirst = range(Math.ceil(Math.sqrt(cards)))
    .reverse()
    .map((n) => ({ pairs, rows: n + 1, columns: Math.ceil(cards / (n + 1)) }))
    .filter(({ rows, columns }) => rows <= columns);
  const rectangle = squarestFirst.find((grid) => !gaps(grid) && grid.columns <= 3 * grid.rows);
  return ok(
    rectangle ??
      squarestFirst
        .filter(({ rows, columns }) => columns <= 2 * rows)
        .reduce((best, grid) => (gaps(grid) < gaps(best) ? grid : best)),
  );
}
