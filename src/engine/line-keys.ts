import type { Colour } from '../games/gomoku/board.ts';
import { RULES, type Rule } from '../games/gomoku/rules.ts';
import { BLACK, WHITE } from './cells.ts';
import { type Overline, shapesByView, VIEWS } from './shapes.ts';

// A line key numbers the five cells on each side of a cell. Each half is a base-3 number (0 empty,
// 1 black, 2 white, nearest lowest) counted on from the first number for its distance to the wall.
// Walls never move, so a new stone changes a key by one addition.
export const REACH = 5;
const FIRST_HALF = [0, 1, 4, 13, 40, 121];
export const HALVES = 364;

/** By colour: what a stone adds to a cell's key, at `REACH + steps` from the cell to the stone. */
export const KEY_DIGITS = [1, 2].map((digit) =>
  Int32Array.from({ length: 2 * REACH + 1 }, (_, index) => {
    const steps = index - REACH;
    return steps === 0 ? 0 : digit * 3 ** (Math.abs(steps) - 1) * (steps < 0 ? HALVES : 1);
  }),
);

/** The key of an empty line with so many cells (at most `REACH`) before and after the cell. */
export function emptyKey(before: number, after: number): number {
  return FIRST_HALF[before]! * HALVES + FIRST_HALF[after]!;
}

const tables = new Map<Rule, Uint8Array>();

/** For each key, Black's shape in the low four bits and White's in the high four. */
export function shapesByKey(rule: Rule): Uint8Array {
  const table = tables.get(rule) ?? buildTable(rule);
  tables.set(rule, table);
  return table;
}

function buildTable(rule: Rule): Uint8Array {
  const black = shapesByView(overlineFor(rule, 'black'));
  const white = RULES[rule].blackCanFoul ? shapesByView(overlineFor(rule, 'white')) : black;
  const blackViews = viewsByHalf(BLACK);
  const whiteViews = viewsByHalf(WHITE);
  const table = new Uint8Array(HALVES * HALVES);
  for (let left = 0, key = 0; left < HALVES; left++) {
    const blackRow = blackViews[left]! * VIEWS;
    const whiteRow = whiteViews[left]! * VIEWS;
    for (let right = 0; right < HALVES; right++) {
      table[key++] =
        black[blackRow + blackViews[right]!]! | (white[whiteRow + whiteViews[right]!]! << 4);
    }
  }
  return table;
}

function overlineFor(rule: Rule, colour: Colour): Overline {
  if (RULES[rule].overlineWinsFor.includes(colour)) return 'wins';
  return RULES[rule].blackCanFoul ? 'foul' : 'idle';
}

/** A colour's view along each half of a key. */
export function viewsByHalf(colour: number): number[] {
  const views: number[] = [];
  for (let room = 0; room <= REACH; room++) {
    for (let stones = 0; stones < 3 ** room; stones++) {
      let view = 0;
      let seen = 0;
      for (let rest = stones; seen < room && rest % 3 !== 2 - colour; seen++) {
        if (rest % 3 !== 0) view |= 1 << seen;
        rest = Math.floor(rest / 3);
      }
      views.push(view | (1 << seen));
    }
  }
  return views;
}
