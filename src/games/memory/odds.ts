// What perfect memory is worth. A table is `pairs` unmatched pairs, all different, of which `known`
// have had exactly one card seen. A pair with both cards seen is simply taken, so never waits.

/** The chances, of turning one new card and then another, that both recurrences share. */
interface Odds {
  /** The first new card is the twin of a known one. */
  readonly firstKnown: number;
  /** Failing that, the second new card is the twin of the first, of a known card, or of neither. */
  readonly lucky: number;
  readonly secondKnown: number;
  readonly bothNew: number;
}

export type Valuation = (pairs: number, known: number) => number;

export function oddsAt(pairs: number, known: number): Odds {
  const unseen = 2 * pairs - known;
  const firstKnown = known / unseen;
  const each = known === pairs ? 0 : (1 - firstKnown) / (unseen - 1);
  const bothNew = each * 2 * (pairs - known - 1);
  return { firstKnown, lucky: each, secondKnown: each * known, bothNew };
}

/** An empty table is worth nothing, and one that cannot exist is only ever weighted by zero. */
export function tabulated(value: Valuation): Valuation {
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
