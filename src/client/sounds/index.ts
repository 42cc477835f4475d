import type { Cue } from '../shell/host.ts';

export interface Sound {
  /** In hertz, one after another. */
  readonly notes: readonly number[];
  readonly seconds: number;
  readonly volume: number;
}

// Synthesised, so that there is nothing to download.
export const SOUNDS: Readonly<Record<Cue, Sound>> = {
  stone: { notes: [420], seconds: 0.07, volume: 0.3 },
  flip: { notes: [620], seconds: 0.05, volume: 0.1 },
  match: { notes: [659, 880], seconds: 0.3, volume: 0.1 },
  miss: { notes: [392], seconds: 0.09, volume: 0.1 },
  refusal: { notes: [196, 165], seconds: 0.14, volume: 0.16 },
  end: { notes: [523, 659, 784, 1047], seconds: 0.5, volume: 0.1 },
};

export const NOTE_GAP_SECONDS = 0.09;
