import { formatDeckLink } from '../../src/formats/decks/link.ts';
import { pictureIndex } from '../pictures/names.ts';
import { illustratePrimaryWords } from '../pictures/primary-words.ts';
import { report } from './report.ts';

const { plain, deck, filled, wrong } = await illustratePrimaryWords(async (tag) =>
  pictureIndex(tag),
);
const bare = await illustratePrimaryWords(async (tag) => pictureIndex(tag, []));
const share = (count: number): number => (100 * count) / deck.pairs.length;

report(`Of ${deck.pairs.length} primary words`, '%', [
  { name: 'Filled in', value: share(filled) },
  { name: 'By CLDR’s names alone (baseline)', value: share(bare.filled) },
  { name: 'Wrong, of those filled in', value: (100 * wrong) / filled, budget: 2 },
]);

report('Its link without the address, where a QR code holds 2,953', 'characters', [
  { name: 'With pictures', value: formatDeckLink(deck).length },
  { name: 'Without (baseline)', value: formatDeckLink(plain).length },
]);
