import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const fileOf = createRequire(import.meta.url).resolve;

/** The regular and bold files of each font. They come from npm, so every machine has them. */
const FILES = {
  wide: ['', '-Bold'].map((style) => `dejavu-fonts-ttf/ttf/DejaVuSans${style}.ttf`),
  narrow: [400, 700].map(
    (weight) => `@fontsource/pt-sans-narrow/files/pt-sans-narrow-latin-${weight}-normal.woff2`,
  ),
};

export const FONTS = Object.keys(FILES);

/** Makes the page use that font, by giving it the name that the stylesheets ask for first. */
export async function useFont(page, font) {
  const files = FILES[font].map((name) => readFileSync(fileOf(name), 'base64'));
  await page.addInitScript((encoded) => {
    for (const [place, weight] of ['100 500', '501 900'].entries()) {
      const text = atob(encoded[place]);
      const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
      document.fonts.add(new FontFace('Inter', bytes, { weight }));
    }
  }, files);
}

/** Runs in the page. Names each text that spills out of its card, or splits a word with no hyphen. */
export function misfitsAmong(texts) {
  const WORD_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}]/u;
  return texts.flatMap((text) => {
    const node = document.createTreeWalker(text, NodeFilter.SHOW_TEXT).nextNode();
    const card = text.closest('.front').getBoundingClientRect();
    const boxes = node.data.split('').map((_, place) => {
      const range = new Range();
      range.setStart(node, place);
      range.setEnd(node, place + 1);
      return range.getBoundingClientRect();
    });
    const isLetter = (place) => WORD_LETTER.test(node.data.charAt(place));
    const splits = boxes.some(
      (box, place) =>
        isLetter(place - 1) && isLetter(place) && box.bottom > boxes[place - 1].bottom + 2,
    );
    const spills =
      text.getBoundingClientRect().height > card.height ||
      boxes.some(
        (box, place) => node.data[place].trim() && (box.left < card.left || box.right > card.right),
      );
    return [splits && `splits: ${node.data}`, spills && `spills: ${node.data}`].filter(Boolean);
  });
}
