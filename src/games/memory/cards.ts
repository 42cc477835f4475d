import { type Random, shuffled } from '../../core/random.ts';

export interface Card {
  /** What it shows. Cards that look the same have the same face. */
  readonly face: string;
  /** What it matches. Several pairs on one board may share this. */
  readonly pair: string;
  /** Where a pair's two cards differ, such as picture and word, an `a` matches only a `b`. */
  readonly side?: 'a' | 'b';
}

export type Pair = readonly [Card, Card];

export function twins(face: string): Pair {
  return [
    { face, pair: face },
    { face, pair: face },
  ];
}

export function matches(one: Card, other: Card): boolean {
  if (one.pair !== other.pair) return false;
  return one.side && other.side ? one.side !== other.side : one.side === other.side;
}

/** Cards that match the same cards are interchangeable, so any order of matching clears these. */
export function canBeCleared(cards: readonly Card[]): boolean {
  const waiting: Card[] = [];
  for (const card of cards) {
    const partner = waiting.findIndex((other) => matches(card, other));
    if (partner < 0) waiting.push(card);
    else waiting.splice(partner, 1);
  }
  return waiting.length === 0;
}

/** Draws `count` pairs, repeating none until the deck runs out, and shuffles their cards. */
export function deal(deck: readonly Pair[], count: number, random: Random): Card[] {
  const drawn: Pair[] = [];
  while (deck.length > 0 && drawn.length < count) drawn.push(...shuffled(deck, random));
  return shuffled(drawn.slice(0, count).flat(), random);
}
