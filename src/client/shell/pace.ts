import type { Pace } from '../../core/pace.ts';
import type { Clock } from './host.ts';

/** How long the page may be kept from drawing and from taking taps. */
const SLICE_MS = 25;

/** Works in slices. After each, `onProgress` is given the share of the values that is done. */
export function pacer(clock: Clock, onProgress: (share: number) => void, sliceMs = SLICE_MS): Pace {
  return async (values, work) => {
    let sliceStart = clock.now();
    for (const [place, value] of values.entries()) {
      await work(value);
      if (clock.now() - sliceStart < sliceMs) continue;
      onProgress((place + 1) / values.length);
      await new Promise<void>((resolve) => clock.after(0, resolve));
      sliceStart = clock.now();
    }
  };
}
