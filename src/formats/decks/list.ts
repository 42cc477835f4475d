import { err, ok, type Result } from '../../core/result.ts';
import { markupKindOf } from './foreign.ts';
import { clip, MAX_CELLS, MAX_LINES, MAX_TEXT_BYTES, MAX_TITLE_LENGTH } from './limits.ts';
import { hasAnkiMarkup, splitAnki } from './list/anki.ts';
import { readPreamble } from './list/preamble.ts';
import type { Line } from './list/row.ts';
import { type LineChoices, type LinesSplit, splitLines } from './list/split-lines.ts';
import { readTable, type TableChoices, type TableReading } from './list/table.ts';
import type { Refusal, Warning } from './problem.ts';

export { SEPARATORS } from './list/separators.ts';
export { decksOf } from './list/table.ts';

/** What is not chosen is guessed. */
export interface ListChoices extends LineChoices, Partial<TableChoices> {}

export interface ListReading extends TableReading {
  /** It has `keepNumbers` only if the list is numbered. */
  readonly choices: ListChoices & TableChoices;
}

const LINE_END = /\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]/;
/** What copying from a chat or a terminal adds: a code fence, colour codes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with Escape
const WRAPPING = /^\ufeff?(```\w*(?=[\r\n]))?|[\r\n]```\s*$|\x1b\[[\d;]*m/g;

/** Reads a word list that was typed, pasted or exported. The title is empty unless it has one. */
export function readList(text: string, choices: ListChoices = {}): Result<ListReading, Refusal> {
  if (text.length > MAX_TEXT_BYTES) return err({ code: 'textTooBig' });
  const kind = markupKindOf(text);
  if (kind) return err({ code: 'notADeck', kind });
  const all = linesOf(text.replace(WRAPPING, ''));
  if (!all.ok) return all;
  const { lines, anki: settings, separator: declared } = readPreamble(all.value);
  const anki = settings ?? (hasAnkiMarkup(text) ? { isHtml: true, bookkeeping: [] } : undefined);
  const separator = choices.separator ?? declared;
  const warnings: Warning[] = [];
  const split: LinesSplit = anki
    ? splitAnki(lines, separator, anki, warnings)
    : splitLines(lines, { ...choices, separator }, warnings);

  const { rows, names, ...made } = split;
  // A line may give several rows, and no more are made once there are too many.
  if (rows.length > MAX_LINES) return err({ code: 'tooManyPairs' });
  const header = choices.header ?? (settings || names ? false : undefined);
  const table = readTable(rows, { ...choices, header }, { names, ignored: anki?.bookkeeping });
  const media = warnings.find(({ code }) => code === 'ankiMedia');
  if (!table.ok)
    return media && table.error.code !== 'tooManyPairs' && !choices.columns
      ? err({ code: 'noPairs', first: media })
      : table;
  const { deck } = table.value;
  // If Anki's pictures were a whole side, no other separator would bring that side back.
  const applies = ({ code }: Warning): boolean => !(media && code === 'oneColumn');
  return ok({
    ...table.value,
    deck: { ...deck, title: deck.title || clip(anki?.title ?? '', MAX_TITLE_LENGTH) },
    warnings: [...warnings, ...table.value.warnings.filter(applies)],
    choices: { ...table.value.choices, ...made },
  });
}

/** A spreadsheet may add any number of empty rows at the end, and they do not count. */
function linesOf(text: string): Result<Line[], Refusal> {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const lastLineEnd = text.slice(end).search(LINE_END);
  const filled = lastLineEnd < 0 ? text : text.slice(0, end + lastLineEnd);
  const texts = filled.split(LINE_END, MAX_LINES + 1);
  if (texts.length > MAX_LINES) return err({ code: 'tooManyPairs' });
  if (filled.split(/[\t,;|]/, MAX_CELLS + 1).length > MAX_CELLS) return err({ code: 'textTooBig' });
  return ok(texts.map((text, at) => ({ line: at + 1, text })));
}
