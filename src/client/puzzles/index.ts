export { createPuzzlesPage } from './page.ts';
