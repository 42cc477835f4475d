import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { completed } from '../../decks/sides.ts';
import { parseDeck } from '../../formats/decks/schema.ts';
import type { Texts } from '../../locales/texts.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';

const SAMPLE_WORDS = 4;

/** The part of a deck that is quick to check. */
const OutlineSchema = v.object({ title: v.string(), pairs: v.array(v.unknown()) });

export function describeDeck({ id, data }: Item, texts: Texts): Description | undefined {
  const outline = validated(OutlineSchema, data);
  const sample = outline && parseDeck({ ...outline, pairs: outline.pairs.slice(0, SAMPLE_WORDS) });
  if (!sample) return undefined;
  const words = sample.pairs.flatMap(({ a }) => a.text || a.name || []);
  return {
    title: sample.title || texts.memory.untitled,
    details: [words.join(', ')],
    route: { page: 'decks', edit: id },
    outcome() {
      const deck = parseDeck(data);
      return deck && texts.library.pairs(completed(deck).pairs.length);
    },
  };
}
