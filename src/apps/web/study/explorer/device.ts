import type { ExplorerDevice } from '../../../../client/study/index.ts';
import type { FilesReading } from '../../../../formats/explorer/game-files.ts';
import type { Reply } from './answer-calls.ts';

/** The page's end of `answerCalls`. Its worker starts with the first call. */
class WorkerCalls {
  private worker: Worker | undefined;
  /** The calls that have yet to be answered, in order. */
  private readonly waiting: ((reply: Reply) => void)[] = [];

  constructor(private readonly start: () => Worker) {}

  call<Value>(
    name: string,
    details: unknown[],
    onProgress?: (...figures: number[]) => void,
    transfer: Transferable[] = [],
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.onmessage = ({ data }) => this.waiting[0]?.(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.end();
      };
      this.worker.postMessage([name, details], transfer);
      this.waiting.push((reply) => {
        if (reply && 'progress' in reply) return onProgress?.(...reply.progress);
        this.waiting.shift();
        return reply ? resolve(reply.value) : reject(new Error(`${name} has failed.`));
      });
    });
  }

  end(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    while (this.waiting.length > 0) this.waiting[0]?.(null);
  }
}

const files = new WorkerCalls(
  () => new Worker(new URL('./files-worker.ts', import.meta.url), { type: 'module' }),
);
const shelves = new WorkerCalls(
  () => new Worker(new URL('./shelves-worker.ts', import.meta.url), { type: 'module' }),
);

export const explorer: ExplorerDevice = {
  lookUp: (lookup) => shelves.call('lookUp', [lookup]),
  playedIds: () => shelves.call('playedIds', []),
  change(shelf, change, onProgress) {
    const buffers = change.add.flatMap(({ pages }) => pages.map(({ buffer }) => buffer));
    return shelves.call('change', [shelf, change], onProgress, buffers);
  },
  async readFiles(chosen, onProgress) {
    const reading = await files.call<FilesReading>('readFiles', [chosen], onProgress);
    // The files' text is given back before the index takes its room.
    files.end();
    return reading;
  },
  rest() {
    files.end();
    shelves.end();
  },
};

// Safari freezes a worker's transaction with its page, and the next page would wait for it.
addEventListener('pagehide', explorer.rest);
