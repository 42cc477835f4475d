import './print.css';
import { type Deck, mediaOf } from '../../../formats/decks/deck.ts';
import { printOnly } from '../ui/print.ts';
import type { Files } from './files.ts';
import { loadArt } from './media.tsx';

export async function printCards(deck: Deck, files: Files): Promise<void> {
  const { pairs, credits } = deck;
  // Paper makes no sound, so a card with nothing else shows its name.
  const faces = pairs.flatMap(({ a, b }) => [a, b]).map((side) => ({ ...side, sound: undefined }));
  const art = await loadArt(mediaOf(deck), (name) => files.urlOf(name));
  const cards = faces.map((own, place) => (
    <div key={place} class="front">
      {art({ id: '', name: own.name ?? '♪', picture: null, own, width: 0 }, 1)}
    </div>
  ));
  await printOnly('cut-outs', [cards, credits.map((credit) => <p key={credit}>{credit}</p>)]);
}
