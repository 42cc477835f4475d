import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import type { App } from './app.ts';
import type { SaveSlot } from './save-slot.ts';

const OpenGameSchema = v.object({
  /** The game's id in the collection, which has it from its first move. */
  id: v.string(),
  /** The game itself, while it is untouched. */
  board: v.optional(v.unknown()),
  /** The id of the unfinished game that was replaced last. */
  previous: v.optional(v.string()),
  /** What the site's configuration said when the game was started. */
  config: v.optional(v.string()),
});

export type OpenGame = Readonly<v.InferOutput<typeof OpenGameSchema>>;

/** Says which game a page had open last. */
export function openGameSlot(app: App, page: string): SaveSlot<OpenGame> {
  const read = (data: unknown): OpenGame | undefined => validated(OpenGameSchema, data);
  return app.slot({ key: `pairfive.${page}.open`, version: 1, read });
}
