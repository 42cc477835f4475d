// What a word list does not say for itself: its title, and which side holds the words to learn.
import { excerpt } from '../../core/typed-text.ts';
import { askedSide } from '../../decks/sides.ts';
import { type Deck, otherSide } from '../../formats/decks/deck.ts';
import { isLatin } from '../../formats/decks/list/scripts.ts';

const TITLE_WORDS = 3;

/**
 * A list has the new word first, unless that side is in the user's own language. Practice then asks
 * for the other, if the same keyboard can type it.
 */
export function withAskedSide(deck: Deck, known: string): Deck {
  const { a, b } = deck.styles;
  const isKnownFirst = a.language === known && b.language !== undefined && b.language !== known;
  return isKnownFirst && isLatin(deck.pairs[0]?.b.text ?? '') ? { ...deck, asks: 'b' } : deck;
}

/** The first meanings tell a list from the others, and give no answer away. */
export function offeredTitle(deck: Deck): string {
  const side = otherSide(askedSide(deck));
  const words = deck.pairs.slice(0, TITLE_WORDS).map((pair) => excerpt(pair[side].text ?? ''));
  return `${words.join(', ').replace(/\s+/g, ' ')}${deck.pairs.length > TITLE_WORDS ? '…' : ''}`;
}
