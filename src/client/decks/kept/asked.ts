import { excerpt } from '../../../core/typed-text.ts';
import { askedSide } from '../../../decks/sides.ts';
import { type Deck, SIDES, type SideName } from '../../../formats/decks/deck.ts';
import type { Texts } from '../../../locales/texts.ts';
import { type Control, choice } from '../../shell/form.ts';

/** Asks which side practice asks for. A deck whose sides do not both have words has no choice. */
export function askedControls(
  deck: Deck,
  texts: Texts['decks'],
  choose: (asks: SideName) => void,
): Control[] {
  const sample = deck.pairs.filter(({ a, b }) => a.text && b.text && a.text !== b.text).slice(0, 2);
  const control = choice('chips', {
    label: texts.asks,
    values: SIDES,
    value: askedSide(deck),
    nameOf: (side) => excerpt(`${sample.map((pair) => pair[side].text).join(', ')}…`),
    choose,
  });
  return sample.length > 0 ? [control] : [];
}
