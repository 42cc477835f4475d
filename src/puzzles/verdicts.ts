/**
 * After these the solver goes on. `unsure` means that the search ran out of time, or beat every
 * defence that it tried. `gainsTime` is a defender's four, and `found` one of several forbidden points.
 */
export const GOING_ON = ['winning', 'unsure', 'gainsTime', 'found'] as const;
/** `loses` is proven, and `noWin` means that a full search found no win after the reply. */
export const WRONG = ['loses', 'noWin', 'noThreat', 'notFive', 'allowed'] as const;

export type Verdict = 'won' | (typeof GOING_ON | typeof WRONG)[number];

export interface Turn<Verdicts = Verdict> {
  /** The solver's move, and then the reply. After a move that loses, the whole win follows. */
  readonly moves: readonly string[];
  readonly verdict: Verdicts;
}
