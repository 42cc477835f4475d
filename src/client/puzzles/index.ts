export { createPuzzlesPage, type PuzzlesPageIntent, type PuzzlesPageScreen } from './page.ts';
