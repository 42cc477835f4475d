// Two hundred words of a Chinese primary school's first English course. A line has the word, its
// meaning, and the picture that fits if one was found. The list and its pictures are model-labelled.
import { readFileSync } from 'node:fs';
import { unwrap } from '../../src/core/result.ts';
import { Illustrator, type LoadIndex } from '../../src/decks/illustrator.ts';
import { builtInIdOf, type Deck } from '../../src/formats/decks/deck.ts';
import { readList } from '../../src/formats/decks/list.ts';

interface Trial {
  readonly plain: Deck;
  readonly deck: Deck;
  readonly filled: number;
  readonly wrong: number;
}

/** Pastes the list, adds pictures, and counts those that the labels do not have. */
export async function illustratePrimaryWords(load: LoadIndex): Promise<Trial> {
  const rows = readFileSync('scripts/pictures/primary-words.tsv', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const plain = unwrap(readList(rows.map(([a, b]) => `${a}\t${b}`).join('\n'))).deck;
  const deck = (await Illustrator.for(plain, load)).fill(plain);
  const found = deck.pairs.map(({ b }) => builtInIdOf(b.picture));
  const wrong = found.filter((id, place) => id && id !== rows[place]?.[2]).length;
  return { plain, deck, filled: found.filter(Boolean).length, wrong };
}
