/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { unescapeCell } from './csv.ts';
import { MAX_COLUMNS } from './limits.ts';
import type { Warning } from './problem.ts';
import type { Row } from './row.ts';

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

/**
 * Mends rows that were typed. In `la casa,house, home` among rows of two cells the second comma is
 * text, and a row with no comma may have a Chinese keyboard's full-width one.
 */
export function mendRagged(rows: readonly Row[], delimiter: string): Row[] {
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  const twos = widths.filter((width) => width === 2).length;
  const isTwoWide = widths[0] === 2 && twos * 2 >= widths.length;
  const fullWidth = delimiter === ',' ? /，([\s\S]*)/ : /；([\s\S]*)/;
  return rows.map(({ line, cells }) => {
    const [first = '', ...rest] = cells;
    if (rest.length === 0) return { line, cells: first.split(fullWidth, 2) };
    const isSurplus = rest[1]?.trim() && (isTwoWide || (twos > 0 && rest[1].startsWith(' ')));
    return { line, cells: isSurplus ? [first, rest.join(delimiter)] : cells };
  });
}

/** None if a quote mark is out of place. */
export function parseQuoted(text: string, delimiter: string): string[][] | undefined {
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
