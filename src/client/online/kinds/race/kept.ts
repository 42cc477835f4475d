// The results of each race are an item of the collection, so they outlast the next race and the room.
import * as v from 'valibot';
import { isSame } from '../../../../core/json.ts';
import { validated } from '../../../../core/validated.ts';
import { DeckPartSchema } from '../../../../decks/deck-part.ts';
import { DECK_NAMES } from '../../../../decks/deck-source.ts';
import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import type { App } from '../../../shell/app.ts';
import type { Item } from '../../../shell/item.ts';
import type { Route } from '../../../shell/route.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const { faces, pairs, credits } = DeckPartSchema.entries;

const ResultsSchema = v.object({
  id: v.string(),
  code: v.string(),
  round: count,
  /** The deck and the number of pairs, in words. */
  subtitle: v.string(),
  role: v.picklist(['teacher', 'racer', 'spectator']),
  you: v.nullable(count),
  place: count,
  cards: v.object({
    deck: v.union([v.picklist(DECK_NAMES), v.pick(DeckPartSchema, ['title', 'styles'])]),
    pairs: count,
    revealMs: count,
  }),
  people: v.array(v.object({ name: v.string(), wasRemoved: v.boolean() })),
  standings: v.array(
    v.object({
      member: count,
      found: count,
      attempts: count,
      mistakes: count,
      ms: v.nullable(v.number()),
      isLate: v.optional(v.literal(true)),
    }),
  ),
  summary: v.object({
    missedPairs: v.array(v.object({ pair: v.string(), place: count, racers: count })),
    revealed: v.object({ faces: v.record(v.string(), faces.item), pairs, credits }),
  }),
});

/** As much of a race's view as its results need. */
export type RaceResults = v.InferOutput<typeof ResultsSchema>;

export function readResults(item: Item): RaceResults | undefined {
  const results = validated(ResultsSchema, item.data);
  return results?.standings.every(({ member }) => results.people[member]) ? results : undefined;
}

/** Lists the results of a room's races, the first race first. */
export function keptResults(room: string, { collection }: App): RaceResults[] {
  return collection
    .list('race')
    .filter(({ id }) => id.startsWith(`race:${room}:`))
    .flatMap((item) => readResults(item) ?? [])
    .sort((one, other) => one.round - other.round);
}

/** Keeps a race that is over, and gives whether there was one to keep. */
export function keepResults(room: RaceRoom, subtitle: string, { collection }: App): boolean {
  const { id, round, role, place, standings } = room;
  if (room.phase !== 'over' || !standings?.length || (role === 'racer' && place === 0))
    return false;
  // Only the racers' names are kept, so that a later visitor changes nothing.
  const ranked = standings.map(({ member }) => member);
  const people = room.people
    .slice(0, Math.max(...ranked) + 1)
    .map((person, member) => (ranked.includes(member) ? person : { name: '', wasRemoved: false }));
  const data = validated(ResultsSchema, { ...room, subtitle, people });
  const itemId = `race:${id}:${round}`;
  if (data && !isSame(data, collection.get(itemId)?.data))
    collection.save({ id: itemId, kind: 'race', data, isOver: true });
  return data !== undefined;
}

export function resultsRoute({ id, round }: Pick<RaceResults, 'id' | 'round'>): Route {
  return { page: 'room', room: id, round: `${round}` };
}
