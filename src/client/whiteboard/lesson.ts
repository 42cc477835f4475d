// What a whiteboard keeps: the teams, their scores from earlier boards, and the board in play.
import * as v from 'valibot';
import type { Game, Seat } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { err, ok, unwrap } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { type DeckPart, DeckPartSchema } from '../../decks/deck-part.ts';
import { holdsAll, pairsOf } from '../../decks/deck-source.ts';
import { deal } from '../../games/memory/cards.ts';
import { type MemoryView, memory } from '../../games/memory/game.ts';
import type { MemorySetup, MemoryState } from '../../games/memory/rules.ts';
import { Match, newRecord } from '../../match/match.ts';
import type { App } from '../shell/app.ts';
import type { SaveSlot } from '../shell/save-slot.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const card = v.object({
  face: v.string(),
  pair: v.string(),
  side: v.optional(v.picklist(['a', 'b'])),
});

const LessonSchema = v.object({
  /** `points` are from the boards before this one. */
  teams: v.array(v.object({ name: v.string(), points: count })),
  deck: DeckPartSchema,
  record: v.object({
    setup: v.object({ cards: v.array(card), seats: count, first: count }),
    log: v.array(v.string()),
    played: count,
  }),
  runsThrough: v.boolean(),
  /** The step of the run through the pairs, which shows each word and then its partner. */
  step: v.nullable(count),
  changedAt: v.number(),
});

export type Lesson = Readonly<v.InferOutput<typeof LessonSchema>>;
export type TeamSetup = MemorySetup & { readonly first: Seat };
export type TeamMatch = Match<TeamSetup, MemoryState, MemoryView>;

/** `before` is the lesson as it was until this board was dealt, for Undo. */
export interface SavedLesson {
  readonly lesson: Lesson;
  readonly before?: Lesson;
}

/** Memory, begun by any seat. */
const teamMemory: Game<TeamSetup, MemoryState, MemoryView> = {
  ...memory,
  start(setup) {
    const state = memory.start(setup);
    if (!state.ok) return state;
    return setup.first < setup.seats ? ok({ ...state.value, seat: setup.first }) : err('badSeats');
  },
};

export function lessonSlot(app: App): SaveSlot<SavedLesson> {
  const playable = v.pipe(LessonSchema, v.check(isPlayable));
  const schema = v.object({ lesson: playable, before: v.optional(playable) });
  return app.slot({
    key: 'pairfive.whiteboard',
    version: 1,
    read: (data) => validated(schema, data),
  });
}

export function matchOf({ record }: Lesson): TeamMatch {
  return unwrap(Match.open(teamMemory, record));
}

/** Each team's points, with those of the board in play. */
export function pointsOf(
  lesson: Lesson,
  { won }: MemoryView = matchOf(lesson).snapshot().view,
): number[] {
  return lesson.teams.map(({ points }, seat) => points + (won[seat] ?? 0));
}

/** The team whose turn it was goes on. After a finished board, the one after its last finder does. */
export function nextSeat(lesson: Lesson): Seat {
  const { status, view } = matchOf(lesson).snapshot();
  if (status.kind === 'playing') return status.seat;
  return ((view.places[view.lastTurned ?? 0]?.owner ?? 0) + 1) % lesson.teams.length;
}

export function recordOf(
  deck: DeckPart,
  seats: number,
  first: Seat,
  random: Random,
): Lesson['record'] {
  const cards = deal(pairsOf(deck), Math.max(deck.pairs.length, 2), random);
  return { ...newRecord({ cards, seats, first: first % seats }), log: [] };
}

function isPlayable({ teams, deck, record }: v.InferOutput<typeof LessonSchema>): boolean {
  const { cards, seats } = record.setup;
  return teams.length === seats && holdsAll(deck, cards) && Match.open(teamMemory, record).ok;
}
