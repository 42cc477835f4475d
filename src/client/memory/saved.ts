import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import type { Random } from '../../core/random.ts';
import { DeckPartSchema } from '../../decks/deck-part.ts';
import { DECK_NAMES, deckSize, holdsAll, pairsOf } from '../../decks/deck-source.ts';
import { deal } from '../../games/memory/cards.ts';
import { memory } from '../../games/memory/game.ts';
import { EFFECTS, LEVEL_NAMES, PRESET_NAMES } from '../../games/memory/presets.ts';
import type { MemorySetup } from '../../games/memory/rules.ts';
import { Match, type MatchRecord, newRecord } from '../../match/match.ts';
import { LOG_ENTRIES } from '../shell/local-game.ts';

export const PLAYER_KINDS = ['person', ...LEVEL_NAMES] as const;
export type Player = (typeof PLAYER_KINDS)[number];

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));

const OptionsSchema = v.object({
  preset: v.picklist(PRESET_NAMES),
  layout: v.object({ pairs: count, rows: count, columns: count }),
  // `v.union` says the same, but would add its code to the first load.
  deck: v.lazy((deck) => (typeof deck === 'string' ? v.picklist(DECK_NAMES) : DeckPartSchema)),
  /** The part of the deck to draw from, counted from 1, both ends included. */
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
    ...LOG_ENTRIES,
  }),
  elapsedMs: milliseconds,
  runningAt: v.optional(milliseconds),
  isFromLink: v.optional(v.boolean()),
  config: v.optional(v.string()),
});

export type MemoryOptions = Readonly<v.InferOutput<typeof OptionsSchema>>;

export interface SavedMemory {
  readonly options: MemoryOptions;
  readonly record: MatchRecord<MemorySetup>;
  readonly elapsedMs: number;
  /** The date of `elapsedMs`, if the clock was running then. */
  readonly runningAt?: number;
  /** A link shows every card and states its own time, so its game sets no best result. */
  readonly isFromLink?: boolean;
  /** The site's configuration when the game was dealt. */
  readonly config?: string;
}

export function dealGame(options: MemoryOptions, random: Random): SavedMemory {
  const { deck, ids, layout, players } = options;
  const cards = deal(pairsOf(deck).slice(ids.min - 1, ids.max), layout.pairs, random);
  return { options, record: newRecord({ cards, seats: players.length }), elapsedMs: 0 };
}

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
