import { KEY_DIGITS } from '../line-keys.ts';
import { OFFSET_KINDS } from '../move-context.ts';
import { FIRST_LAYER, UNIT } from './layout.ts';
import { WASM } from './wasm.ts';

type LineTable = 'LINE_BY_KEY' | 'LINE_THREATS' | 'LINE_PARTS' | 'LINE_GATES';
type Table = LineTable | 'WEIGHTS' | 'LAYERS' | 'KEY_DIGITS' | 'OFFSET_KINDS' | 'CHANGES' | 'LIST';

/** What assembly/kernels.ts exports. A table's value is its address. */
export interface Kernels extends Record<Table, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  start(lineCount: number, reach: number): void;
  addCell(cell: number, ...keys: number[]): void;
  place(cell: number, colour: number): number;
  lift(): void;
  keyAt(cell: number, direction: number): number;
  estimate(toMove: number, head: number): number;
  plan(toMove: number, head: number, danger: number): void;
  rate(count: number, ourLast: number, theirFocus: number): void;
}

/** The part of WebAssembly that is used here. The shared code is checked without the DOM's types. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Kernels };
};

let compiled: object | undefined;

/** Nothing where the host has no WebAssembly, has no SIMD, or forbids compiling. */
export function loadKernels(weights: readonly number[]): Kernels | undefined {
  let kernels: Kernels;
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(WASM));
    kernels = new WebAssembly.Instance(compiled).exports;
  } catch {
    return undefined;
  }
  const { buffer } = kernels.memory;
  const layers = weights.slice(FIRST_LAYER).map((weight) => weight / UNIT);
  new Int16Array(buffer, kernels.WEIGHTS.value).set(weights);
  new Float32Array(buffer, kernels.LAYERS.value).set(layers);
  new Uint8Array(buffer, kernels.OFFSET_KINDS.value).set(OFFSET_KINDS);
  KEY_DIGITS.forEach((digits, colour) => {
    new Int32Array(buffer, kernels.KEY_DIGITS.value).set(digits, 16 * colour);
  });
  return kernels;
}
