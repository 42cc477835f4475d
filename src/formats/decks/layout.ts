import { range } from '../../core/list.ts';
import { languageOf, roleOf } from './headers.ts';
import type { Row } from './table.ts';

/** How far down a header is looked for. */
const TOP = 6;

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** The columns that hold anything. */
export function filledColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return range(width).filter((column) => rows.some(({ cells }) => cells[column]));
}

/** How many rows stand above the table: a title, a date, a comment. */
export function countTitleRows(rows: readonly Row[]): number {
  const hasGapAbove = (row: Row, index: number) =>
    row.line - (rows[index - 1]?.line ?? row.line) > 1;
  const isWide = (row: Row) => filledCells(row).length > 1 && !/^#+ /.test(row.cells[0] ?? '');
  const firstWide = rows.findIndex(isWide);
  if (firstWide < 0) {
    // In one column, only an empty line or a header below it sets a title apart.
    const [, second] = rows;
    if (!second || rows.length < 4 || !hasGapAbove(second, 1)) return 0;
    return rows.filter(hasGapAbove).length === 1 || namesColumns(second) ? 1 : 0;
  }
  const header = rows
    .slice(0, TOP)
    .findIndex(
      (row, index) =>
        (index === firstWide || hasGapAbove(row, index)) && isWide(row) && namesColumns(row),
    );
  return header < 0 ? firstWide : header;
}

/** With `maybe`, the row is kept as a pair and the user is told. */
export function isHeader([first, ...rest]: readonly Row[]): 'yes' | 'maybe' | 'no' {
  const [second] = rest;
  if (!first || !second) return 'no';
  // A list of the names of languages begins just as a header does.
  if ([first, second].every((row) => filledCells(row).every(languageOf))) return 'maybe';
  if (namesColumns(first)) return 'yes';
  const standsOut = (test: RegExp) => (cell: string, column: number) =>
    cell &&
    !test.test(cell) &&
    rest.length > 2 &&
    rest.every(({ cells }) => test.test(cells[column] ?? ''));
  if (first.cells.some(standsOut(/^[-+]?\d[\d.,]*$/))) {
    return first.cells.some((cell) => /\d/.test(cell) || !cell) ? 'maybe' : 'yes';
  }
  return first.cells.some(roleOf) || first.cells.some(standsOut(/^[^A-Z]/)) ? 'maybe' : 'no';
}

function namesColumns(row: Row): boolean {
  const cells = filledCells(row);
  return cells.filter(roleOf).length >= Math.min(2, cells.length);
}

/** The two columns likeliest to hold the sides; the same one twice if there is only one. */
export function guessColumns(
  candidates: readonly number[],
  names: readonly string[],
  rows: readonly Row[],
): [number, number] {
  const roleAt = (column: number) => roleOf(names[column] ?? '');
  const countsRows = (column: number) =>
    column === candidates[0] &&
    rows.every(({ cells }, index) => {
      const number = /^\d+(?=[.)、]?$)/.exec(cells[column] ?? '');
      return (
        number &&
        (index === 0 || +number[0] > Number.parseInt(rows[index - 1]?.cells[column] ?? '', 10))
      );
    });
  const named = candidates.filter((column) => roleAt(column) === 'side');
  const plain = candidates.filter(
    (column) => (roleAt(column) ?? 'side') === 'side' && !countsRows(column),
  );
  const [a = 0, b = a] = [named, plain].find(({ length }) => length > 1) ?? candidates;
  return [a, b];
}
