export type { Question, QuizIntent, QuizResult, QuizScreen } from './screen.ts';
