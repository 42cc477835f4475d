// A learner's first answer to each word on each day. Two devices' answers are simply joined.
import * as v from 'valibot';
import { cached } from '../../core/cached.ts';
import { validated } from '../../core/validated.ts';
import { RECALLS, type Recall } from '../../practice/recall.ts';
import type { Learner } from './learner.ts';

const ANSWERS = 'words';

/** The key is `ID.DAY`, and the entry has the place in `RECALLS` and the days until the word is due. */
const EntrySchema = v.tuple([v.number(), v.pipe(v.number(), v.finite())]);

export interface Answer {
  /** Counts the calendar's days since 1970, as `dueDay` does. */
  readonly day: number;
  readonly recall: Recall;
  readonly dueDay: number;
}

/** By a word's id. The earliest answer comes first. */
export type Answers = ReadonlyMap<string, readonly Answer[]>;

const READ = new WeakMap<object, Answers>();

export function answersOf(learner: Learner): Answers {
  return cached(READ, learner.topic(ANSWERS) ?? {}, read);
}

/** Whether a learner has practised words and done nothing else. */
export function hasOnlyAnswers({ item }: Learner): boolean {
  return Object.keys(Object(item?.data)).join() === ANSWERS;
}

export function latestAnswer(answers: Answers, id: string): Answer | undefined {
  return answers.get(id)?.slice(-1)[0];
}

export function noteAnswer(learner: Learner, id: string, { day, recall, dueDay }: Answer): void {
  learner.note(ANSWERS, { [`${id}.${day}`]: [RECALLS.indexOf(recall), dueDay - day] });
}

function read(topic: object): Answers {
  const answers = new Map<string, Answer[]>();
  for (const [key, entry] of Object.entries(topic)) {
    const [id = '', day = Number.NaN] = key.split('.');
    const [place = -1, days = 0] = validated(EntrySchema, entry) ?? [];
    const recall = RECALLS[place];
    if (!recall || !Number.isInteger(Number(day))) continue;
    const answer = { day: Number(day), recall, dueDay: Number(day) + days };
    answers.set(
      id,
      [...(answers.get(id) ?? []), answer].sort((one, other) => one.day - other.day),
    );
  }
  return answers;
}
