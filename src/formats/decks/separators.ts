import type { Row } from './row.ts';
import { splitAtScriptChange } from './scripts.ts';

export const SEPARATORS = [
  'tab',
  'comma',
  'semicolon',
  'bar',
  'dash',
  'equals',
  'colon',
  'script',
  'space',
  'hyphen',
  'none',
] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Split {
  readonly separator: Separator;
  readonly rows: readonly Row[];
}

/** Those that programs write: a row has any number of cells, which may be quoted. */
export const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
};

type Sides = [string, string] | undefined;

function around(mark: RegExp): (line: string) => Sides {
  return (line) => {
    const found = mark.exec(line);
    if (!found) return undefined;
    return [line.slice(0, found.index), line.slice(found.index + found[0].length)];
  };
}

/** Those that people type: a line parts in two at the first one. The surest come first. */
const TYPED: readonly (readonly [Separator, (line: string) => Sides])[] = [
  ['equals', around(/[=＝](?!>)/)],
  ['dash', around(/\s(-{1,3}|[–—−－])(\s|$)|[-=]+>|[→⇒]|—+|－|--+/)],
  ['colon', around(/：|::?(?=\s|$)|:(?![\d/])/)],
  ['script', splitAtScriptChange],
  ['comma', around(/，/)],
  ['semicolon', around(/；/)],
  ['space', around(/\t|\u3000| {2}/)],
  ['dash', around(/–|- | -/)],
];
/** Too common inside a side to be taken unless they are asked for. */
const LAST_RESORT: Partial<Record<Separator, (line: string) => Sides>> = {
  space: around(/ /),
  hyphen: around(/-/),
};

/** Parts a line at `separator` alone. */
export function splitAt(separator: Separator, line: string): Sides {
  const own = TYPED.filter(([name]) => name === separator);
  return splitAtAny(line, own) ?? LAST_RESORT[separator]?.(line);
}

export function splitAtAny(line: string, marks = TYPED): Sides {
  for (const [, split] of marks) {
    const sides = split(line);
    if (sides) return sides;
  }
  return undefined;
}

type Clue = readonly [Separator, (line: string) => unknown];

/** A program writes no space after its delimiter, while a sentence has one after each comma. */
const CLUES: readonly Clue[] = [
  ['tab', (line) => line.includes('\t')],
  ['bar', (line) => line.includes('|')],
  ['semicolon', (line) => /;(?! |$)/.test(line)],
  ['comma', (line) => /,(?! )/.test(line.replace(/\d,\d{3}\b/g, ''))],
  ...TYPED,
  ['semicolon', (line) => line.includes(';')],
  ['comma', (line) => line.includes(',')],
];
const QUOTED_CELL = /(^|[\t,;|] ?)"(?:[^"]|"")*"(?=[\t,;|]|$)/gm;
const SAMPLE = { lines: 200, length: 300 };

/** The surest separator among those that part nearly as many lines as any. */
export function guessSeparator(lines: readonly string[]): Separator {
  const sample = lines
    .filter((line) => /[^\s,;|]/.test(line))
    .slice(0, SAMPLE.lines)
    .map((line) => line.slice(0, SAMPLE.length))
    .join('\n')
    .replace(QUOTED_CELL, '$1x')
    .split('\n');
  const parted = sample.filter((line) => CLUES.some(([, isIn]) => isIn(line)));
  if (parted.length * 2 < sample.length) {
    const isHyphenated = sample.length > 2 && sample.every((line) => /^[^-]+-[^-]+$/.test(line));
    return isHyphenated ? 'hyphen' : 'none';
  }
  const counts = CLUES.map(([, isIn]) => parted.filter(isIn).length);
  const most = Math.max(...counts);
  // Nobody types a tab inside a side, so it needs fewer lines than the others.
  const isEnough = ([name]: Clue, index: number) =>
    (counts[index] ?? 0) >= most * (name === 'tab' ? 0.5 : 0.8);
  return CLUES.find(isEnough)?.[0] ?? 'none';
}
