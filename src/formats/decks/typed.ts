import { wholeNumber } from '../../core/typed-text.ts';
import { MAX_TEXT_LENGTH } from './limits.ts';
import type { Row } from './row.ts';
import { type Separator, splitAt, splitAtAny } from './separators.ts';

const BULLET = /^\s*(?:[-–*+]\s+|[•◦▪●○■·‣\uf0b7①-⑳]\s*)(?=\S)/;
const NUMBER = /^\s*[(（]?([\d０-９]{1,4})(?:[)）、．]\s*|\.\s+|\.(?!\d))(?![\s,;=:]|[-–—]\s|$)/;
const HEADING = /^(#+ |(unit|lesson|chapter|module|week)\s*\d|第.{1,4}(课|单元|章))/i;

/** Takes off bullets and numbering. Numbers that do not count up, as in dates, are text. */
export function withoutMarkers(lines: readonly string[]): readonly string[] {
  const filled = lines.filter((line) => line.trim());
  const numbers = filled
    .map((line) => wholeNumber(NUMBER.exec(line)?.[1] ?? ''))
    .filter((number) => number >= 0);
  const inTurn = numbers.filter(
    (number, at) => number === 1 || number === (numbers[at - 1] ?? number - 1) + 1,
  );
  const isNumbered = numbers.length * 2 >= filled.length && inTurn.length >= 0.6 * numbers.length;
  if (isNumbered) return lines.map((line) => line.replace(NUMBER, ''));
  const isBulleted = filled.filter((line) => BULLET.test(line)).length * 2 >= filled.length;
  return isBulleted ? lines.map((line) => line.replace(BULLET, '')) : lines;
}

/** People mix their separators, so a line without the usual one may have another. */
export function splitTyped(lines: readonly string[], separator: Separator): Row[] {
  const texts = lines.map((line) => line.trim());
  const areHeadingsFew =
    texts.filter((text) => HEADING.test(text)).length * 2 < texts.filter(Boolean).length;
  // A line too long for a pair would be slow to search.
  const isPartable = (text: string) =>
    text.length < 3 * MAX_TEXT_LENGTH && !(areHeadingsFew && HEADING.test(text));
  const usual = texts.map((text) => (isPartable(text) ? splitAt(separator, text) : undefined));
  const first = texts.findIndex(Boolean);
  const isMixed =
    usual.filter(Boolean).length < 2 ||
    texts.some((text, index) => text && index > first && !usual[index]);
  return texts.map((text, index) => {
    // A first line that alone is different, as in "Animals: part 1", is a title.
    const mayDiffer = separator !== 'none' && isMixed && isPartable(text);
    return { line: index + 1, cells: usual[index] ?? ((mayDiffer && splitAtAny(text)) || [text]) };
  });
}
