// All that a server tells of a room.

import type { DeckPart, OwnFace } from '../decks/deck-part.ts';
import type { DeckName } from '../decks/deck-source.ts';
import type { OpeningSetup } from '../games/gomoku/opening.ts';
import type { Card } from '../games/memory/cards.ts';
import type { MemoryView } from '../games/memory/game.ts';
import type { TimeControl } from '../match/clocks.ts';
import type { Snapshot } from '../match/match.ts';
import type { Member } from './contest.ts';
import type { RaceView } from './race.ts';
import type { Company } from './room.ts';
import type { TurnsView } from './turns.ts';

/** As much of a user's deck as may be seen. Empty for a built-in one. */
export interface Revealed extends Pick<DeckPart, 'pairs' | 'credits'> {
  /** By their place in the deck. */
  readonly faces: Readonly<Record<string, OwnFace>>;
}

export interface CardBoard {
  readonly snapshot: Snapshot<MemoryView>;
  readonly revealed: Revealed;
  /** Empty unless the backs' colours tell the sides apart. */
  readonly sides: readonly Card['side'][];
}

export interface RaceSummary {
  /** How many racers made a mistake on each pair, the most missed first. */
  readonly missed: readonly { readonly pair: string; readonly racers: number }[];
  readonly revealed: Revealed;
}

export interface CardFacts {
  readonly deck: DeckName | Pick<DeckPart, 'title' | 'styles'>;
  readonly pairs: number;
  readonly revealMs: number;
}

/** The part of a room's setup that is no secret. */
export type Facts =
  | {
      readonly game: 'gomoku';
      readonly setup: OpeningSetup;
      readonly timeControl: TimeControl | null;
    }
  | { readonly game: 'memory'; readonly cards: CardFacts }
  | { readonly game: 'race'; readonly cards: CardFacts };

export interface Attendance {
  /** The members who have the room open. */
  readonly present: readonly Member[];
  readonly spectators: number;
}

interface AnyRoom extends Company, Attendance {
  readonly id: string;
  readonly code: string;
}

type RoomOf<Game extends Facts['game']> = AnyRoom & Extract<Facts, { game: Game }>;

/** Gomoku hides nothing, so its board is the log, spaced, and each device replays that. */
export type GomokuRoom = RoomOf<'gomoku'> & TurnsView<string>;
export type MemoryRoom = RoomOf<'memory'> & TurnsView<CardBoard>;
export type RaceRoom = RoomOf<'race'> & RaceView<CardBoard, RaceSummary>;
export type RoomView = GomokuRoom | MemoryRoom | RaceRoom;
