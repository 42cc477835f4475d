// The built-in pictures that no icon set has: colours and numerals.
import { range } from '../../src/core/list.ts';

const COLOURS = {
  red: '#e0261c',
  blue: '#1668e3',
  green: '#1fa83c',
  yellow: '#ffe013',
  orange: '#ff8a00',
  purple: '#8330c2',
  pink: '#ff9ac6',
  brown: '#7b4a22',
  black: '#111',
  white: '#fff',
  grey: '#969696',
};

export const NUMBERS = [...range(21), 30, 40, 50, 60, 70, 80, 90, 100];

const BLOT =
  'M15 2.5c3-.4 3.6 3.6 6 3.7 2.3 0 5-1 6.2 1.4 1.1 2.3-1.6 4-1 6.2.7 2.2 4 3 3.3 5.9-.7 2.8-4.3 1.7-6 3.4-1.6 1.7-.8 5.7-3.8 6.3-3 .6-3.5-3.3-5.9-3.7-2.4-.3-4.7 2.6-7 .7-2.3-2 .5-4.5-.5-6.7-.9-2-4.3-2.4-3.9-5.4.4-2.9 4.2-2.3 5.6-4 1.3-1.7.2-4.4 2.1-5.3C12 4.1 13 2.8 15 2.5z';

function numeral(number: number): string {
  const size = [26, 21, 14][`${number}`.length - 1] ?? 0;
  const font = `font-family="Arial,Helvetica,sans-serif" font-weight="700" font-size="${size}"`;
  return `<text x="16" y="${16 + size * 0.36}" text-anchor="middle" ${font} fill="#1d5fb8">${number}</text>`;
}

/** The content of each picture, on a square of 32 units, by id. */
export const DRAWN: Readonly<Record<string, string>> = Object.fromEntries([
  ...Object.entries(COLOURS).map(([name, fill]) => [
    `colour-${name}`,
    `<path d="${BLOT}" fill="${fill}" stroke="#0005" stroke-width=".4"/>`,
  ]),
  ...NUMBERS.map((number) => [`number-${number}`, numeral(number)]),
]);
