import { STRIDE } from '../layout';

export function stepIn(direction: i32): i32 {
  return direction === 0 ? 1 : direction === 1 ? STRIDE : direction === 2 ? STRIDE + 1 : STRIDE - 1;
}

/** By colour, a row of 16: what a stone adds to a cell's key, at 5 + the steps from cell to stone. */
export const KEY_DIGITS = memory.data(2 * 16 * 4);

export function keyDigit(colour: i32, steps: i32): i32 {
  return load<i32>(KEY_DIGITS + (colour * 16 + 5 + steps) * 4);
}
