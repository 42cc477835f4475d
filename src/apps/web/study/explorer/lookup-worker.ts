import { Shelves } from '../../../../formats/explorer/shelves.ts';
import { indexStore } from './store.ts';

const shelves = new Shelves(indexStore);
/** Calls are answered in turn, so that two never read the same index side by side. */
let queue: Promise<unknown> = Promise.resolve();

addEventListener(
  'message',
  ({ data: [name, details] }: MessageEvent<[keyof Shelves, unknown[]]>) => {
    queue = queue
      .then(() => Reflect.apply(shelves[name], shelves, details))
      .then(
        (value) => postMessage({ value }),
        () => postMessage(null),
      );
  },
);
