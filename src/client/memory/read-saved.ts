// A first visit has nothing to read, so this is not part of the first load.
import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { DeckPartSchema } from '../../decks/deck-part.ts';
import { DECK_NAMES, deckSize, holdsAll } from '../../decks/deck-source.ts';
import { memory } from '../../games/memory/game.ts';
import { EFFECTS, PRESET_NAMES } from '../../games/memory/presets.ts';
import { Match } from '../../match/match.ts';
import { PLAYER_KINDS, type SavedMemory } from './saved.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));

const OptionsSchema = v.object({
  preset: v.picklist(PRESET_NAMES),
  layout: v.object({ pairs: count, rows: count, columns: count }),
  deck: v.union([v.picklist(DECK_NAMES), DeckPartSchema]),
  ids: v.object({ min: count, max: count }),
  players: v.array(v.picklist(PLAYER_KINDS)),
  effect: v.picklist(EFFECTS),
  revealMs: v.nullable(milliseconds),
  openingLook: v.boolean(),
  timed: v.boolean(),
});

const CardSchema = v.object({
  face: v.string(),
  pair: v.string(),
  side: v.optional(v.picklist(['a', 'b'])),
});

const SavedSchema = v.object({
  options: OptionsSchema,
  record: v.object({
    setup: v.object({ cards: v.array(CardSchema), seats: v.number() }),
    log: v.array(v.string()),
    played: v.number(),
  }),
  elapsedMs: milliseconds,
  runningAt: v.optional(milliseconds),
  isFromLink: v.optional(v.boolean()),
  config: v.optional(v.string()),
});

export function readSaved(data: unknown): SavedMemory | undefined {
  const saved = validated(SavedSchema, data);
  return saved && isConsistent(saved) && Match.open(memory, saved.record).ok ? saved : undefined;
}

function isConsistent({ options, record }: SavedMemory): boolean {
  const { cards, seats } = record.setup;
  const { deck, ids, layout, players } = options;
  return (
    seats === players.length &&
    cards.length === 2 * layout.pairs &&
    layout.columns <= cards.length &&
    layout.rows === Math.ceil(cards.length / layout.columns) &&
    ids.min <= Math.min(ids.max, deckSize(deck)) &&
    holdsAll(deck, cards)
  );
}
