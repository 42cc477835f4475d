// Perfect play between two. `pairs` and `known` describe a table as in `odds.ts`.
import { oddsAt, tabulated, type Valuation } from './odds.ts';

/** How many new cards a turn shows when the first finds no twin. With none, the turn is a pass. */
type NewCards = 0 | 1 | 2;

/** The margin in pairs that the player to move can expect (Zwick and Paterson, 1993). */
export const expectedLead: Valuation = tabulated((pairs, known) =>
  leadAfter(bestTurn(pairs, known, true), pairs, known),
);

/** The turn that gives the best margin against a perfect opponent. Ties go to the livelier one. */
export function bestTurn(pairs: number, known: number, mayPass: boolean): NewCards {
  const turns: NewCards[] = [2];
  if (known >= 1) turns.push(1);
  if (known >= 2 && mayPass) turns.push(0);
  const lead = (turn: NewCards): number => leadAfter(turn, pairs, known);
  return turns.reduce((best, turn) => (lead(turn) > lead(best) + 1e-12 ? turn : best));
}

function leadAfter(turn: NewCards, pairs: number, known: number): number {
  // If passing is best for one player it is best for the other, and nobody scores again.
  if (turn === 0) return 0;
  const odds = oddsAt(pairs, known);
  const found = odds.firstKnown * (1 + expectedLead(pairs - 1, known - 1));
  if (turn === 1) return found - (1 - odds.firstKnown) * expectedLead(pairs, known + 1);
  return (
    found +
    (odds.lucky - odds.secondKnown) * (1 + expectedLead(pairs - 1, known)) -
    odds.bothNew * expectedLead(pairs, known + 2)
  );
}
