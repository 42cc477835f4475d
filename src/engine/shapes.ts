// A shape is what a stone on an empty cell would make along one line. Weakest first; "wide" shapes
// have more ways to grow into the next one up.
const DEAD = 0;
/** An overline, or two fours on one line, for a player who may not make them. */
export const FOUL_LINE = 1;
const CLOSED_ONE = 2;
const OPEN_ONE = 3;
const CLOSED_TWO = 4;
const WIDE_CLOSED_TWO = 5;
export const NARROW_TWO = 6;
const OPEN_TWO = 7;
const WIDE_TWO = 8;
const CLOSED_THREE = 9;
const WIDE_CLOSED_THREE = 10;
export const OPEN_THREE = 11;
const WIDE_THREE = 12;
export const CLOSED_FOUR = 13;
export const OPEN_FOUR = 14;
export const FIVE = 15;
export const SHAPES = 16;

/** What six in a row means for a player. */
export type Overline = 'wins' | 'idle' | 'foul';

/**
 * One player's view to one side of a cell, up to five cells far: a bit for each own stone, nearest
 * lowest, and above them a bit that marks where a wall or an enemy stone ends the view.
 */
export const VIEWS = 64;

/** The shape for each pair of views, at `left * VIEWS + right`, by recursion from "makes five". */
export function shapesByView(overline: Overline): Uint8Array {
  const shapes = new Uint8Array(VIEWS * VIEWS);
  // One more stone makes a higher view, so counting down meets each shape after those it grows into.
  for (let left = VIEWS - 1; left > 0; left--) {
    for (let right = VIEWS - 1; right > 0; right--) {
      shapes[left * VIEWS + right] = shapeOf(left, right, overline, shapes);
    }
  }
  return shapes;
}

function shapeOf(left: number, right: number, overline: Overline, known: Uint8Array): number {
  const run = runIn(left) + 1 + runIn(right);
  if (run === 5 || (run > 5 && overline === 'wins')) return FIVE;
  if (run > 5) return overline === 'foul' ? FOUL_LINE : DEAD;

  let best = DEAD;
  let ways = 0;
  for (let bit = 1; bit < 16; bit *= 2) {
    for (let side = 0; side < 2; side++) {
      const view = side ? left : right;
      if (view & bit || view < bit * 2) continue;
      const grown =
        FAMILIES[known[side ? (left | bit) * VIEWS + right : left * VIEWS + (right | bit)]!]!;
      if (grown > best) ways = 0;
      if (grown >= best) ways++;
      best = Math.max(best, grown);
    }
  }
  if (best === FIVE && ways > 1 && run < 4 && overline === 'foul') return FOUL_LINE;
  return shapeBelow(best, ways);
}

/** Each shape without its width. */
const FAMILIES = [
  ...[DEAD, DEAD, CLOSED_ONE, OPEN_ONE, CLOSED_TWO, CLOSED_TWO, OPEN_TWO, OPEN_TWO, OPEN_TWO],
  ...[CLOSED_THREE, CLOSED_THREE, OPEN_THREE, OPEN_THREE, CLOSED_FOUR, OPEN_FOUR, FIVE],
];

/** The shape that one more stone turns into `grown`, in so many ways. */
function shapeBelow(grown: number, ways: number): number {
  switch (grown) {
    case FIVE:
      return ways > 1 ? OPEN_FOUR : CLOSED_FOUR;
    case OPEN_FOUR:
      return ways > 1 ? WIDE_THREE : OPEN_THREE;
    case CLOSED_FOUR:
      return ways > 2 ? WIDE_CLOSED_THREE : CLOSED_THREE;
    case OPEN_THREE:
      return ways > 3 ? WIDE_TWO : ways > 2 ? OPEN_TWO : NARROW_TWO;
    case CLOSED_THREE:
      return ways > 3 ? WIDE_CLOSED_TWO : CLOSED_TWO;
    case OPEN_TWO:
      return OPEN_ONE;
    case CLOSED_TWO:
      return CLOSED_ONE;
    default:
      return DEAD;
  }
}

/** How many own stones a view starts with. */
function runIn(view: number): number {
  let run = 0;
  for (let rest = view; rest > 1 && rest & 1; rest >>= 1) run++;
  return run;
}
