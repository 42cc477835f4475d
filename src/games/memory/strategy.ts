import { at, range } from '../../core/list.ts';
import { pick, type Random } from '../../core/random.ts';
import { type Card, matches } from './cards.ts';
import type { MemoryView } from './game.ts';
import type { Level } from './presets.ts';
import { bestTurn } from './tactics.ts';

/** `span` is how many of the latest flips it remembers. A tactician also hides cards from a rival. */
const LEVELS: Readonly<Record<Level, { span: number; tactician: boolean }>> = {
  forgetful: { span: 3, tactician: false },
  attentive: { span: 8, tactician: false },
  perfect: { span: Number.POSITIVE_INFINITY, tactician: false },
  optimal: { span: Number.POSITIVE_INFINITY, tactician: true },
};

/** A card that was turned for all to see. Sightings are all that a computer player knows. */
export interface Sighting {
  readonly index: number;
  readonly card: Card;
}

export function lastSighting({ lastTurned, places }: MemoryView): Sighting[] {
  const card = lastTurned === null ? null : at(places, lastTurned).card;
  return lastTurned !== null && card ? [{ index: lastTurned, card }] : [];
}

/** The next card to turn, given every flip so far. */
export function chooseCard(
  level: Level,
  view: MemoryView,
  sightings: readonly Sighting[],
  random: Random,
): number {
  const { span, tactician } = LEVELS[level];
  const first = view.open.length === 1 ? at(sightings, sightings.length - 1) : null;
  const earlier = first ? sightings.slice(0, -1) : sightings;
  const closed = range(view.places.length).filter(
    (index) => at(view.places, index).owner === null && index !== first?.index,
  );
  const recalled = new Map(earlier.slice(-span).map((seen) => [seen.index, seen]));
  const known = Array.from(recalled.values()).filter(({ index }) => closed.includes(index));

  const partnerOf = (seen: Sighting): Sighting | undefined =>
    known.find((other) => other !== seen && matches(seen.card, other.card));
  const sure = first ? partnerOf(first) : known.find(partnerOf);
  if (sure) return sure.index;

  const pairs = Math.ceil(closed.length / 2);
  const holdsBack = (): boolean =>
    first
      ? recalled.has(first.index) || bestTurn(pairs, known.length, false) === 1
      : bestTurn(pairs, known.length, lastTurnMadeProgress(view, earlier)) === 0;
  // The odds are those of a game for two.
  if (tactician && view.won.length === 2 && holdsBack()) return pick(known, random).index;
  const unknown = closed.filter((index) => !recalled.has(index));
  return pick(unknown, random);
}

/** Two perfect players could pass for ever, so the computer never answers a pass with a pass. */
function lastTurnMadeProgress(view: MemoryView, sightings: readonly Sighting[]): boolean {
  const seenBefore = new Set(sightings.slice(0, -2).map(({ index }) => index));
  return sightings
    .slice(-2)
    .some(({ index }) => !seenBefore.has(index) || at(view.places, index).owner !== null);
}
