import { localTime } from '../../core/local-time.ts';
import type { Mark } from '../../practice/quiz.ts';
import { recallOf } from '../../practice/recall.ts';
import { daysUntilDue } from '../../practice/schedule.ts';
import { answersOf, noteAnswer } from '../learners/answers.ts';
import type { Learner } from '../learners/learner.ts';

/** The day's first answer stands, but a miss in a later practice still brings the word back. */
export function noteMark(learner: Learner, mark: Mark, date: number): void {
  const { id } = mark.word;
  const day = localTime(date).dayNumber;
  const recall = recallOf(mark);
  const all = answersOf(learner).get(id) ?? [];
  if (recall !== 'missed' && all.some((answer) => answer.day === day)) return;
  const days = daysUntilDue([...all.filter((answer) => answer.day < day), { day, recall }]);
  noteAnswer(learner, id, { day, recall, dueDay: day + days });
}
