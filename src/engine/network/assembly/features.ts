// Keeps every empty cell's features, and their sums over the board, up to date stone by stone.
import {
  CELLS,
  FEATURES,
  KEYS,
  MAX_CHANGES,
  MAX_LINES,
  PARTS_PER_LINE,
  WEIGHT_COUNT,
} from '../layout';
import { keyDigit, stepIn } from './board';

/** The bytes of one player's features. Black's are followed by White's. */
export const PLAYER_BYTES = FEATURES * 2;
const BOTH_BYTES = 2 * PLAYER_BYTES;
const MAX_STONES = 400;

// The host fills these in before it calls `start`.
export const WEIGHTS = memory.data(WEIGHT_COUNT * 2, 16);
export const LINE_BY_KEY = memory.data(KEYS * 2);
export const LINE_THREATS = memory.data(MAX_LINES);
export const LINE_PARTS = memory.data(MAX_LINES * 2 * PARTS_PER_LINE * 2);

/** The cells whose threats the last stone changed, as `cell << 16 | direction << 8 | threats`. */
export const CHANGES = memory.data(MAX_CHANGES * 4);

const LINE_FEATURES = memory.data(MAX_LINES * BOTH_BYTES, 64);

// A state is a cell's features followed by these fields. A stone pushes a new state for each cell
// that it changes, so taking it back only has to point those cells at their earlier states.
const STATE_KEYS = BOTH_BYTES;
const STATE_LINES = STATE_KEYS + 16;
const STATE_CELL = STATE_LINES + 8;
const STATE_EARLIER = STATE_CELL + 4;
const STATE_BYTES = STATE_EARLIER + 4;
const STATES = memory.data(MAX_STONES * (MAX_CHANGES + 2) * STATE_BYTES, 64);
/** The state of walls and stones, whose features are all zero. */
const TAKEN = memory.data(STATE_BYTES, 16);
const STATE_BY_CELL = memory.data(CELLS * 4);

// For each number of stones: where the states end, and the sums as 32-bit numbers.
const ENDS = memory.data((MAX_STONES + 1) * 4);
const SUMS = memory.data((MAX_STONES + 1) * 2 * BOTH_BYTES, 16);

let reach = 0;
let stones = 0;
/** The features lag behind the stones until they are needed. They are right for this many. */
let featuredStones = 0;
let end = STATES;

export function stateOf(cell: i32): usize {
  return load<usize>(cell * 4, STATE_BY_CELL);
}

export function keyAt(cell: i32, direction: i32): i32 {
  return load<i32>(stateOf(cell) + direction * 4, STATE_KEYS);
}

export function sumsOf(colour: i32): usize {
  return SUMS + (featuredStones * 2 + colour) * BOTH_BYTES;
}

/** Adds up each line's parts, and makes the board all walls. */
export function start(lineCount: i32, ruleReach: i32): void {
  reach = ruleReach;
  stones = 0;
  featuredStones = 0;
  end = STATES;
  for (let half = 0; half < 2 * lineCount; half++) {
    for (let at = 0; at < PLAYER_BYTES; at += 16) {
      let sum = i16x8.splat(0);
      for (let index = 0; index < PARTS_PER_LINE; index++) {
        const part = load<u16>(LINE_PARTS + (half * PARTS_PER_LINE + index) * 2) as i32;
        sum = i16x8.add(sum, v128.load(WEIGHTS + part * PLAYER_BYTES + at));
      }
      v128.store(LINE_FEATURES + half * PLAYER_BYTES + at, sum);
    }
  }
  for (let cell = 0; cell < CELLS; cell++) store<usize>(cell * 4, TAKEN, STATE_BY_CELL);
}

/** Makes a cell empty. Its features stay zero until a stone is within reach, whatever the board's size. */
export function addCell(cell: i32, across: i32, up: i32, rising: i32, falling: i32): void {
  const state = push(cell);
  memory.fill(state, 0, BOTH_BYTES);
  setKey(state, 0, across);
  setKey(state, 1, up);
  setKey(state, 2, rising);
  setKey(state, 3, falling);
  store<usize>(ENDS, end);
}

