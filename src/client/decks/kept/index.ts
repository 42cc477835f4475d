// The kept decks have an index of their own, so that Memory and the lobby do not load the decks page.
export { type KeptDecks, openKeptDecks } from './kept-decks.ts';
export { reportMissingVoice, type Voice } from './voices.ts';
