import { isSame } from '../../../core/json.ts';
import { range } from '../../../core/list.ts';
import { err, ok, type Result } from '../../../core/result.ts';
import { excerpt, plainText } from '../../../core/typed-text.ts';
import { withoutControls } from '../controls.ts';
import type { Deck, DeckPair, DeckWithFiles } from '../deck.ts';
import { clip, MAX_PAIRS, MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from '../limits.ts';
import type { Refusal, SkippedLine, Warning } from '../problem.ts';
import { roleNamed } from './column-names.ts';
import { filledColumns, guessColumns, holdsUnits, languagesOf } from './columns.ts';
import { countTitleRows, isHeader } from './header.ts';
import { guessLanguages } from './languages.ts';
import { filledCells, type Row, rowOf } from './row.ts';

export interface TableChoices {
  /** Whether the first row names the columns. */
  readonly header: boolean;
  /** Those of the two sides, from 0. The same one twice makes pairs of twins. */
  readonly columns: readonly [number, number];
  /** The column of the notes, if any. One that is empty or holds a side gives none. */
  readonly note: number | null;
  /** The column that splits the list into decks, if any. */
  readonly split?: number | null;
}

export interface TableReading {
  readonly deck: Deck;
  /** The decks that a split has made, in the order of the list. */
  readonly units?: readonly Deck[];
  /** The column that seems to hold each word's unit or lesson. */
  readonly unitColumn?: number;
  readonly warnings: readonly Warning[];
  readonly choices: TableChoices;
  /** For each column, its header or else its first text. */
  readonly columnNames: readonly string[];
}

/** What a list says about its columns outside its rows. */
interface Columns {
  readonly names?: readonly string[] | undefined;
  /** These are used only if they are chosen. */
  readonly ignored?: readonly number[] | undefined;
}

/** Makes a deck of the rows of a list or a sheet. */
export function readTable(
  given: readonly Row[],
  choices: Partial<TableChoices>,
  { names: stated = [], ignored = [] }: Columns = {},
): Result<TableReading, Refusal> {
  const rows = given
    .map((row) => rowOf(row, row.cells.map(tidy)))
    .filter(({ cells }) => cells.some(Boolean));
  const above = rows.slice(0, countTitleRows(rows));
  const table = rows.slice(above.length);
  const [first] = table;
  if (!first) return err({ code: 'empty' });
  const warnings: Warning[] = above.map((row, index) =>
    about(row, index ? (row.kind ? 'heading' : 'oneSide') : 'titleLine'),
  );

  const verdict = choices.header === undefined ? isHeader(table) : undefined;
  const header = choices.header ?? verdict === 'yes';
  if (verdict === 'yes') warnings.push(about(first, 'headerTaken'));
  if (verdict === 'maybe') warnings.push(about(first, 'headerNotTaken'));
  const names = header ? first.cells : stated;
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
      ? others.find((column) => roleNamed(names[column] ?? '') === 'note')
      : filled.find((column) => column === choices.note && !columns.includes(column))) ?? null;
  const unitColumn = others.find((column) => holdsUnits(column, names, body));
  const split = choices.split ?? -1;
  if (split >= count) return err({ code: 'noSuchColumn', count });
  const unused = others.filter((column) => column !== noteColumn && column !== split);
  if (!choices.columns) {
    if (unused.length > 0) warnings.push({ code: 'unusedColumns', columns: unused });
    if (columns[0] === columns[1]) warnings.push({ code: 'oneColumn' });
  }

  const { pairs, units, skipped } = pairsOf(body, [...columns, noteColumn ?? -1], split, names);
  if (pairs.length > MAX_PAIRS) return err({ code: 'tooManyPairs' });
  if (pairs.length === 0) return err({ code: 'noPairs', first: skipped[0] });
  if (areLettered(pairs)) warnings.push({ code: 'matchingExercise' });
  const guessed = guessLanguages(pairs);
  const [a = {}, b = {}] = languagesOf(columns, names, body)
    .map((stated, side) => stated ?? guessed[side])
    .map((language) => (language ? { language } : {}));
  const deck = { title: above[0] ? titleOf(above[0]) : '', pairs, styles: { a, b }, credits: [] };
  const unitDecks = Array.from(units, ([unit, pairs]) => {
    // A bare number is no title, so "3" under "Unit" becomes "Unit 3".
    const title = /^[\d.]+$/.test(unit) ? `${names[split] ?? ''} ${unit}`.trim() : unit;
    return { ...deck, title: clip(title, MAX_TITLE_LENGTH), pairs };
  });
  return ok({
    deck,
    ...(split >= 0 && { units: unitDecks }),
    ...(unitColumn !== undefined && { unitColumn }),
    warnings: warnings.concat(skipped),
    choices: { header, columns, note: noteColumn, ...(split >= 0 && { split }) },
    columnNames: range(count).map((column) =>
      excerpt(table.find(({ cells }) => cells[column])?.cells[column] ?? ''),
    ),
  });
}

