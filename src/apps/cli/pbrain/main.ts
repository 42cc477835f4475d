#!/usr/bin/env node
import { Worker } from 'node:worker_threads';
import { linesOf } from '../lines.ts';
import type { NumberedLine } from './worker.ts';

// The session runs in a worker, so that this thread can hear `yxstop` and `END` during a search.

/** Room for a long path in `INFO folder`. */
const MAX_LINE_LENGTH = 5_000;
/** A script that pipes in its commands and `END` together still gets its quick replies. */
const END_GRACE_MS = 500;

const lastStopLine = new Int32Array(new SharedArrayBuffer(4));
const worker = new Worker(new URL('./worker.js', import.meta.url), {
  workerData: lastStopLine,
  resourceLimits: { maxYoungGenerationSizeMb: 2 },
});
worker.on('message', (reply: string) => process.stdout.write(`${reply}\n`));
worker.on('exit', (code) => process.stdout.write('', () => process.exit(code)));
process.stdout.on('error', () => process.exit());

let number = 0;
for await (const text of linesOf(process.stdin.setEncoding('utf8'), MAX_LINE_LENGTH)) {
  const command = text.trim().toLowerCase();
  if (command === 'end') {
    setTimeout(() => process.exit(), END_GRACE_MS);
    break;
  }
  number++;
  if (command === 'yxstop') Atomics.store(lastStopLine, 0, number);
  worker.postMessage({ number, text } satisfies NumberedLine);
}
worker.postMessage(null);
