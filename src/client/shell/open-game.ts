import type { Unchecked } from '../../core/json.ts';
import type { App } from './app.ts';
import type { SaveSlot } from './save-slot.ts';

/** The game that a page had open last. */
export interface OpenGame {
  /** Its id in the collection, which has it from its first move. */
  readonly id: string;
  /** The game itself, while it is untouched. */
  readonly board?: unknown;
  /** The id of the unfinished game that was replaced last. */
  readonly previous?: string;
}

export function openGameSlot(app: App, page: string): SaveSlot<OpenGame> {
  return app.slot({ key: `pairfive.${page}.open`, version: 1, read });
}

function read(data: unknown): OpenGame | undefined {
  const { id }: Unchecked<OpenGame> = Object(data);
  // The game's reader checks the board, and a wrong `previous` only names no game.
  return typeof id === 'string' ? (data as OpenGame) : undefined;
}
