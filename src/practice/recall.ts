import type { Mark } from './quiz.ts';

/** How well a word was known. Choosing it among others shows less than typing it. */
export const RECALLS = ['missed', 'recognised', 'recalled'] as const;
export type Recall = (typeof RECALLS)[number];

/** A wrong article or accent has still to be learnt, so it is a miss. */
export function recallOf({ kind, verdict }: Mark): Recall {
  if (verdict !== 'right') return 'missed';
  return kind === 'type' ? 'recalled' : 'recognised';
}
