export type { MemoryDevice } from './autosave.ts';
export type { DeckArt, Face, ListedPair } from './faces.ts';
export type { GentleScreen } from './gentle.ts';
export { createMemoryPage, type MemoryPageIntent, type MemoryPageScreen } from './page.ts';
export type { Figure, MemoryResult } from './result.ts';
export type { CardsScreen, TapCardIntent } from './screen.ts';
