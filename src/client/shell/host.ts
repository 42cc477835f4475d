import type { Random } from '../../core/random.ts';

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

/** Either call may throw: storage can be full or blocked. */
export interface Storage {
  read(key: string): string | null;
  write(key: string, text: string): void;
}

/** A moment worth a sound or a vibration. */
export type Cue = 'stone' | 'flip' | 'match' | 'miss' | 'refusal' | 'end';

/** All that a front end lends to the presenters. */
export interface Host {
  readonly clock: Clock;
  readonly random: Random;
  readonly storage: Storage;
  /** Language tags such as `zh-CN`, the user's favourite first. */
  readonly languages: readonly string[];
  signal(cue: Cue): void;
}
