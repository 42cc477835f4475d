/** A row of a word list or a sheet. */
export interface Row {
  /** The line where it starts, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}
