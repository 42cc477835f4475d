import { setImmediate as nextTurn } from 'node:timers/promises';

/** A move takes a few turns of the event loop, and may wait this long in each. */
const SLICE_MS = 0.5;

/** Long work, which yields wherever it can be interrupted. */
export type Steps<Value = void> = Generator<void, Value, void>;

export function runAll(steps: Steps): void {
  while (!steps.next().done);
}

/** Takes steps for one slice of time, and gives whether that finished the work. */
export function runSlice(steps: Steps): boolean {
  const endsAt = performance.now() + SLICE_MS;
  while (!steps.next().done) if (performance.now() >= endsAt) return false;
  return true;
}

/** Runs long work in the background. All of it together gets one slice in each turn of the event loop. */
export class TimeSlicer {
  private lastTurn: Promise<void> = Promise.resolve();

  async run(steps: Steps): Promise<void> {
    do {
      this.lastTurn = this.lastTurn.then(() => nextTurn());
      await this.lastTurn;
    } while (!runSlice(steps));
  }
}
