import { strFromU8 } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { err, ok, type Result } from '../../core/result.ts';
import { MAX_CELLS, MAX_COLUMNS, MAX_TEXT_BYTES, MAX_TEXT_LENGTH } from './limits.ts';
import type { Refusal } from './problem.ts';
import type { Row } from './row.ts';
import { readTable, type TableChoices, type TableReading } from './table.ts';
import { type Files, zip } from './zip.ts';

export interface SheetReading extends TableReading {
  readonly choices: TableChoices & { readonly sheet: number };
  readonly sheetNames: readonly string[];
}

/** Reads the chosen sheet, or else the likeliest. */
export async function readXlsx(
  entries: Files,
  choices: Partial<SheetReading['choices']>,
): Promise<Result<SheetReading, Refusal>> {
  const parts = new Map(
    Array.from(entries).filter(([path]) => /^xl\/.*\.xml(\.rels)?$/.test(path)),
  );
  if (isTooBig(Array.from(parts.values()))) return err({ code: 'textTooBig' });
  // Packed again without compression: the library would inflate in a worker, with no limit.
  const sheets = await readWorkbook(zip(parts).buffer as ArrayBuffer).catch(() => undefined);
  if (!sheets) return err({ code: 'damagedSheet' });

  const readings = sheets.map(({ data }) => readTable(rowsOf(data), choices));
  const sheet = choices.sheet ?? bestOf(readings);
  const reading = readings[sheet];
  if (!reading) return err({ code: 'noSuchSheet', count: sheets.length });
  if (!reading.ok) return reading;
  const sheetNames = sheets.map((each) => each.sheet);
  const others = sheetNames.filter((_, index) => index !== sheet && sheets[index]?.data.length);
  const warnings = [...reading.value.warnings];
  if (choices.sheet === undefined && others.length > 0) {
    warnings.unshift({ code: 'otherSheets', sheet: sheetNames[sheet] ?? '', others });
  }
  return ok({
    ...reading.value,
    warnings,
    choices: { ...reading.value.choices, sheet },
    sheetNames,
  });
}

/** The first table of two columns, since a cover or a sheet of notes may come before it. */
function bestOf(readings: readonly Result<TableReading, Refusal>[]): number {
  const ranks = readings.map(rankOf);
  return ranks.indexOf(Math.max(...ranks));
}

function rankOf(reading: Result<TableReading, Refusal>): number {
  if (!reading.ok && reading.error.code === 'tooManyPairs') return 4;
  if (!reading.ok) return reading.error.code === 'empty' ? 0 : 1;
  const { choices, deck } = reading.value;
  if (choices.columns[0] === choices.columns[1]) return 2;
  return deck.pairs.length === 1 ? 3 : 4;
}

/** The library fills the whole rectangle up to the furthest cell, however small the file. */
function isTooBig(parts: readonly Uint8Array[]): boolean {
  if (parts.reduce((sum, { length }) => sum + length, 0) > MAX_TEXT_BYTES) return true;
  return parts.reduce((sum, part) => sum + areaOf(strFromU8(part)), 0) > MAX_CELLS;
}

function areaOf(xml: string): number {
  const address = /\sr\s*=\s*["']([^"'\d]*)([^"']*)["'][^<>]{0,200}?(\/?)>/g;
  let [rows, columns] = [0, 1];
  for (let found = address.exec(xml); found; found = address.exec(xml)) {
    const [, letters = '', row, isEmpty] = found;
    const column = Array.from(letters).reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row) || 0);
    if (!isEmpty) columns = Math.max(columns, column);
  }
  return rows * columns;
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  return data.map((cells, index) => ({
    line: index + 1,
    cells: cells.slice(0, MAX_COLUMNS).map(textOf),
  }));
}

function textOf(cell: unknown): string {
  // Excel shows 15 digits, which hides the error in 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (typeof cell === 'string') return cell.slice(0, 2 * MAX_TEXT_LENGTH);
  const [, day = '', time = ''] = /^"(.+)T(.{8})/.exec(JSON.stringify(cell)) ?? [];
  // A time of day is kept as a moment before 1900.
  if (day < '1900') return time.replace(/:00$/, '');
  return time === '00:00:00' ? day : `${day} ${time.replace(/:00$/, '')}`;
}
