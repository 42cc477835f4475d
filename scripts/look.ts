import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { BOARD, CARD, DARK, LIGHT, SEATS, STONE } from '../src/client/look/index.ts';

/** By name, as in `--stone-black-glint`. */
function valuesIn(table: object, prefix = '-'): [string, string][] {
  return Object.entries(table).flatMap(([key, value]) => {
    const name = `${prefix}-${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    if (typeof value === 'object') return valuesIn(value, name);
    return [[name, key === 'mark' ? `"${value}"` : `${value}${key.endsWith('Ms') ? 'ms' : ''}`]];
  });
}

const VALUES = new Map(
  valuesIn({ light: LIGHT, dark: DARK, board: BOARD, stone: STONE, card: CARD, seat: SEATS }),
);

/** Puts the values of `client/look` into a stylesheet, so that they cost a browser nothing. */
export function withLook(css: string): string {
  const filled = css.replace(/env\((--[\w-]+)\)/g, (_, name: string) => {
    const value = VALUES.get(name);
    if (value === undefined) throw new Error(`src/client/look has no value for ${name}.`);
    return value;
  });
  // The minifier leaves a product in a custom property as it is.
  return filled.replace(
    /calc\(([\d.]+) \* (\d+)(%|em|)\)/g,
    (_, share, whole, unit) => `${Number((share * whole).toFixed(4))}${unit}`,
  );
}

/** For esbuild. */
export const look: Plugin = {
  name: 'look',
  setup(build) {
    build.onLoad({ filter: /\.css$/, namespace: 'file' }, ({ path }) => ({
      contents: withLook(readFileSync(path, 'utf8')),
      loader: 'css',
    }));
  },
};
