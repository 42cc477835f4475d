// The library has an index of its own, so that Memory and the lobby do not load the decks page.
export { type Library, openLibrary } from './library.ts';
