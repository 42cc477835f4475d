import { err, ok, type Result } from '../../core/result.ts';
import { areQuotesText, joinSurplus, splitDelimited } from './delimited.ts';
import { clip, MAX_COLUMNS, MAX_LINES, MAX_TEXT_BYTES, MAX_TITLE_LENGTH } from './limits.ts';
import { readPreamble, textOfField } from './preamble.ts';
import type { Refusal, Warning } from './problem.ts';
import { DELIMITERS, guessSeparator, type Separator } from './separators.ts';
import { type Row, readTable, type TableChoices, type TableReading } from './table.ts';
import { splitTyped, withoutMarkers } from './typed.ts';

export { SEPARATORS, type Separator } from './separators.ts';

/** What is not chosen is guessed. */
export interface ListChoices extends Partial<TableChoices> {
  readonly separator?: Separator;
}

export interface ListReading extends TableReading {
  readonly choices: Required<ListChoices>;
}

const LINE_END = /\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]/;

/** Reads a word list that was typed, pasted or exported. The title is empty unless it has one. */
export function readList(text: string, choices: ListChoices = {}): Result<ListReading, Refusal> {
  if (text.length > MAX_TEXT_BYTES) return err({ code: 'textTooBig' });
  const all = linesOf(text);
  if (!all) return err({ code: 'tooManyPairs' });
  const { anki, ...preamble } = readPreamble(all);
  const declared = choices.separator ?? preamble.separator;
  const rest = all.map((line, index) => (index < preamble.length ? '' : line));
  const lines = anki
    ? rest
    : withoutMarkers((declared !== 'semicolon' && cardsOnOneLine(rest)) || rest);
  const separator = declared ?? guessSeparator(lines);

  const warnings: Warning[] = [];
  const rows = anki
    ? splitDelimited(lines, DELIMITERS[separator] ?? ANKI_ONLY[separator] ?? '\t', warnings).map(
        ({ line, cells }) => ({ line, cells: cells.map((cell) => textOfField(cell, anki)) }),
      )
    : splitLines(lines, separator, warnings);
  const header = choices.header ?? (anki && false);
  const table = readTable(rows, { ...choices, header }, anki?.bookkeeping);
  if (!table.ok) return table;
  const { deck } = table.value;
  return ok({
    ...table.value,
    deck: { ...deck, title: deck.title || clip(anki?.title ?? '', MAX_TITLE_LENGTH) },
    warnings: [...warnings, ...table.value.warnings],
    choices: { ...table.value.choices, separator },
  });
}

const ANKI_ONLY: Partial<Record<Separator, string>> = { colon: ':', space: ' ' };

/** None if there are too many. A spreadsheet may add any number of empty rows at the end. */
function linesOf(text: string): string[] | undefined {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const lastLineEnd = text.slice(end).search(LINE_END);
  const filled = lastLineEnd < 0 ? text : text.slice(0, end + lastLineEnd);
  const lines = filled.replace(/^\ufeff/, '').split(LINE_END, MAX_LINES + 1);
  return lines.length > MAX_LINES ? undefined : lines;
}

/** Quizlet can put a semicolon between cards, so that the whole list is one line. */
function cardsOnOneLine(lines: readonly string[]): string[] | undefined {
  const hasSides = (card: string) =>
    /[^\s\d],|,[^\d]|\t| - /.test(card) || /\D.*,/.test(card.slice(0, 99));
  const last = lines[lines.length - 1] ?? '';
  const above = lines.slice(0, -1);
  const cards = last.split(';', MAX_LINES).filter((card) => card.trim());
  const whole = cards.filter(hasSides).length;
  const isOneLine =
    whole > 1 && whole * 2 > cards.length && !above.some((line) => /[;,\t]/.test(line));
  // Only the first comma of a card parts it, and nothing is quoted.
  return isOneLine ? [...above, ...cards] : undefined;
}

function splitLines(
  lines: readonly string[],
  separator: Separator,
  warnings: Warning[],
): readonly Row[] {
  const delimiter = DELIMITERS[separator];
  if (!delimiter) return splitTyped(lines, separator);
  if (separator === 'tab' && areQuotesText(lines)) {
    return lines.map((line, index) => ({ line: index + 1, cells: line.split('\t', MAX_COLUMNS) }));
  }
  const rows = splitDelimited(lines, delimiter, warnings);
  if (separator === 'tab' || separator === 'bar') return rows;
  // A Chinese keyboard types the full-width form, which within a cell is text.
  const wide = separator === 'comma' ? /，([\s\S]*)/ : /；([\s\S]*)/;
  return joinSurplus(rows, delimiter).map(({ line, cells }) => ({
    line,
    cells: cells.length === 1 ? (cells[0] ?? '').split(wide, 2) : cells,
  }));
}
