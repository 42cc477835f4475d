import { err, ok, type Result } from '../../core/result.ts';
import { mendRagged, splitDelimited } from './delimited.ts';
import { clip, MAX_LINES, MAX_TEXT_BYTES, MAX_TITLE_LENGTH } from './limits.ts';
import { readPreamble, splitAnki } from './preamble.ts';
import type { Refusal, Warning } from './problem.ts';
import { areQuotesText, splitAtCardEnds, splitAtTabs } from './quizlet.ts';
import { DELIMITERS, guessSeparator, type Separator, type Split } from './separators.ts';
import { readTable, type TableChoices, type TableReading } from './table.ts';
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
/** What copying from a chat or a terminal adds: a code fence, colour codes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with Escape
const WRAPPING = /^\ufeff?(```\w*(?=[\r\n]))?|[\r\n]```\s*$|\x1b\[[\d;]*m/g;
/** A line drawn under a title, or under the header of a Markdown table. */
const RULE = /^[|: ]*[-=_]{3}[-=_|: ]*$/;

/** Reads a word list that was typed, pasted or exported. The title is empty unless it has one. */
export function readList(text: string, choices: ListChoices = {}): Result<ListReading, Refusal> {
  if (text.length > MAX_TEXT_BYTES) return err({ code: 'textTooBig' });
  const all = linesOf(text.replace(WRAPPING, ''));
  if (!all) return err({ code: 'tooManyPairs' });
  const { lines, anki, separator: declared } = readPreamble(all);
  const chosen = choices.separator ?? declared;
  const warnings: Warning[] = [];
  const { separator, rows } = anki
    ? splitAnki(lines, chosen ?? 'tab', anki, warnings)
    : (splitAtCardEnds(lines, chosen) ?? splitLines(lines, chosen, warnings));

  const header = choices.header ?? (anki ? false : undefined);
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

/** None if there are too many. A spreadsheet may add any number of empty rows at the end. */
function linesOf(text: string): string[] | undefined {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const lastLineEnd = text.slice(end).search(LINE_END);
  const filled = lastLineEnd < 0 ? text : text.slice(0, end + lastLineEnd);
  const lines = filled.split(LINE_END, MAX_LINES + 1);
  return lines.length > MAX_LINES ? undefined : lines;
}

function splitLines(
  given: readonly string[],
  chosen: Separator | undefined,
  warnings: Warning[],
): Split {
  // Within a quoted cell, what looks like a marker or a rule is text.
  const isQuoted = given.find(Boolean)?.startsWith('"');
  const lines = isQuoted ? given : withoutMarkers(given.map((line) => line.replace(RULE, '')));
  const separator = chosen ?? guessSeparator(lines);
  const delimiter = DELIMITERS[separator];
  if (!delimiter) return { separator, rows: splitTyped(lines, separator) };
  if (separator === 'tab' && areQuotesText(lines)) return { separator, rows: splitAtTabs(lines) };
  const rows = splitDelimited(lines, delimiter, warnings);
  const isPunctuation = separator === 'comma' || separator === 'semicolon';
  return { separator, rows: isPunctuation ? mendRagged(rows, delimiter) : rows };
}
