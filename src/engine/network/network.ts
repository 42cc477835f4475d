import { CELL_BITS, CELLS, WALL } from '../cells.ts';
import type { FastBoard } from '../fast-board.ts';
import { KEY_DIGITS } from '../line-keys.ts';
import type { CreateModel, Model } from '../model.ts';
import { dangerIn, OFFSET_KINDS, theirFocus } from '../move-context.ts';
import { NETWORK_PRUNING } from '../pruning.ts';
import { scoreOfLogit } from '../scores.ts';
import { MAX_STONES } from '../side.ts';
import { FIRST_LAYER, UNIT } from './layout.ts';
import { headFor, linesOf } from './lines.ts';
import { WASM } from './wasm.ts';
import { WEIGHTS } from './weights.ts';

type Table = 'WEIGHTS' | 'LAYERS' | 'LINE_BY_KEY' | 'LINE_PARTS' | 'LINE_GATES' | 'KEY_DIGITS';

/** What assembly/kernels.ts exports. A table's value is its address. */
interface Kernels extends Record<Table, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  start(lineCount: number, reach: number): void;
  addCell(cell: number, ...keys: number[]): void;
  place(cell: number, colour: number): void;
  keep(stones: number): void;
  estimate(toMove: number, head: number): number;
  plan(toMove: number, head: number, danger: number): void;
  rate(cell: number, ourOffset: number, theirOffset: number): number;
}

/** The part of WebAssembly that is used here. The shared code is checked without the DOM's types. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Kernels };
};

let compiled: object | undefined;

/**
 * Nothing where the host has no WebAssembly, has no SIMD, or forbids compiling. The models that it
 * creates share their memory, so only the latest one works.
 */
export function loadNetwork(weights: readonly number[] = WEIGHTS): CreateModel | undefined {
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(WASM));
    const kernels = new WebAssembly.Instance(compiled).exports;
    loadWeights(kernels, weights);
    return (board) => new Network(board, kernels);
  } catch {
    return undefined;
  }
}

function loadWeights(kernels: Kernels, weights: readonly number[]): void {
  const { buffer } = kernels.memory;
  const layers = weights.slice(FIRST_LAYER).map((weight) => weight / UNIT);
  new Int16Array(buffer, kernels.WEIGHTS.value).set(weights);
  new Float32Array(buffer, kernels.LAYERS.value).set(layers);
  KEY_DIGITS.forEach((digits, colour) => {
    new Int32Array(buffer, kernels.KEY_DIGITS.value).set(digits, 16 * colour);
  });
}

/** The large model. The kernels keep their own stones, which follow the board's only when asked. */
class Network implements Model {
  readonly pruning = NETWORK_PRUNING;
  /** By the colour to move. */
  private readonly heads: readonly number[];
  private stoneCount = 0;
  private readonly hashAt = new Int32Array(MAX_STONES + 1);

  constructor(
    private readonly board: FastBoard,
    private readonly kernels: Kernels,
  ) {
    this.heads = [headFor(board.rule, 0), headFor(board.rule, 1)];
    const { buffer } = kernels.memory;
    const lines = linesOf(board.rule);
    new Uint16Array(buffer, kernels.LINE_BY_KEY.value).set(lines.byKey);
    new Uint16Array(buffer, kernels.LINE_PARTS.value).set(lines.parts);
    new Uint16Array(buffer, kernels.LINE_GATES.value).set(lines.gates);
    kernels.start(lines.count, board.reach);
    for (let cell = 0; cell < CELLS; cell++) {
      if (board.stones[cell] !== WALL) kernels.addCell(cell, ...board.emptyKeysAt(cell));
    }
  }

  estimate(): number {
    const { toMove } = this.board;
    this.followBoard();
    return scoreOfLogit(this.kernels.estimate(toMove, this.heads[toMove]!));
  }

  rate(list: Int32Array, count: number): void {
    const { board, kernels } = this;
    const fromOurLast = CELLS - board.recent(2);
    const fromTheirLast = CELLS - theirFocus(board);
    this.followBoard();
    kernels.plan(board.toMove, this.heads[board.toMove]!, dangerIn(board));
    for (let index = 0; index < count; index++) {
      const cell = list[index]!;
      const ourOffset = OFFSET_KINDS[fromOurLast + cell]!;
      const rating = kernels.rate(cell, ourOffset, OFFSET_KINDS[fromTheirLast + cell]!);
      list[index] = (rating << CELL_BITS) | cell;
    }
  }

  private followBoard(): void {
    const { board, kernels, hashAt } = this;
    let shared = Math.min(this.stoneCount, board.stoneCount);
    while (shared > 0 && hashAt[shared] !== board.lowHashAt[shared]) shared--;
    kernels.keep(shared);
    for (let stones = shared + 1; stones <= board.stoneCount; stones++) {
      const cell = board.recent(board.stoneCount + 1 - stones);
      kernels.place(cell, board.stones[cell]!);
      hashAt[stones] = board.lowHashAt[stones]!;
    }
    this.stoneCount = board.stoneCount;
  }
}
