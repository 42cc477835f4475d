import { LESSON_NAMES, type LessonName } from '../../puzzles/course.ts';
import type { Learner } from './learner.ts';

const LESSONS = 'lessons';

/** Without `step`, it asks about the whole lesson. */
export function hasDone(learner: Learner, lesson: LessonName, step?: number): boolean {
  return learner.topic(LESSONS)?.[keyOf(lesson, step)] !== undefined;
}

export function noteDone(learner: Learner, lesson: LessonName, step?: number): void {
  learner.note(LESSONS, { [keyOf(lesson, step)]: true });
}

export function countLessonsDone(learner: Learner): number {
  return LESSON_NAMES.filter((lesson) => hasDone(learner, lesson)).length;
}

/** Someone who has skipped ahead goes on from there, and then to what they skipped. */
export function nextLesson(learner: Learner): LessonName | undefined {
  const furthest = LESSON_NAMES.map((lesson) => hasDone(learner, lesson)).lastIndexOf(true);
  return LESSON_NAMES[furthest + 1] ?? LESSON_NAMES.find((lesson) => !hasDone(learner, lesson));
}

function keyOf(lesson: LessonName, step: number | undefined): string {
  return step === undefined ? lesson : `${lesson}.${step}`;
}
