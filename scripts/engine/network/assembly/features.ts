// From stones to each cell's features, and from the features' slopes back to the parts.
import { keyDigit, stepIn } from '../../../../src/engine/network/assembly/board';
import {
  CELLS,
  FEATURES,
  KEYS,
  MAX_LINES,
  PARTS_PER_LINE,
} from '../../../../src/engine/network/layout';
import { addScaled, addTo, ifActive } from './vectors';
import { slopeOf, weightAt } from './weights';

export const PLAYER_BYTES = FEATURES * 4;
const BOTH_BYTES = 2 * PLAYER_BYTES;
const RULES = 3;
const ALL_LINES = RULES * MAX_LINES;

// The host fills these in. The lines of all the rules are numbered together.
export const LINE_BY_KEY = memory.data(RULES * KEYS * 2);
export const LINE_PARTS = memory.data(ALL_LINES * 2 * PARTS_PER_LINE * 2);
/** By cell and direction, with -1 for a wall. */
export const EMPTY_KEYS = memory.data(CELLS * 16, 16);

// A line's features are added up when a batch first meets it.
const LINE_FEATURES = memory.data(ALL_LINES * BOTH_BYTES, 64);
const LINE_SLOPES = memory.data(ALL_LINES * BOTH_BYTES, 64);
const IS_MET = memory.data(ALL_LINES);

const CELL_KEYS = memory.data(CELLS * 16, 16);
const CELL_LINES = memory.data(CELLS * 16, 16);
const CELL_FEATURES = memory.data(CELLS * BOTH_BYTES, 64);
const CELL_SLOPES = memory.data(CELLS * BOTH_BYTES, 64);
/** The empty cells with a stone in reach. All other cells' features are zero. */
const ACTIVE = memory.data(CELLS * 4);
let activeCount = 0;

/** Black's features summed over the board and then White's, and the slopes of those sums. */
export const SUMS = memory.data(BOTH_BYTES, 16);
export const SUM_SLOPES = memory.data(BOTH_BYTES, 16);

export function featuresAt(cell: i32, colour: i32): usize {
  return CELL_FEATURES + cell * BOTH_BYTES + colour * PLAYER_BYTES;
}

export function slopesOfFeatures(features: usize): usize {
  return features + (CELL_SLOPES - CELL_FEATURES);
}

export function lineAt(cell: i32, direction: i32): i32 {
  return load<i32>(CELL_LINES + cell * 16 + direction * 4);
}

/** The stones are 16-bit cells, of Black and White in turn. */
export function computeFeatures(rule: i32, reach: i32, stones: usize, stoneCount: i32): void {
  for (let index = 0; index < activeCount; index++) clear(featuresAt(activeCell(index), 0));
  activeCount = 0;
  clear(SUMS);
  setKeys(reach, stones, stoneCount);
  for (let cell = 0; cell < CELLS; cell++) {
    if (load<i32>(cell * 16, EMPTY_KEYS) < 0 || load<i32>(cell * 16, CELL_KEYS) < 0) continue;
    for (let at = cell * 16; at < cell * 16 + 16; at += 4) {
      const key = rule * KEYS + load<i32>(at, CELL_KEYS);
      store<i32>(at, load<u16>(key * 2, LINE_BY_KEY), CELL_LINES);
    }
    const news = v128.xor(v128.load(cell * 16, CELL_KEYS), v128.load(cell * 16, EMPTY_KEYS));
    if (v128.any_true(news)) activate(cell);
  }
}

