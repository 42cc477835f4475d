import type shell from './en/shell.ts';

/**
 * The words of one language, by file. Each English file adds its own entry to this interface, and
 * the other languages are checked against it. `memoryOptions` is the file `memory-options.ts`.
 */
export interface Texts {
  shell: typeof shell;
}

export type TextFile = keyof Texts;
