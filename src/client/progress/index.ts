export { createProgressPage, type ProgressIntent, type ProgressScreen } from './page.ts';
