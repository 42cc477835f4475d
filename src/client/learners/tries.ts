import * as v from 'valibot';
import { localTime } from '../../core/local-time.ts';
import { History, type Try } from '../../puzzles/history.ts';
import type { App } from '../shell/app.ts';
import { entriesOf, type Learner, topicIn } from './learner.ts';

const TRIES = 'tries';
const DAILY = 'daily';
const SOLVED_PREFIX = 'solved:';

const finite = v.pipe(v.number(), v.finite());
const TrySchema = v.object({
  puzzle: v.string(),
  at: finite,
  isSolved: v.boolean(),
  rating: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(4000))),
});

const histories = new WeakMap<object, History>();

export function historyOf({ collection }: App, learner: Learner): History {
  const topic = learner.topic(TRIES);
  const known = topic && histories.get(topic);
  if (known) return known;
  // The release kept only which puzzles were solved.
  const released = (learner.isFirst ? collection.list('solved') : []).map(
    ({ id }): Try => ({ puzzle: id.slice(SOLVED_PREFIX.length), at: 0, isSolved: true }),
  );
  const history = new History([...released, ...triesIn(learner.item?.data)]);
  if (topic) histories.set(topic, history);
  return history;
}

/** The earliest comes first. */
export function triesIn(data: unknown): Try[] {
  return entriesOf(topicIn(data, TRIES), TrySchema).sort((one, other) => one.at - other.at);
}

export function noteTry(learner: Learner, made: Try): void {
  learner.note(TRIES, { [`${made.at}:${made.puzzle}:${Number(made.isSolved)}`]: made });
}

/** Whether today's puzzle has been finished, with or without help. */
export function hasDoneDaily({ host }: App, learner: Learner): boolean {
  return learner.topic(DAILY)?.[localTime(host.date()).isoDate] !== undefined;
}

export function noteDaily({ host }: App, learner: Learner): void {
  learner.note(DAILY, { [localTime(host.date()).isoDate]: true });
}