/** The decks of a list with this title. Those of a split list are in a folder of that name. */
export function decksOf({ deck, units }: TableReading, title: string): DeckWithFiles[] {
  const name = clip(title, MAX_TITLE_LENGTH);
  const decks = units?.map((unit) => ({ ...unit, title: unit.title || name, folder: name }));
  return (decks ?? [{ ...deck, title: name }]).map((each) => ({ deck: each, files: new Map() }));
}

/** `columns` are those of the two sides and the note. */
function pairsOf(
  rows: readonly Row[],
  columns: readonly number[],
  split: number,
  names: readonly string[],
) {
  const textsOf = (cells: readonly string[]) => columns.map((column) => cells[column] ?? '');
  const pairs: DeckPair[] = [];
  const skipped: SkippedLine[] = [];
  const units = new Map<string, DeckPair[]>();
  const seen = new Set<string>();
  let unit = '';
  for (const row of rows) {
    const texts = textsOf(row.cells);
    const [a, b, note] = texts;
    // Lists that were joined repeat their header.
    const isHeaderAgain = isSame(texts, textsOf(names));
    // A unit is often written only in its first row, or in a merged cell.
    if (!isHeaderAgain) unit = unitIn(row.cells[split] ?? '') || unit;
    const key = JSON.stringify([unit, texts]);
    // The first row is a pair if the user says so, and so then are the other tables' first rows.
    if (row.kind === 'heading' || (row.kind === 'header' && rows[0]?.kind !== 'header')) {
      skipped.push(about(row, 'heading'));
      continue;
    }
    if (texts.some((text) => text.length > MAX_TEXT_LENGTH)) skipped.push(about(row, 'tooLong'));
    else if (!a || !b) skipped.push(about(row, 'oneSide'));
    else if (isHeaderAgain || seen.has(key)) skipped.push(about(row, 'repeated'));
    else {
      const pair = { a: { text: a }, b: { text: b }, ...(note && { note }) };
      pairs.push(pair);
      if (!units.get(unit)?.push(pair)) units.set(unit, [pair]);
    }
    seen.add(key);
  }
  return { pairs, units, skipped };
}

/** `2`, `２` and a spreadsheet's `2.0` are one unit. */
function unitIn(cell: string): string {
  return /^(\d+)(\.0+)?$/.exec(plainText(cell))?.[1] ?? cell;
}

/** A matching exercise letters its answers in order, whichever words they stand beside. */
function areLettered(pairs: readonly DeckPair[]): boolean {
  const letters = pairs
    .slice(0, 3)
    .map(({ b }) => /(?:^|[\s_(（])([a-c])[.)）、]/i.exec(b.text ?? '')?.[1]);
  return letters.join('').toLowerCase() === 'abc';
}

/** Text that looks the same must be the same, since equal sides are interchangeable. */
function tidy(cell: string): string {
  return withoutControls(cell)
    .replace(/\u00a0/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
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
      .replace(/[:：]$/, ''),
    MAX_TITLE_LENGTH,
  );
}
