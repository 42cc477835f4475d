import { range } from '../../core/list.ts';
import type { DeckSource } from '../../decks/deck-source.ts';
import type { RevealedDeck } from '../../rooms/card-board.ts';
import type { PublicCards } from '../../rooms/card-setup.ts';

/** A room's deck as far as it has been shown. The faces that have not are blank. */
export function knownDeck(
  { deck }: PublicCards,
  { faces, pairs, credits }: RevealedDeck,
): DeckSource {
  if (typeof deck === 'string') return deck;
  const count = Math.max(-1, ...Object.keys(faces).map(Number)) + 1;
  const known = range(count).map((place) => faces[place] ?? {});
  return { ...deck, id: '', faces: known, pairs, credits, seed: 0, cursor: 0, waiting: [] };
}
