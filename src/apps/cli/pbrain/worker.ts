import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { Session } from './session.ts';

export interface NumberedLine {
  readonly number: number;
  readonly text: string;
}

const { version }: { version: string } = createRequire(import.meta.url)('pairfive/package.json');
const lastStopLine: Int32Array = workerData;
let currentLine = 0;

const session = new Session({
  version,
  say: (reply) => parentPort?.postMessage(reply),
  now: () => performance.now(),
  random: Math.random,
  // A stop applies only to the commands that came before it.
  shouldStop: () => Atomics.load(lastStopLine, 0) > currentLine,
});

parentPort?.on('message', (line: NumberedLine | null) => {
  if (!line) return parentPort?.close();
  currentLine = line.number;
  session.hear(line.text);
});
