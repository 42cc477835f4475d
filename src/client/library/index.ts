export { createLibraryPage } from './page.ts';
export type {
  BackupScreen,
  LibraryIntent,
  LibraryRow,
  LibraryScreen,
  LibrarySheet,
} from './screen.ts';
