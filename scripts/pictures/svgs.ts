import { icons as flags } from '@iconify-json/circle-flags';
import { icons as emoji } from '@iconify-json/fluent-emoji-flat';
import { type Config, optimize } from 'svgo';
import { PICTURES, type PictureSet } from '../../src/decks/pictures.ts';
import { DRAWN } from './drawn.ts';
import { emojiById } from './names.ts';

const SMALLEST: Config = {
  multipass: true,
  // A tenth of a unit is a 320th of a picture's width, or less.
  floatPrecision: 1,
  plugins: [
    // Relative steps repeat more, and so compress better. No picture has a clipping path.
    {
      name: 'preset-default',
      params: { overrides: { convertPathData: { utilizeAbsolute: false } } },
    },
    { name: 'removeAttrs', params: { attrs: 'clip-rule' } },
  ],
};

/** The SVG of each picture in a set, by id. */
export function svgsOf(set: PictureSet): Record<string, string> {
  const { icons, width, height } = set === 'flags' ? flags : emoji;
  return Object.fromEntries(
    PICTURES[set].map((id) => {
      const icon = icons[id];
      if (!icon) throw new Error(`The icon set has no picture "${id}" for the ${set} deck.`);
      const box = `0 0 ${icon.width ?? width} ${icon.height ?? height}`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
      return [id, optimize(svg, SMALLEST).data];
    }),
  );
}

/** Every picture that a deck can name as `builtin:ID`. Each has a size, so that a canvas can draw it. */
export function allSvgs(): Record<string, string> {
  const svg = (body = '', side = 32): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320" viewBox="0 0 ${side} ${side}">${body}</svg>`;
  return Object.fromEntries([
    ...Array.from(emojiById().keys(), (id) => [id, svg(emoji.icons[id]?.body)]),
    ...PICTURES.flags.map((id) => [id, svg(flags.icons[id]?.body, flags.width)]),
    ...Object.entries(DRAWN).map(([id, body]) => [id, svg(body)]),
  ]);
}

export const PICTURES_PREFIX = 'virtual:pictures/';

/** `virtual:pictures/SET` is one module with a whole set, so turning a card never waits. */
export function picturesModule(id: string): string {
  const set = id.slice(PICTURES_PREFIX.length) as PictureSet;
  return `export default ${JSON.stringify(svgsOf(set))}`;
}
