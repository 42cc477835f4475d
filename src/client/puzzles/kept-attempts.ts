import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { positionOf } from '../../puzzles/judge.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { Learner } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';
import type { Item } from '../shell/item.ts';
import { notice } from '../shell/notices.ts';
import { openGameSlot } from '../shell/open-game.ts';
import type { Query } from '../shell/query.ts';
import { type Attempt, AttemptSchema } from './attempt.ts';

const KIND = 'puzzles';

/** Where an attempt's puzzle is found: its id, and the series that it is in. */
const PlaceSchema = v.object({
  id: v.string(),
  series: v.optional(v.record(v.string(), v.string()), {}),
});

/** One learner's attempts. Each is an item. A finished one goes when the next begins, unless it has a name. */
export class KeptAttempts {
  constructor(
    private readonly app: App,
    private readonly learner: Learner,
  ) {}

  /** The attempt where it was left. One that does not replay is reported. */
  at(puzzle: Puzzle): Attempt | undefined {
    const item = this.app.collection.get(itemIdOf(this.learner, puzzle.id));
    if (item?.deletedAt !== null) return undefined;
    const attempt = validated(AttemptSchema, item.data);
    if (attempt && positionOf(puzzle, attempt.turns)) return attempt;
    this.app.notify(notice('shell', 'saveDamaged'));
    return undefined;
  }

  /** The puzzle of the bank that was being worked on last, unless it was finished. */
  unfinishedId(): string | undefined {
    const [latest] = this.items();
    // The release kept which puzzle was open, which the migration leaves in this slot.
    const open = !latest && this.learner.isFirst && openGameSlot(this.app, KIND).load();
    const query = open ? queryOf(open.board) : latest?.isOver ? undefined : queryOf(latest?.data);
    return query && Object.keys(query).length === 1 ? query.id : undefined;
  }

  save(attempt: Attempt, series: Query, isOver: boolean): void {
    const { collection } = this.app;
    const id = itemIdOf(this.learner, attempt.id);
    const finished = this.items().filter((item) => item.isOver && !item.name && item.id !== id);
    collection.save({ id, kind: KIND, data: { ...attempt, series }, isOver });
    if (finished.length === 0) return;
    // What they came to is in the learner's progress.
    void collection.store().then((store) => store.erase(finished.map((item) => item.id)));
  }

  private items(): Item[] {
    return this.app.collection.list(KIND).filter((item) => isAttemptOf(this.learner, item));
  }
}

export function isAttemptOf(learner: Learner, { id, data }: Item): boolean {
  return id === itemIdOf(learner, Object(data).id);
}

function itemIdOf(learner: Learner, puzzleId: string): string {
  return `puzzle:${puzzleId}${learner.isFirst ? '' : `/${learner.id}`}`;
}

/** The query that opens a kept attempt's puzzle. */
export function queryOf(data: unknown): Query | undefined {
  const place = validated(PlaceSchema, data);
  return place && { ...place.series, id: place.id };
}
