import { CELLS, WALL } from '../../../src/engine/cells.ts';
import { FastBoard } from '../../../src/engine/fast-board.ts';
import { KEY_DIGITS } from '../../../src/engine/line-keys.ts';
import { OFFSET_KINDS } from '../../../src/engine/move-context.ts';
import { KEYS, PARTS_PER_LINE, UNIT, WEIGHT_COUNT } from '../../../src/engine/network/layout.ts';
import { linesOf } from '../../../src/engine/network/lines.ts';
import { RULE_NAMES } from '../../../src/games/gomoku/rules.ts';
import { GAME_SIZE } from '../games.ts';
import type { Sample } from './samples.ts';

type Table =
  | 'SAMPLE'
  | 'VALUES'
  | 'RATES'
  | 'ROUNDED'
  | 'EMPTY_KEYS'
  | 'KEY_DIGITS'
  | 'OFFSET_KINDS'
  | 'LINE_BY_KEY'
  | 'LINE_PARTS'
  | 'LINE_GATES';

/** What assembly/trainer.ts exports. A table's value is its address. */
interface Exports extends Record<Table | 'chanceLoss' | 'moveLoss', { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  learn(chanceWeight: number, moveWeight: number): void;
  endBatch(): void;
  stepWeights(rate: number, warmth: number, floor: number, decay: number): void;
}

export interface Losses {
  readonly chances: number;
  readonly moves: number;
}

export const TRAINER_SOURCE = 'scripts/engine/network/assembly/trainer.ts';

/** What the loss on moves counts for, beside the loss on chances. */
const MOVE_WEIGHT = 0.15;
/** Keeps a rare weight from full steps. */
const SLOPE_FLOOR = 0.01;
/** Each step shrinks every weight by this share of the rate. */
const DECAY = 0.02;

/** Holds a network's weights in floating point, and improves them a batch at a time. */
export class Trainer {
  private readonly wasm: Exports;
  private readonly sample: Uint16Array;
  private steps = 0;

  /** `rates` has each weight's share of the learning rate. */
  constructor(code: Uint8Array<ArrayBuffer>, values: ArrayLike<number>, rates: ArrayLike<number>) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
    this.wasm = exports as unknown as Exports;
    const { buffer } = this.wasm.memory;
    this.sample = new Uint16Array(buffer, this.wasm.SAMPLE.value, CELLS);
    new Float32Array(buffer, this.wasm.VALUES.value).set(values);
    new Float32Array(buffer, this.wasm.RATES.value).set(rates);
    describeBoard(this.wasm);
    describeLines(this.wasm);
    // A step of no length rounds the first values.
    this.wasm.stepWeights(0, 1, SLOPE_FLOOR, DECAY);
  }

  /** As the engine stores them. */
  get weights(): number[] {
    const rounded = new Float32Array(
      this.wasm.memory.buffer,
      this.wasm.ROUNDED.value,
      WEIGHT_COUNT,
    );
    return Array.from(rounded, (weight) => (weight * UNIT) | 0);
  }

  learn(batch: readonly Sample[], rate: number): void {
    for (const sample of batch) {
      this.sample.set(sample);
      this.wasm.learn(1, MOVE_WEIGHT);
    }
    this.wasm.endBatch();
    this.wasm.stepWeights(rate, 1 - 0.995 ** ++this.steps, SLOPE_FLOOR, DECAY);
  }

  /** The mean cross-entropies, from which nothing is learnt. */
  measure(samples: readonly Sample[]): Losses {
    let [chances, moves] = [0, 0];
    for (const sample of samples) {
      this.sample.set(sample);
      this.wasm.learn(0, 0);
      chances += this.wasm.chanceLoss.value / samples.length;
      moves += this.wasm.moveLoss.value / samples.length;
    }
    return { chances, moves };
  }
}

function describeBoard(wasm: Exports): void {
  const { buffer } = wasm.memory;
  new Uint8Array(buffer, wasm.OFFSET_KINDS.value).set(OFFSET_KINDS);
  KEY_DIGITS.forEach((digits, colour) => {
    new Int32Array(buffer, wasm.KEY_DIGITS.value).set(digits, 16 * colour);
  });
  const board = new FastBoard('freestyle', GAME_SIZE);
  const keys = new Int32Array(buffer, wasm.EMPTY_KEYS.value, 4 * CELLS).fill(-1);
  for (let cell = 0; cell < CELLS; cell++) {
    if (board.stones[cell] !== WALL) keys.set(board.emptyKeysAt(cell), 4 * cell);
  }
}

function describeLines(wasm: Exports): void {
  const table = (name: Table): Uint16Array => new Uint16Array(wasm.memory.buffer, wasm[name].value);
  let first = 0;
  RULE_NAMES.forEach((rule, index) => {
    const { count, byKey, parts, gates } = linesOf(rule);
    const renumbered = byKey.map((line) => first + line);
    table('LINE_BY_KEY').set(renumbered, index * KEYS);
    table('LINE_PARTS').set(parts, first * 2 * PARTS_PER_LINE);
    table('LINE_GATES').set(gates, first * 4);
    first += count;
  });
}
