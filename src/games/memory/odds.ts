// What perfect memory is worth. A table is `pairs` unmatched pairs, all different, of which `known`
// have had exactly one card seen. A pair with both cards seen is simply taken, so never waits.

/** How many new cards a turn shows when the first finds no twin. With none, the turn is a pass. */
export type NewCards = 0 | 1 | 2;

/** The chances, of turning one new card and then another, that both recurrences share. */
interface Odds {
  /** The first new card is the twin of a known one. */
  readonly firstKnown: number;
  /** Failing that, the second new card is the twin of the first, of a known card, or of neither. */
  readonly lucky: number;
  readonly secondKnown: number;
  readonly bothNew: number;
}

type Valuation = (pairs: number, known: number) => number;

function oddsAt(pairs: number, known: number): Odds {
  const unseen = 2 * pairs - known;
  const firstKnown = known / unseen;
  const each = known === pairs ? 0 : (1 - firstKnown) / (unseen - 1);
  const bothNew = each * 2 * (pairs - known - 1);
  return { firstKnown, lucky: each, secondKnown: each * known, bothNew };
}

/** An empty table is worth nothing, and one that cannot exist is only ever weighted by zero. */
function tabulated(value: Valuation): Valuation {
  const table = new Map<string, number>();
  return (pairs, known) => {
    if (pairs === 0 || known < 0 || known > pairs) return 0;
    const key = `${pairs} ${known}`;
    const result = table.get(key) ?? value(pairs, known);
    table.set(key, result);
    return result;
  };
}

const turnsLeft: Valuation = tabulated((pairs, known) => {
  const odds = oddsAt(pairs, known);
  return (
    1 +
    odds.firstKnown * turnsLeft(pairs - 1, known - 1) +
    odds.lucky * turnsLeft(pairs - 1, known) +
    odds.secondKnown * (1 + turnsLeft(pairs - 1, known)) +
    odds.bothNew * turnsLeft(pairs, known + 2)
  );
});

/** The average number of attempts in which perfect memory clears `pairs` different pairs. */
export function par(pairs: number): number {
  return turnsLeft(pairs, 0);
}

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