/** Passes the slopes of the sums, and of single cells, back to the lines. */
export function learnFeatures(): void {
  for (let index = 0; index < activeCount; index++) {
    const cell = activeCell(index);
    const features = featuresAt(cell, 0);
    const a = LINE_SLOPES + lineAt(cell, 0) * BOTH_BYTES;
    const b = LINE_SLOPES + lineAt(cell, 1) * BOTH_BYTES;
    const c = LINE_SLOPES + lineAt(cell, 2) * BOTH_BYTES;
    const d = LINE_SLOPES + lineAt(cell, 3) * BOTH_BYTES;
    for (let at = 0; at < BOTH_BYTES; at += 16) {
      const total = f32x4.add(
        v128.load(slopesOfFeatures(features) + at),
        v128.load(at, SUM_SLOPES),
      );
      const slopes = ifActive(total, v128.load(features + at));
      addTo(a + at, slopes);
      addTo(b + at, slopes);
      addTo(c + at, slopes);
      addTo(d + at, slopes);
    }
  }
}

/** Passes the lines' slopes back to their parts, and forgets the lines. */
export function endBatch(): void {
  for (let line = 0; line < ALL_LINES; line++) {
    if (!load<bool>(line, IS_MET)) continue;
    store<bool>(line, false, IS_MET);
    for (let half = 2 * line; half < 2 * line + 2; half++) {
      for (let index = 0; index < PARTS_PER_LINE; index++) {
        addScaled(slopeOf(partOf(half, index)), LINE_SLOPES + half * PLAYER_BYTES, 1, FEATURES);
      }
    }
  }
}

function setKeys(reach: i32, stones: usize, stoneCount: i32): void {
  memory.copy(CELL_KEYS, EMPTY_KEYS, CELLS * 16);
  for (let index = 0; index < stoneCount; index++) {
    const cell = load<u16>(stones + index * 2) as i32;
    store<i32>(cell * 16, -2 * KEYS, CELL_KEYS);
    for (let direction = 0; direction < 4; direction++) {
      const step = stepIn(direction);
      for (let steps = -reach; steps <= reach; steps++) {
        const key = CELL_KEYS + (cell - steps * step) * 16 + direction * 4;
        store<i32>(key, load<i32>(key) + keyDigit(index & 1, steps));
      }
    }
  }
}

function activate(cell: i32): void {
  store<i32>(ACTIVE + 4 * activeCount++, cell);
  const features = featuresAt(cell, 0);
  const a = featuresOfLine(lineAt(cell, 0));
  const b = featuresOfLine(lineAt(cell, 1));
  const c = featuresOfLine(lineAt(cell, 2));
  const d = featuresOfLine(lineAt(cell, 3));
  for (let at = 0; at < BOTH_BYTES; at += 16) {
    const sum = f32x4.add(
      f32x4.add(v128.load(a + at), v128.load(b + at)),
      f32x4.add(v128.load(c + at), v128.load(d + at)),
    );
    const rectified = f32x4.pmax(sum, f32x4.splat(0));
    v128.store(features + at, rectified);
    v128.store(slopesOfFeatures(features) + at, f32x4.splat(0));
    addTo(SUMS + at, rectified);
  }
}

function featuresOfLine(line: i32): usize {
  if (!load<bool>(line, IS_MET)) meet(line);
  return LINE_FEATURES + line * BOTH_BYTES;
}

function meet(line: i32): void {
  store<bool>(line, true, IS_MET);
  clear(LINE_FEATURES + line * BOTH_BYTES);
  clear(LINE_SLOPES + line * BOTH_BYTES);
  for (let half = 2 * line; half < 2 * line + 2; half++) {
    for (let index = 0; index < PARTS_PER_LINE; index++) {
      addScaled(LINE_FEATURES + half * PLAYER_BYTES, partOf(half, index), 1, FEATURES);
    }
  }
}

function partOf(half: i32, index: i32): usize {
  return weightAt((load<u16>(LINE_PARTS + (half * PARTS_PER_LINE + index) * 2) as i32) * FEATURES);
}

function activeCell(index: i32): i32 {
  return load<i32>(ACTIVE + index * 4);
}

function clear(features: usize): void {
  for (let at = 0; at < BOTH_BYTES; at += 16) v128.store(features + at, f32x4.splat(0));
}
