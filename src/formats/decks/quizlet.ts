import { parseQuoted } from './delimited.ts';
import { MAX_COLUMNS, MAX_LINES } from './limits.ts';
import type { Row } from './row.ts';
import { DELIMITERS, guessSeparator, type Separator, type Split } from './separators.ts';
import { splitTyped } from './typed.ts';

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

export function splitAtTabs(lines: readonly string[]): Row[] {
  return lines.map((line, index) => ({ line: index + 1, cells: line.split('\t', MAX_COLUMNS) }));
}

/** Quizlet can put a semicolon between cards, with or without a line end after it. */
export function splitAtCardEnds(lines: readonly string[], chosen?: Separator): Split | undefined {
  const first = lines.findIndex((line) => /[;,\t]/.test(line));
  const [above, list] = [lines.slice(0, first), lines.slice(first)];
  const hasCardEnds = list.length === 1 || list.every((line) => /^[^;"]+;$/.test(line));
  if (chosen === 'semicolon' || !hasCardEnds) return undefined;
  const cards = list
    .join('')
    .split(';', MAX_LINES)
    .filter((card) => card.trim());
  const whole = cards.filter((card) => /\D,|,\D|\t| - /.test(card)).length;
  if (whole < 2 || whole * 2 <= cards.length) return undefined;
  const separator = chosen ?? guessSeparator(cards);
  const delimiter = DELIMITERS[separator];
  if (!delimiter) return { separator, rows: splitTyped([...above, ...cards], separator) };
  const rows = [...above, ...cards].map((card, index) => {
    const [first = '', ...rest] = card.split(delimiter);
    return { line: index + 1, cells: [first, rest.join(delimiter)] };
  });
  return { separator, rows };
}