/** Gives the number of `CHANGES`. */
export function place(cell: i32, colour: i32): i32 {
  let count = 0;
  push(cell);
  store<usize>(cell * 4, TAKEN, STATE_BY_CELL);
  for (let direction = 0; direction < 4; direction++) {
    const step = stepIn(direction);
    for (let steps = -reach, near = cell + reach * step; steps <= reach; steps++, near -= step) {
      const earlier = stateOf(near);
      if (earlier === TAKEN) continue;
      const state = push(near);
      v128.store(state, v128.load(earlier, STATE_KEYS), STATE_KEYS);
      store<u64>(state, load<u64>(earlier, STATE_LINES), STATE_LINES);
      const key = load<i32>(earlier + direction * 4, STATE_KEYS) + keyDigit(colour, steps);
      const threats = load<u8>(setKey(state, direction, key), LINE_THREATS) as i32;
      // Which cells change is unpredictable, so each is written, and counted only if it did.
      store<i32>(count * 4, (near << 16) | (direction << 8) | threats, CHANGES);
      count += (threats !== load<u8>(lineOf(earlier, direction), LINE_THREATS)) as i32;
    }
  }
  store<usize>(++stones * 4, end, ENDS);
  return count;
}

/** Takes back the last stone. */
export function lift(): void {
  const kept = load<usize>(--stones * 4, ENDS);
  for (let state = end - STATE_BYTES; state >= kept; state -= STATE_BYTES) {
    const cell = load<i32>(state, STATE_CELL);
    store<usize>(cell * 4, load<usize>(state, STATE_EARLIER), STATE_BY_CELL);
  }
  end = kept;
  featuredStones = min(featuredStones, stones);
}

export function catchUp(): void {
  while (featuredStones < stones) {
    const first = load<usize>(featuredStones * 4, ENDS);
    const last = load<usize>(++featuredStones * 4, ENDS);
    for (let at = 0; at < BOTH_BYTES; at += 64) updateFeatures(first, last, at);
  }
}

export function lineOf(state: usize, direction: i32): i32 {
  return load<u16>(state + direction * 2, STATE_LINES);
}

function push(cell: i32): usize {
  const state = end;
  end += STATE_BYTES;
  store<i32>(state, cell, STATE_CELL);
  store<usize>(state, stateOf(cell), STATE_EARLIER);
  store<usize>(cell * 4, state, STATE_BY_CELL);
  return state;
}

/** Gives the key's line. */
function setKey(state: usize, direction: i32, key: i32): i32 {
  const line = load<u16>(key * 2, LINE_BY_KEY);
  store<i32>(state + direction * 4, key, STATE_KEYS);
  store<u16>(state + direction * 2, line, STATE_LINES);
  return line;
}

/** Works out 64 bytes of each new state's features, and of the sums. The first state is the stone's. */
function updateFeatures(first: usize, last: usize, at: usize): void {
  const taken = load<usize>(first, STATE_EARLIER) + at;
  let change0 = i16x8.neg(v128.load(taken));
  let change1 = i16x8.neg(v128.load(taken + 16));
  let change2 = i16x8.neg(v128.load(taken + 32));
  let change3 = i16x8.neg(v128.load(taken + 48));
  for (let state = first + STATE_BYTES; state < last; state += STATE_BYTES) {
    const to = state + at;
    const from = load<usize>(state, STATE_EARLIER) + at;
    const a = featuresOfLine(state, 0) + at;
    const b = featuresOfLine(state, 1) + at;
    const c = featuresOfLine(state, 2) + at;
    const d = featuresOfLine(state, 3) + at;
    change0 = i16x8.add(change0, update(to, from, a, b, c, d));
    change1 = i16x8.add(change1, update(to + 16, from + 16, a + 16, b + 16, c + 16, d + 16));
    change2 = i16x8.add(change2, update(to + 32, from + 32, a + 32, b + 32, c + 32, d + 32));
    change3 = i16x8.add(change3, update(to + 48, from + 48, a + 48, b + 48, c + 48, d + 48));
  }
  const sums = sumsOf(0) + 2 * at;
  addToSums(sums, change0);
  addToSums(sums + 32, change1);
  addToSums(sums + 64, change2);
  addToSums(sums + 96, change3);
}

/** A cell's features are the sum of its four lines', rectified. This gives how they changed. */
function update(to: usize, from: usize, a: usize, b: usize, c: usize, d: usize): v128 {
  const sum = i16x8.add(
    i16x8.add(v128.load(a), v128.load(b)),
    i16x8.add(v128.load(c), v128.load(d)),
  );
  const features = i16x8.max_s(sum, i16x8.splat(0));
  v128.store(to, features);
  return i16x8.sub(features, v128.load(from));
}

function addToSums(sums: usize, change: v128): void {
  const earlier = sums - 2 * BOTH_BYTES;
  v128.store(sums, i32x4.add(v128.load(earlier), i32x4.extend_low_i16x8_s(change)));
  v128.store(sums + 16, i32x4.add(v128.load(earlier + 16), i32x4.extend_high_i16x8_s(change)));
}

function featuresOfLine(state: usize, direction: i32): usize {
  return LINE_FEATURES + lineOf(state, direction) * BOTH_BYTES;
}
