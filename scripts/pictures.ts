import { icons as flags } from '@iconify-json/circle-flags';
import { icons as emoji } from '@iconify-json/fluent-emoji-flat';
import { optimize } from 'svgo';
import { PICTURES, type PictureSet } from '../src/decks/pictures.ts';

/** The SVG of each picture in a set, by id. */
export function svgsOf(set: PictureSet): Record<string, string> {
  const { icons, width, height } = set === 'flags' ? flags : emoji;
  return Object.fromEntries(
    PICTURES[set].map((id) => {
      const icon = icons[id];
      if (!icon) throw new Error(`The icon set has no picture "${id}" for the ${set} deck.`);
      const box = `0 0 ${icon.width ?? width} ${icon.height ?? height}`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
      // A tenth of a unit is a 320th of a picture's width, or less.
      return [id, optimize(svg, { multipass: true, floatPrecision: 1 }).data];
    }),
  );
}

export const PICTURES_PREFIX = 'virtual:pictures/';

/** `virtual:pictures/SET` is one module with a whole set, so turning a card never waits. */
export function picturesModule(id: string): string {
  const set = id.slice(PICTURES_PREFIX.length) as PictureSet;
  return `export default ${JSON.stringify(svgsOf(set))}`;
}
