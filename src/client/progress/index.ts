export type { ChooseIntent, Overview } from '../learners/players.ts';
export { createProgressPage, type ProgressIntent, type ProgressScreen } from './page.ts';
