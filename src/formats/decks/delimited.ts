/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { unescapeCell } from './csv.ts';
import { MAX_COLUMNS } from './limits.ts';
import type { Warning } from './problem.ts';
import type { Row } from './table.ts';

/** Rows as a spreadsheet or a flashcard program writes them. `lines` has every line, blank ones too. */
export function splitDelimited(
  lines: readonly string[],
  delimiter: string,
  warnings: Warning[],
): Row[] {
  const records = parseQuoted(lines.join('\n'), delimiter);
  if (records) return numbered(records);
  // One stray quote must not swallow the lines after it.
  return numbered(
    lines.map((line, index) => {
      const [cells] = parseQuoted(line, delimiter) ?? [];
      if (!cells && line) warnings.push({ code: 'strayQuote', line: index + 1 });
      return cells ?? line.split(delimiter, MAX_COLUMNS);
    }),
  );
}

/** Quizlet quotes nothing, so its quote marks are text. Excel quotes only the cells that need it. */
export function areQuotesText(lines: readonly string[]): boolean {
  const text = lines.join('\n');
  const records = parseQuoted(text, '\t');
  const swallowsRow = (cell: string) => cell.includes('\t') && cell.includes('\n');
  if (!records || records.some((cells) => cells.some(swallowsRow))) return true;
  const needsQuotes = /""|(^|\t)"[^"]*[\n\t,;]/m.test(text);
  const quotesAll = lines.every((line) => !line.includes('\t') || /^"|^\s*$/.test(line));
  return !needsQuotes && !quotesAll;
}

/** In `la casa,house, home` among rows of two cells, the second comma is text. */
export function joinSurplus(rows: readonly Row[], delimiter: string): readonly Row[] {
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  const pairs = widths.filter((width) => width === 2).length;
  const isTwoWide = widths[0] === 2 && pairs * 2 >= widths.length;
  return rows.map(({ line, cells }) => {
    const [first = '', ...rest] = cells;
    const isSurplus = rest[1]?.trim() && (isTwoWide || (pairs > 0 && rest[1].startsWith(' ')));
    return { line, cells: isSurplus ? [first, rest.join(delimiter)] : cells };
  });
}

function parseQuoted(text: string, delimiter: string): string[][] | undefined {
  // People type a space after the comma, and Papa Parse then misses the quote.
  const spacedQuote = new RegExp(`([${delimiter}]) +(?="[^"${delimiter}\\n])`, 'g');
  const { data, errors } = Papa.parse(text.replace(spacedQuote, '$1'), {
    delimiter,
    newline: '\n',
  });
  return errors.length === 0 ? data : undefined;
}

function numbered(records: readonly string[][]): Row[] {
  let next = 1;
  return records.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.slice(0, MAX_COLUMNS).map(unescapeCell) };
  });
}
