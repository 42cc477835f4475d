export { createSetsPage } from './page.ts';
export type { ProblemRow, SetsIntent, SetsScreen } from './screen.ts';
export type { Worksheet } from './worksheet.ts';
