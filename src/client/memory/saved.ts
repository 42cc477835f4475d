import type { Random } from '../../core/random.ts';
import { type DeckSource, pairsOf } from '../../decks/deck-source.ts';
import { deal } from '../../games/memory/cards.ts';
import type { Layout } from '../../games/memory/layout.ts';
import { type Effect, LEVEL_NAMES, type PresetName } from '../../games/memory/presets.ts';
import type { MemorySetup } from '../../games/memory/rules.ts';
import { type MatchRecord, newRecord } from '../../match/match.ts';

export const PLAYER_KINDS = ['person', ...LEVEL_NAMES] as const;
export type Player = (typeof PLAYER_KINDS)[number];

export interface MemoryOptions {
  readonly preset: PresetName;
  readonly layout: Layout;
  readonly deck: DeckSource;
  /** The part of the deck to draw from, counted from 1, both ends included. */
  readonly ids: { readonly min: number; readonly max: number };
  readonly players: readonly Player[];
  readonly effect: Effect;
  readonly revealMs: number | null;
  readonly openingLook: boolean;
  readonly timed: boolean;
}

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
