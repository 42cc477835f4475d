import { CELLS } from '../cells.ts';
import type { CreateModel, Model } from '../model.ts';
import { dangerIn, theirFocus } from '../move-context.ts';
import { NETWORK_PRUNING } from '../pruning.ts';
import { scoreOfLogit } from '../scores.ts';
import { KernelBoard } from './kernel-board.ts';
import { headFor } from './lines.ts';
import { type Kernels, loadKernels } from './load-kernels.ts';
import { WEIGHTS } from './weights.ts';

/** Nothing where the host cannot run it. Its models share their memory, so only the latest works. */
export function loadNetwork(weights: readonly number[] = WEIGHTS): CreateModel | undefined {
  const kernels = loadKernels(weights);
  return kernels && ((rule, size) => new Network(new KernelBoard(rule, size, kernels), kernels));
}

/** The large model, which sees where each cell's lines lie. */
class Network implements Model {
  readonly pruning = NETWORK_PRUNING;
  /** By the colour to move. */
  private readonly heads: readonly number[];
  /** The list of moves in the kernels' memory. */
  private readonly shared: Int32Array;

  constructor(
    readonly board: KernelBoard,
    private readonly kernels: Kernels,
  ) {
    this.heads = [headFor(board.rule, 0), headFor(board.rule, 1)];
    this.shared = new Int32Array(kernels.memory.buffer, kernels.LIST.value, CELLS);
  }

  estimate(): number {
    const { toMove } = this.board;
    return scoreOfLogit(this.kernels.estimate(toMove, this.heads[toMove]!));
  }

  rate(list: Int32Array, count: number): void {
    const { board, kernels, shared } = this;
    for (let index = 0; index < count; index++) shared[index] = list[index]!;
    kernels.plan(board.toMove, this.heads[board.toMove]!, dangerIn(board));
    kernels.rate(count, board.recent(2), theirFocus(board));
    for (let index = 0; index < count; index++) list[index] = shared[index]!;
  }
}
