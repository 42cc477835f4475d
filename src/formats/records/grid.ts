import { range } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import { formatPoint, parsePoint } from '../../games/gomoku/notation.ts';
import { MAX_SIZE } from '../../games/gomoku/rules.ts';

/** Made once, so that a million moves share four hundred strings. */
const POINTS = range(MAX_SIZE).map((row) =>
  range(MAX_SIZE).map((column) => formatPoint({ column, row })),
);

/** Files count from 0 at the top left, where we count from the bottom. */
export function pointFromTop(x: number, y: number, size: number): string | undefined {
  return x < size && y >= 0 ? POINTS[size - 1 - y]?.[x] : undefined;
}

export function placeFromTop(point: string, size: number): [x: number, y: number] {
  const { column, row } = unwrap(parsePoint(point));
  return [column, size - 1 - row];
}
