import type { ExplorerDevice } from '../../../../client/study/index.ts';
import { err } from '../../../../core/result.ts';
import type { Shelves } from '../../../../formats/explorer/shelves.ts';

let lookups: Worker | undefined;
/** The calls that the worker has yet to answer, in order. `null` is a failure. */
const waiting: ((reply: { value: never } | null) => void)[] = [];

function rest(): void {
  lookups?.terminate();
  lookups = undefined;
  for (const answer of waiting.splice(0)) answer(null);
}

function call<Value>(name: keyof Shelves, ...details: unknown[]): Promise<Value> {
  lookups ??= new Worker(new URL('./lookup-worker.ts', import.meta.url), { type: 'module' });
  lookups.onmessage = ({ data }) => waiting.shift()?.(data);
  lookups.onerror = (event) => {
    event.preventDefault();
    rest();
  };
  lookups.postMessage([name, details]);
  return new Promise((resolve, reject) =>
    waiting.push((reply) => (reply ? resolve(reply.value) : reject(new Error(`${name} failed`)))),
  );
}

export const explorer: ExplorerDevice = {
  lookUp: (lookup) => call('lookUp', lookup),
  playedIds: () => call('playedIds'),
  changePlayed: (change) => call('changePlayed', change),
  rest,
  // A worker for each change gives its memory back at once, and ending it is how to cancel.
  changeFiles(change, { onProgress, onDone }) {
    const worker = new Worker(new URL('./files-worker.ts', import.meta.url), { type: 'module' });
    const end = (): void => {
      worker.onmessage = null;
      worker.terminate();
    };
    worker.onmessage = ({ data }) => {
      if (data.progress) return onProgress(data.progress);
      end();
      onDone(data.outcome);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end();
      onDone(err('failed'));
    };
    worker.postMessage(change);
    return end;
  },
};
