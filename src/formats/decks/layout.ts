import { range } from '../../core/list.ts';
import { wholeNumber } from '../../core/typed-text.ts';
import { languageOf, roleOf } from './headers.ts';
import type { Row } from './row.ts';

/** How far down a header is looked for. */
const TOP = 6;
/** A column that is filled in a smaller share of the rows holds remarks, not a side. */
const SPARSE = 0.25;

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
  if (rows.filter(isWide).length < SPARSE * rows.length) {
    // In one column, only an empty line or a header below it sets a title apart.
    const [, second] = rows;
    if (!second || rows.length < 4 || !hasGapAbove(second, 1)) return 0;
    return rows.filter(hasGapAbove).length === 1 || namesColumns(second) ? 1 : 0;
  }
  const firstWide = Math.max(0, rows.findIndex(isWide));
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
  if (!first) return 'no';
  const namesLanguages = (row?: Row) => row && filledCells(row).every(languageOf);
  // A list of the names of languages begins just as a header does.
  if (namesLanguages(first) && namesLanguages(rest[0])) return 'maybe';
  if (namesColumns(first)) return 'yes';

  /** Whether a column has only cells of some kind, but for its first. */
  const standsOutFrom = (kind: RegExp) =>
    rest.length > 2 &&
    first.cells.some(
      (cell, column) =>
        cell && !kind.test(cell) && rest.every(({ cells }) => kind.test(cells[column] ?? '')),
    );
  const labels = filledCells(first);
  const areWords = labels.length > 1 && !labels.some((cell) => /\d/.test(cell));
  if (areWords && standsOutFrom(/^[-+]?\d[\d.,]*$/)) return 'yes';
  const areCapitalised = areWords && labels.every((cell) => /^[A-ZÀ-ÞА-Я]/.test(cell));
  const isOdd = areCapitalised || (areWords && standsOutFrom(/[a-z]/));
  return isOdd || labels.some(roleOf) ? 'maybe' : 'no';
}

function namesColumns(row: Row): boolean {
  const cells = filledCells(row);
  const roles = cells.map(roleOf).filter(Boolean);
  return roles.includes('side') && roles.length >= Math.min(2, cells.length);
}

/** The two columns likeliest to hold the sides; the same one twice if there is only one. */
export function guessColumns(
  candidates: readonly number[],
  names: readonly string[],
  rows: readonly Row[],
): [number, number] {
  const roleAt = (column: number) => roleOf(names[column] ?? '');
  const named = candidates.filter((column) => roleAt(column) === 'side');
  const isSerial = (column: number) => column === candidates[0] && countsUp(rows, column);
  const dense = candidates.filter(
    (column) => rows.filter(({ cells }) => cells[column]).length >= SPARSE * rows.length,
  );
  const plain = dense.filter(
    (column) => (roleAt(column) ?? 'side') === 'side' && !isSerial(column),
  );
  const [a = 0, b = a] =
    [named, plain].find(({ length }) => length > 1) ?? (dense.length > 0 ? dense : candidates);
  return [a, b];
}

function countsUp(rows: readonly Row[], column: number): boolean {
  const numbers = rows.map(({ cells }) =>
    wholeNumber((cells[column] ?? '').replace(/[.)、]$/, '')),
  );
  return numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
}
