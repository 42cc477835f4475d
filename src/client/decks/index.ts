export type { DeckEntry, Folder } from './deck-list.ts';
export { createDecksPage, type DecksIntent, type DecksScreen } from './page.ts';
export type { PreviewScreen } from './preview.ts';
export type { TextField } from './text-field.ts';
