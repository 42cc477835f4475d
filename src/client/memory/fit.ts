import type { OwnFace } from '../../decks/deck-part.ts';

/** A word of more ems than this is broken, rather than made too small to read. */
const LONGEST_WHOLE = 8.6;
/** As shares of a card's height. */
const LARGEST = 0.42;
const SMALLEST = 0.04;
const MARGIN = 0.045;
const LINE_HEIGHT = 1.15;
/** Under a picture. */
const CAPTION_HEIGHT = 0.3;

/** Chinese, Japanese, Korean and emoji are square, and a line may break after any of them. */
const WORDS = /[\u2e80-\ud7af\uf900-\uffef]|[^\s\u2e80-\ud7af\uf900-\uffef]+/g;

/** In ems, and rather too wide than too narrow. */
function widthOf(word: string): number {
  return Array.from(word).reduce((width, letter) => {
    if (/[iljtfrI.,:;'!|]/.test(letter)) return width + 0.42;
    if (/[MW@%]/.test(letter)) return width + 1.1;
    if (/[mw]/.test(letter)) return width + 0.95;
    if (letter >= '\u0900') return width + (letter.length > 1 ? 1.3 : 1.05);
    return width + (/[\da-z\u00df-\u00ff]/.test(letter) ? 0.61 : 0.78);
  }, 0);
}

function linesFor(paragraph: string, lineWidth: number): number {
  let lines = 1;
  let used = 0;
  for (const word of paragraph.match(WORDS) ?? []) {
    const width = widthOf(word);
    const gap = used > 0 && word < '\u2e80' ? 0.3 : 0;
    if (used + gap + width <= lineWidth) {
      used += gap + width;
    } else {
      // A broken word wastes up to a letter on each line.
      const pieces = width > lineWidth ? Math.ceil(width / Math.max(lineWidth - 0.8, 1)) : 1;
      lines += pieces - (used > 0 ? 0 : 1);
      used = pieces > 1 ? lineWidth : width;
    }
  }
  return lines;
}

/**
 * The font size at which a face's text fits its card, as a share of the card's height. It is
 * reckoned and not measured, because WeChat's logic thread cannot measure text.
 */
export function textScale({ text = '', picture }: OwnFace, aspect: number): number {
  const [width, height] = [aspect - 2 * MARGIN, picture ? CAPTION_HEIGHT : 1 - 2 * MARGIN];
  const longest = Math.max(...(text.match(WORDS) ?? ['']).map(widthOf));
  const fits = (size: number): boolean =>
    Math.min(longest, LONGEST_WHOLE) * size <= width &&
    text.split('\n').reduce((lines, each) => lines + linesFor(each, width / size), 0) <=
      height / (size * LINE_HEIGHT);
  let size = picture ? CAPTION_HEIGHT / 1.6 : LARGEST;
  while (size > SMALLEST && !fits(size)) size *= 0.95;
  return Number(size.toFixed(3));
}
