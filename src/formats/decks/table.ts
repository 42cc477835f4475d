import { range } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { excerpt } from '../../core/typed-text.ts';
import type { Deck, DeckPair, SideStyle } from './deck.ts';
import { languageOf, roleOf } from './headers.ts';
import { countTitleRows, filledCells, filledColumns, guessColumns, isHeader } from './layout.ts';
import { clip, MAX_PAIRS, MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from './limits.ts';
import type { Refusal, SkippedLine, Warning } from './problem.ts';
import type { Row } from './row.ts';

export interface TableChoices {
  /** Whether the first row names the columns. */
  readonly header: boolean;
  /** Those of the two sides, from 0. The same one twice makes pairs of twins. */
  readonly columns: readonly [number, number];
  /** The column of the notes, if any. One that is empty or holds a side gives none. */
  readonly note: number | null;
}

export interface TableReading {
  readonly deck: Deck;
  readonly warnings: readonly Warning[];
  readonly choices: TableChoices;
  /** For each column, its header or else its first text. */
  readonly columnNames: readonly string[];
}

/** Makes a deck of the rows of a list or a sheet. Columns in `ignored` are used only if chosen. */
export function readTable(
  given: readonly Row[],
  choices: Partial<TableChoices>,
  ignored: readonly number[] = [],
): Result<TableReading, Refusal> {
  const rows = given
    .map(({ line, cells }) => ({ line, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const above = rows.slice(0, countTitleRows(rows));
  const table = rows.slice(above.length);
  const [first] = table;
  if (!first) return err({ code: 'empty' });
  const warnings: Warning[] = above.map((row, index) =>
    about(row, index ? 'oneSide' : 'titleLine'),
  );

  const verdict = choices.header === undefined ? isHeader(table) : undefined;
  const header = choices.header ?? verdict === 'yes';
  if (verdict === 'yes') warnings.push(about(first, 'headerTaken'));
  if (verdict === 'maybe') warnings.push(about(first, 'headerNotTaken'));
  const names = header ? first.cells : [];
  const body = table.slice(header ? 1 : 0);

  const filled = filledColumns(table);
  const count = Math.max(...filled) + 1;
  const candidates = filled.filter((column) => !ignored.includes(column));
  const columns = choices.columns ?? guessColumns(candidates, names, body);
  if (!columns.every((column) => range(count).includes(column))) {
    return err({ code: 'noSuchColumn', count });
  }
  const others = candidates.filter((column) => !columns.includes(column));
  const noteColumn =
    (choices.note === undefined
      ? others.find((column) => roleOf(names[column] ?? '') === 'note')
      : filled.find((column) => column === choices.note && !columns.includes(column))) ?? null;
  const unused = others.filter((column) => column !== noteColumn);
  if (!choices.columns) {
    if (unused.length > 0) warnings.push({ code: 'unusedColumns', columns: unused });
    if (columns[0] === columns[1]) warnings.push({ code: 'oneColumn' });
  }

  const { pairs, skipped } = pairsOf(body, [...columns, noteColumn ?? -1], names);
  if (pairs.length > MAX_PAIRS) return err({ code: 'tooManyPairs' });
  if (pairs.length === 0) return err({ code: 'noPairs', first: skipped[0] });
  const styles = { a: styleOf(names[columns[0]]), b: styleOf(names[columns[1]]) };
  return ok({
    deck: { title: above[0] ? titleOf(above[0]) : '', pairs, styles, credits: [] },
    warnings: warnings.concat(skipped),
    choices: { header, columns, note: noteColumn },
    columnNames: range(count).map((column) =>
      excerpt(table.find(({ cells }) => cells[column])?.cells[column] ?? ''),
    ),
  });
}

/** `columns` are those of the two sides and the note. */
function pairsOf(rows: readonly Row[], columns: readonly number[], names: readonly string[]) {
  const textsOf = (cells: readonly string[]) => columns.map((column) => cells[column] ?? '');
  const pairs: DeckPair[] = [];
  const skipped: SkippedLine[] = [];
  // Lists that were joined repeat their header.
  const seen = new Set([JSON.stringify(textsOf(names))]);
  for (const row of rows) {
    const texts = textsOf(row.cells);
    const [a, b, note] = texts;
    const key = JSON.stringify(texts);
    if (texts.some((text) => text.length > MAX_TEXT_LENGTH)) skipped.push(about(row, 'tooLong'));
    else if (!a || !b) skipped.push(about(row, 'oneSide'));
    else if (seen.has(key)) skipped.push(about(row, 'repeated'));
    else pairs.push({ a: { text: a }, b: { text: b }, ...(note && { note }) });
    seen.add(key);
  }
  return { pairs, skipped };
}

/** Text that looks the same must be the same, since equal sides are interchangeable. */
function tidy(cell: string): string {
  return cell
    .replace(/\r\n?/g, '\n')
    .replace(/[\t\u00a0]/g, ' ')
    .replace(/[^\n -~\u00a0-\uffff]|[\u200b\ufeff]/g, '')
    .normalize('NFC')
    .trim();
}

function about<Code>(row: Row, code: Code) {
  return { code, line: row.line, text: excerpt(filledCells(row).join(' | ')) };
}

function titleOf(row: Row): string {
  return clip(
    filledCells(row)
      .join(' ')
      .replace(/^#+ |[:：]$/g, ''),
    MAX_TITLE_LENGTH,
  );
}

function styleOf(header = ''): SideStyle {
  const language = languageOf(header);
  return language ? { language } : {};
}
