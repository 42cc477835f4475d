import type { KeptDeck } from '../../../decks/dealer.ts';
import { BUILT_IN_DECKS, DECK_NAMES } from '../../../decks/deck-source.ts';
import { nameOfPicture } from '../../../decks/pictures.ts';
import { builtInPicture, type DeckPair } from '../../../formats/decks/deck.ts';
import type { App } from '../../shell/app.ts';

/**
 * The built-in decks as words to learn, in the user's language, with their names as ids. It needs
 * the words of `memory`.
 */
export function builtInDecks({ texts: { memory }, language }: App): KeptDeck[] {
  // "Picture and word" has the animals again.
  return DECK_NAMES.filter((name) => name !== 'words').map((name) => {
    const { pictures, pairs } = BUILT_IN_DECKS[name];
    const pairOf = (id: string): DeckPair => {
      const text = pictures ? nameOfPicture(pictures, id, memory.pictures) : id;
      const b = pictures ? { picture: builtInPicture(id), name: text } : { text };
      return { a: { text }, b };
    };
    const deck = {
      title: memory.decks[name],
      pairs: pairs.map(([{ face }]) => pairOf(face)),
      styles: { a: { language }, b: {} },
      credits: [],
    };
    return { id: name, deck, number: 0 };
  });
}
