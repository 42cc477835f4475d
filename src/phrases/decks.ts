import {
  MAX_BYTES,
  MAX_CELLS,
  MAX_PAIRS,
  MAX_TEXT_BYTES,
  MAX_TEXT_LENGTH,
  MEGABYTE,
} from '../formats/decks/limits.ts';
import type { Problem } from '../formats/decks/problem.ts';
import type { ProblemContext } from '../locales/en/deck-problems.ts';
import type { Texts } from '../locales/texts.ts';

/** Puts a refusal or a warning into whole sentences. */
export function describeDeckProblem(problem: Problem, texts: Texts['deckProblems']): string {
  // TypeScript cannot see that each code's wording gets a problem of that code.
  const word = texts[problem.code] as (problem: Problem, context: ProblemContext) => string;
  return word(problem, {
    maxPairs: MAX_PAIRS,
    maxMb: MAX_BYTES / MEGABYTE,
    maxTextMb: MAX_TEXT_BYTES / MEGABYTE,
    maxCells: MAX_CELLS,
    maxTextLength: MAX_TEXT_LENGTH,
    describe: (other) => describeDeckProblem(other, texts),
  });
}
