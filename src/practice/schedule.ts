import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import type { Recall } from './recall.ts';

const DAY_MS = 86_400_000;

/** A word that is always right still comes back within this many days, so a term sees it often. */
const LONGEST_GAP_DAYS = 28;

const scheduler = fsrs({ enable_short_term: false, maximum_interval: LONGEST_GAP_DAYS });

const GRADES: Readonly<Record<Recall, Grade>> = {
  missed: Rating.Again,
  recognised: Rating.Hard,
  recalled: Rating.Good,
};

/** Gives the days from a word's last answer until it is due. A miss always returns the next day. */
export function daysUntilDue(answers: readonly { day: number; recall: Recall }[]): number {
  const card = answers.reduce<Card>(
    (before, { day, recall }) => scheduler.next(before, day * DAY_MS, GRADES[recall]).card,
    createEmptyCard(0),
  );
  const isMissed = answers[answers.length - 1]?.recall === 'missed';
  return isMissed ? 1 : Math.min(card.scheduled_days, LONGEST_GAP_DAYS);
}
