/** The lessons, in order. Their boards are in `lessons.ts`, which the home page need not load. */
export const LESSON_NAMES = [
  'five',
  'block',
  'threes',
  'fourThree',
  'fours',
  'threats',
  'counterFour',
  'doubleThree',
  'doubleFour',
  'overline',
  'trap',
  'swap',
] as const;

export type LessonName = (typeof LESSON_NAMES)[number];
