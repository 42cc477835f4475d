import { fileNamesOf } from '../../../formats/decks/deck.ts';
import { type MemoryDevice, memoryGames } from '../../memory/autosave.ts';
import { filesOf } from '../../memory/faces.ts';
import type { App } from '../../shell/app.ts';
import type { Library } from './library.ts';

/**
 * The pictures and sounds that must be kept, or `null` if a deck that could not be read may name
 * more. A game in progress, and the previous one, keep theirs even if their deck is gone.
 */
export function filesInUse(app: App, library: Library, memory: MemoryDevice): Set<string> | null {
  if (!library.isComplete) return null;
  return new Set([
    ...library.decks.flatMap(({ deck }) => fileNamesOf(deck)),
    ...memoryGames(app, memory).autosave.games.flatMap(({ options }) => filesOf(options.deck)),
  ]);
}
