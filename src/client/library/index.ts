export { createLibraryPage } from './page.ts';
export type { LibraryIntent, LibraryRow, LibraryScreen, LibrarySheet } from './screen.ts';
