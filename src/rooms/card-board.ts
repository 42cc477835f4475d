// A board of cards as clients get it, with no face that has not been turned up.
import { at } from '../core/list.ts';
import type { DeckPart, OwnFace } from '../decks/deck-part.ts';
import type { DeckSource } from '../decks/deck-source.ts';
import type { Card } from '../games/memory/cards.ts';
import type { MemoryView } from '../games/memory/game.ts';
import type { MemorySetup, MemoryState } from '../games/memory/rules.ts';
import type { Match, Snapshot } from '../match/match.ts';
import { type Draw, deckOf } from './draw.ts';

export type CardMatch = Match<MemorySetup & Draw, MemoryState, MemoryView>;

/** As much of a user's deck as may be seen. It is empty for a built-in deck. */
export interface RevealedDeck extends Pick<DeckPart, 'pairs' | 'credits'> {
  /** The keys are the faces' places in the deck. */
  readonly faces: Readonly<Record<string, OwnFace>>;
}

export interface CardBoard {
  readonly snapshot: Snapshot<MemoryView>;
  readonly revealed: RevealedDeck;
  /** Each card's side, if the two sides have backs of different colours. Otherwise it is empty. */
  readonly sides: readonly Card['side'][];
}

/** Makes a function that gives a match's board, and the same object each time for the same match. */
export function boardsOf(deck: DeckSource): (match: CardMatch) => CardBoard {
  const boards = new WeakMap<CardMatch, CardBoard>();
  return (match) => {
    const board = boards.get(match) ?? boardOf(match, deckOf(deck, match.record.setup));
    boards.set(match, board);
    return board;
  };
}

function boardOf(match: CardMatch, deck: DeckSource): CardBoard {
  const snapshot = match.snapshot();
  const up = snapshot.view.places.map(({ card }) => card).filter((card) => card !== null);
  const faces = up.map(({ face }) => Number(face));
  const isOver = snapshot.status.kind === 'over';
  const hasTwoBacks = typeof deck !== 'string' && deck.styles.a.back !== deck.styles.b.back;
  const sides = hasTwoBacks ? match.record.setup.cards.map(({ side }) => side) : [];
  // Credits can name pictures, so they wait until every card has been seen.
  const credits = typeof deck !== 'string' && isOver ? deck.credits : [];
  const revealed = reveal(deck, faces, isOver ? up.map(({ pair }) => pair) : []);
  // Pairs are listed as they are matched, so that the last flip need not send them all.
  const pairs = isOver ? revealed.pairs : matchedPairs(deck, snapshot.view);
  return { snapshot, revealed: { ...revealed, pairs, credits }, sides };
}

function matchedPairs(deck: DeckSource, { places }: MemoryView): DeckPart['pairs'] {
  if (typeof deck === 'string') return [];
  const matched = new Set(places.map(({ card, owner }) => owner !== null && Number(card?.face)));
  return deck.pairs.filter(({ a, b }) => matched.has(a) && matched.has(b));
}

/** Reveals the given faces, and both faces of the given pairs. */
export function reveal(
  deck: DeckSource,
  places: readonly number[],
  groups: readonly string[],
): RevealedDeck {
  if (typeof deck === 'string') return { faces: {}, pairs: [], credits: [] };
  const pairs = deck.pairs.filter(({ group }) => groups.includes(`${group}`));
  const faces: Record<string, OwnFace> = {};
  for (const place of [...places, ...pairs.flatMap(({ a, b }) => [a, b])]) {
    faces[place] = at(deck.faces, place);
  }
  return { faces, pairs, credits: [] };
}
