import { splitDelimited } from './delimited.ts';
import { textOfHtml } from './html.ts';
import type { Warning } from './problem.ts';
import { DELIMITERS, SEPARATORS, type Separator, type Split } from './separators.ts';

/** What the first lines of a list say about the rest: Anki's `#key:value`, and Excel's `sep=`. */
export interface Preamble {
  /** Those of the list, with the preamble's own left blank so that the others keep their numbers. */
  readonly lines: readonly string[];
  readonly separator: Separator | undefined;
  readonly anki: AnkiSettings | undefined;
}

export interface AnkiSettings {
  readonly isHtml: boolean;
  readonly title: string;
  /** The columns, from 0, that hold Anki's own records. */
  readonly bookkeeping: readonly number[];
}

const SETTING =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):|"?(sep)=)(.*)/i;

export function readPreamble(lines: readonly string[]): Preamble {
  const settings = new Map<string, string>();
  let length = 0;
  for (const line of lines) {
    const [, ankiKey, excelKey, value = ''] = SETTING.exec(line) ?? [];
    const key = ankiKey ?? excelKey;
    if (key) settings.set(key.toLowerCase(), value);
    else if (line.trim()) break;
    length++;
  }
  const declared = settings.get('separator') ?? settings.get('sep')?.charAt(0) ?? '';
  const name = declared.trim().toLowerCase().replace('pipe', 'bar');
  const separator = SEPARATORS.find((each) => each === name || DELIMITERS[each] === declared);
  settings.delete('sep');
  const anki = {
    isHtml: /^\s*true/i.test(settings.get('html') ?? ''),
    title: settings.get('deck') ?? '',
    bookkeeping: Array.from(settings)
      .filter(([key]) => key.endsWith(' column'))
      .map(([, column]) => Number.parseInt(column, 10) - 1),
  };
  const rest = lines.map((line, index) => (index < length ? '' : line));
  return { lines: rest, separator, anki: settings.size > 0 ? anki : undefined };
}

export function splitAnki(
  lines: readonly string[],
  separator: Separator,
  { isHtml }: AnkiSettings,
  warnings: Warning[],
): Split {
  const delimiters: typeof DELIMITERS = { ...DELIMITERS, colon: ':', space: ' ' };
  const textOf = (field: string) => {
    // The sounds and pictures that a field names are not in the export.
    const text = field.replace(/\[(sound|anki):[^[\]]*\]/g, '');
    return isHtml ? textOfHtml(text) : text;
  };
  const rows = splitDelimited(lines, delimiters[separator] ?? '\t', warnings);
  return { separator, rows: rows.map(({ line, cells }) => ({ line, cells: cells.map(textOf) })) };
}
