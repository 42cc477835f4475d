import type { Random } from '../../core/random.ts';
import type { Language } from '../../locales/languages.ts';
import type { ItemStore } from './item.ts';
import type { Route } from './route.ts';

export type Cancel = () => void;

export interface Clock {
  /** In milliseconds. It never jumps, so it may fall behind the calendar while a device sleeps. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

/** Synchronous storage for small things. Any call may throw: storage can be full or blocked. */
export interface Storage {
  read(key: string): string | null;
  write(key: string, text: string): void;
  remove(key: string): void;
  /** Where there are tabs, tells when another one has written. */
  subscribe?(listener: () => void): Cancel;
}

/** A moment worth a sound or a vibration. */
export type Cue = 'stone' | 'flip' | 'match' | 'miss' | 'refusal' | 'end';

/**
 * With `replace`, going back skips the present page. `rewrite` changes only the address that a
 * reload would open, and the page is not entered again.
 */
export type NavigationMode = 'push' | 'replace' | 'rewrite';

/** What every page needs from a front end. What only one page needs is handed to that page. */
export interface Host {
  readonly clock: Clock;
  readonly random: Random;
  readonly storage: Storage;
  /** The calendar's time, in milliseconds since 1970. */
  date(): number;
  /** An id that no tab or device has made before. */
  newId(): string;
  /** Loads `client/storage`, and opens it on the platform's database. */
  openStore(): Promise<ItemStore>;
  /** Language tags such as `zh-CN`, the user's favourite first. */
  readonly languages: readonly string[];
  /** The window's size in CSS pixels. The front end draws again when it changes. */
  viewport?(): { readonly width: number; readonly height: number };
  /** How `signal` makes a cue felt. */
  readonly signals: 'sound' | 'vibration';
  signal(cue: Cue): void;
  /** Imports `locales/LANGUAGE/FILE.ts`. */
  importTexts(language: Language, file: string): Promise<{ readonly default: unknown }>;
  navigate(route: Route, mode: NavigationMode): void;
  /** The address under which someone else can open a route. Absent in the one file. */
  linkTo?(route: Route): string;
  /**
   * Present in `pairfive.html`, which loads the words `oneFile` before its first page. With
   * `isKeptByPath`, the browser starts a new library when the file is moved or renamed.
   */
  readonly oneFile?: { readonly isKeptByPath: boolean };
  /** Absent where there is no clipboard, as over plain HTTP. */
  readonly copy?: (text: string) => Promise<unknown>;
  /** Starts the front end again, at the same address. Absent where no part can fail to load. */
  reload?(): void;
}
