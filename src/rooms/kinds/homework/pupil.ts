// One pupil's tries, and what the pupil and the teacher are shown of them.
import { VERDICTS } from '../../../practice/judge.ts';
import type { Quiz, QuizView } from '../../../practice/quiz.ts';
import type { Word } from '../../../practice/words.ts';
import type { Member } from '../../member.ts';

export interface Pupil {
  /** Counts the room's pupils from 1. */
  readonly number: number;
  readonly name: string;
  /** The device that they work on, which others may use too. */
  readonly member: Member;
  /** Only the last can be unfinished. */
  readonly tries: readonly Quiz[];
  /** When they first finished. */
  readonly doneAt: number | null;
  readonly revision: number;
}

export interface OwnWork {
  readonly number: number;
  readonly name: string;
  /** Of each finished try. */
  readonly scores: readonly number[];
  /** The latest try. */
  readonly quiz: QuizView | null;
}

/** The place of a first answer's verdict in `VERDICTS`, and what was given if it was not right. */
export type Cell = readonly [verdict: number, given?: string];

export interface TryRow {
  /** It is `null` for a try that is unfinished. */
  readonly score: number | null;
  /** By word. One that has not been asked yet has `null`. */
  readonly cells: readonly (Cell | null)[];
}

export interface PupilRow extends Pick<Pupil, 'number' | 'name' | 'doneAt'> {
  readonly finishedTries: number;
  readonly first: TryRow | null;
  readonly best: TryRow | null;
}

export function ownWorkOf({ number, name, tries }: Pupil): OwnWork {
  const scores = tries.filter(({ isOver }) => isOver).map(({ score }) => score);
  return { number, name, scores, quiz: tries[tries.length - 1]?.view() ?? null };
}

export function rowOf({ number, name, doneAt, tries }: Pupil, words: readonly Word[]): PupilRow {
  const finished = tries.filter(({ isOver }) => isOver);
  const [first] = tries;
  const best = finished.reduce(
    (one, other) => (one && one.score >= other.score ? one : other),
    first,
  );
  const tryRow = (quiz: Quiz): TryRow => ({
    score: quiz.isOver ? quiz.score : null,
    cells: words.map((word) => {
      const mark = quiz.firsts.find((each) => each.word === word);
      if (!mark) return null;
      const verdict = VERDICTS.indexOf(mark.verdict);
      return mark.verdict === 'right' ? [verdict] : [verdict, mark.given];
    }),
  });
  return {
    ...{ number, name, doneAt, finishedTries: finished.length },
    first: first ? tryRow(first) : null,
    best: best ? tryRow(best) : null,
  };
}
