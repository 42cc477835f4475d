import { range } from '../core/list.ts';
import type { OwnFace } from './deck-part.ts';

/** Gives the width of a text in the font of the cards, in ems. */
export type Measure = (text: string) => number;

/** A word of more ems than this is broken, rather than made too small to read. */
const LONGEST_WHOLE = 8.6;
/** These four are shares of a card's height. The caption is the text under a picture. */
const LARGEST = 0.42;
const SMALLEST = 0.04;
const MARGIN = 0.045;
const CAPTION_HEIGHT = 0.3;
const LINE_HEIGHT = 1.15;

const SOFT_HYPHEN = '\u00ad';
/** Chinese, Japanese and Korean letters are square, and a line may break after any of them. */
const SQUARE = '\u2e80-\ud7af\uf900-\uffef';
/** No line ends with an opening mark, or starts with a closing one. */
const SQUARE_LETTER = `[(“‘（「『《【]*[${SQUARE}][.,:;!?)”’…、。，：；！？）」』》】]*`;
/** A word also ends at a soft hyphen, and at a hyphen that has a letter after it. */
const WORD = `[^ \t\n${SQUARE}]+?(?:${SOFT_HYPHEN}|-(?=[a-zA-Z\u00c0-\u052f])|(?=[ \t\n${SQUARE}]|$))`;
const WORDS = new RegExp(`${SQUARE_LETTER}|${WORD}`, 'g');
const WORDS_AND_SPACES = new RegExp(`${WORDS.source}|[ \t]+`, 'g');

/** Digits, and the Latin, Greek, Cyrillic, Armenian, Hebrew and Georgian letters. */
const ALPHABETIC =
  /[\da-z\u00c0-\u024f\u0370-\u0481\u048a-\u0587\u05d0-\u05ea\u10a0-\u10ff\u1e00-\u1fff]/i;
/** The start of a syllable, roughly: a vowel, with the consonants that belong before it. */
const SYLLABLE = /(?:sch|[cgpstw]h|[bcdfgpt]r|[^aeiouyà-öø-ýаеёиоуыэюя])[aeiouyà-öø-ýаеёиоуыэюя]/gi;
/** A break may move this many letters from the middle of a word to fall between syllables. */
const SYLLABLE_REACH = 3;

/** The widths in ems of the widest letters of each kind, in bold DejaVu Sans. */
const WIDTHS: readonly (readonly [letters: RegExp, width: number])[] = [
  [/[ ijl.,:;'!|]/, 0.46],
  [/[frtI()-]/, 0.55],
  [/[ЖШЩЮЫЉЊÆŒ%]/, 1.35],
  [/[mwMWæœжмфшщыюљњДМФЦЪΜŴŵĦŉ@©®¼½¾÷…—]/, 1.13],
  [/[\da-zß-ÿ]/, 0.72],
  [/[\u0900-\uffff]/, 1.1],
];

/** Estimates a width where text cannot be measured. It is meant to be safe in a wide font. */
export function estimateWidth(text: string): number {
  // A letter of two code units is nearly always an emoji.
  const widthOf = (letter: string): number =>
    letter.length > 1 ? 1.3 : (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.88);
  return Array.from(text).reduce((width, letter) => width + widthOf(letter), 0);
}

/** Whether a hyphen may stand before this place. Thai, Arabic and emoji break without one. */
function allowsHyphen(word: string, place: number): boolean {
  const code = word.charCodeAt(place);
  if (code < 0x900 || code > 0xd7f) return ALPHABETIC.test(word.charAt(place));
  // The scripts of India share one layout. A virama, at 0x4d, joins the next letter to the last.
  const isLetter = code % 0x80 >= 0x05 && code % 0x80 <= 0x39;
  return isLetter && word.charCodeAt(place - 1) % 0x80 !== 0x4d;
}

/** The best place to break a word: near its middle, and at the start of a syllable if possible. */
function breakIn(word: string): number | undefined {
  const marked = word.replace(SYLLABLE, (start) => '\n'.padEnd(start.length));
  const cost = (place: number): number =>
    Math.abs(place - word.length / 2) + (marked[place] === '\n' ? 0 : SYLLABLE_REACH);
  return range(word.length - 1)
    .filter((place) => place >= 2 && allowsHyphen(word, place))
    .sort((one, other) => cost(one) - cost(other))[0];
}

/** The width of a word that ends a line, where a soft hyphen shows. */
function shownWidth(word: string, measure: Measure): number {
  return measure(word.replace(SOFT_HYPHEN, '-'));
}

/** Puts soft hyphens into each word that is too long to stay whole on a card. */
export function hyphenate(text: string, measure: Measure = estimateWidth): string {
  const split = (word: string): string => {
    const place = shownWidth(word, measure) > LONGEST_WHOLE ? breakIn(word) : undefined;
    return place ? split(word.slice(0, place) + SOFT_HYPHEN) + split(word.slice(place)) : word;
  };
  return text.replace(WORDS, split);
}

/** A word, or the spaces between two words. */
interface Piece {
  readonly width: number;
  readonly isSpace: boolean;
}

function countLines(paragraph: readonly Piece[], lineWidth: number): number {
  let lines = 1;
  let used = 0;
  for (const { width, isSpace } of paragraph) {
    if (isSpace || used + width <= lineWidth) {
      used += width;
    } else {
      // A word that takes no hyphen is broken anywhere, which wastes up to a letter on each line.
      const parts = width > lineWidth ? Math.ceil(width / Math.max(lineWidth - 1.3, 1)) : 1;
      lines += parts - (used > 0 ? 0 : 1);
      used = parts > 1 ? lineWidth : width;
    }
  }
  return lines;
}

/**
 * The font size at which a face's text fits its card, as a share of the card's height. The text
 * must be shown as `hyphenate` gives it, with the same `measure`.
 */
export function textScale(
  { text = '', picture }: OwnFace,
  aspect: number,
  measure: Measure = estimateWidth,
): number {
  const [width, height] = [aspect - 2 * MARGIN, picture ? CAPTION_HEIGHT : 1 - 2 * MARGIN];
  const pieceOf = (word: string): Piece => ({
    width: shownWidth(word, measure),
    isSpace: /^[ \t]/.test(word),
  });
  const paragraphs = hyphenate(text, measure)
    .split('\n')
    .map((paragraph) => (paragraph.match(WORDS_AND_SPACES) ?? []).map(pieceOf));
  const longest = Math.max(0, ...paragraphs.flat().map((piece) => piece.width));
  const fits = (size: number): boolean =>
    paragraphs.reduce((lines, pieces) => lines + countLines(pieces, width / size), 0) <=
    height / (size * LINE_HEIGHT);
  const roundDown = (size: number): number => Math.floor(size * 1000) / 1000;
  const largest = picture ? CAPTION_HEIGHT / 1.6 : LARGEST;
  let size = roundDown(Math.min(largest, width / Math.min(longest, LONGEST_WHOLE)));
  while (size > SMALLEST && !fits(size)) size = roundDown(size * 0.96);
  return size;
}
