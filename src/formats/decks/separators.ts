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

/** Those that programs write: a row has any number of cells, which may be quoted. */
export const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
};

const CJK = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af\\ud840-\\ud87f\\udc00-\\udfff';
const LETTER = 'a-zA-Z\\u00c0-\\u024f\\u0370-\\u052f';
const GAP = '[\\s:：,，、=＝\\-–—－]{0,9}';
/** The first side, then the gap. A part of speech, as in `apple n. 苹果`, goes with the meaning. */
const SCRIPT_CHANGES = [
  `^([^${CJK}]*?[${LETTER}][^${CJK}]{0,40}?)(?:\\s+(?=(?:n|v[ti]?|ad[jv]|prep|pron|conj|num)\\.\\s?[${CJK}])|${GAP}(?=[（(【“《…]{0,2}[${CJK}]))`,
  `^([^${LETTER}]*?[${CJK}][^${LETTER}]{0,40}?)${GAP}(?=[${LETTER}][^${CJK}]*$)`,
].map((source) => new RegExp(source));
/** With `T恤 T-shirt`, a space marks the change better than the first hanzi does. */
const HANZI_THEN_SPACE = new RegExp(`^(\\S*[${CJK}])\\s+(?=[${LETTER}][^${CJK}]*$)`);

type Sides = [string, string] | undefined;

function at(mark: RegExp): (line: string) => Sides {
  return (line) => {
    const found = mark.exec(line);
    if (!found) return undefined;
    return [line.slice(0, found.index), line.slice(found.index + found[0].length)];
  };
}

function atScriptChange(line: string): Sides {
  for (const change of [HANZI_THEN_SPACE, ...SCRIPT_CHANGES]) {
    const found = change.exec(line);
    if (found) return [found[1] ?? '', line.slice(found[0].length)];
  }
  return undefined;
}

/** Those that people type: a line parts in two at the first one. The surest come first. */
const TYPED: readonly (readonly [Separator, (line: string) => Sides])[] = [
  ['equals', at(/[=＝](?!>)/)],
  ['dash', at(/\s(-{1,3}|[–—−－])(\s|$)|[-=]+>|[→⇒]|—+|－|--+/)],
  ['colon', at(/：|::?(?=\s|$)|:(?![\d/])/)],
  ['script', atScriptChange],
  ['comma', at(/，/)],
  ['semicolon', at(/；/)],
  ['space', at(/\t|\u3000| {2}/)],
  ['dash', at(/–|- /)],
];
/** Too common inside a side to be taken unless they are asked for. */
const LAST_RESORT: Partial<Record<Separator, (line: string) => Sides>> = {
  comma: at(/,/),
  semicolon: at(/;/),
  space: at(/ /),
  hyphen: at(/-/),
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
  ['semicolon', (line) => /;(?! )/.test(line)],
  ['comma', (line) => /,(?! )/.test(line)],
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
