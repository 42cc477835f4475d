import * as v from 'valibot';
import { unique } from '../core/list.ts';
import { DeckPartSchema } from '../decks/deck-part.ts';
import { DECK_NAMES } from '../decks/deck-source.ts';
import { SetupSchema } from '../games/gomoku/setup-schema.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../games/memory/layout.ts';
import { MAX_REVEAL_MS } from '../games/memory/presets.ts';
import { MAX_SEATS } from '../games/memory/rules.ts';

/** What a room may be made of: its setup as JSON, and a deck's pictures and sounds. */
export const ROOM_BYTES = { setup: 128_000, file: 1_000_000, allFiles: 8_000_000 };

const HOUR_MS = 3_600_000;

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const CARDS = {
  deck: v.union([v.picklist(DECK_NAMES), DeckPartSchema]),
  pairs: between(MIN_PAIRS, MAX_PAIRS),
  revealMs: between(0, MAX_REVEAL_MS),
};

export const RoomSetupSchema = v.variant('game', [
  v.object({
    game: v.literal('gomoku'),
    setup: SetupSchema,
    timeControl: v.nullable(
      v.object({ bankMs: between(1000, 3 * HOUR_MS), incrementMs: between(0, HOUR_MS) }),
    ),
    makersSeat: v.picklist([0, 1]),
  }),
  v.object({ game: v.literal('memory'), seats: between(2, MAX_SEATS), ...CARDS }),
  /** The seed picks the pairs that the whole class gets. It has no say in where they lie. */
  v.object({ game: v.literal('race'), seed: between(0, 2 ** 31), ...CARDS }),
]);

/** What a room's maker chose. Stored: see `apps/server/stored-room.ts`. */
export type RoomSetup = Readonly<v.InferOutput<typeof RoomSetupSchema>>;
export type SetupFor<Game extends RoomSetup['game']> = Extract<RoomSetup, { game: Game }>;

/** The body of `POST rooms`, apart from its version. */
export interface RoomOrder {
  readonly token: string;
  readonly name: string;
  readonly setup: RoomSetup;
  /** In base64, by name. */
  readonly files: Readonly<Record<string, string>>;
}

/** Each picture and sound once. */
export function filesOf(setup: RoomSetup): { name: string; isPicture: boolean }[] {
  if (setup.game === 'gomoku' || typeof setup.deck === 'string') return [];
  const pictures = setup.deck.faces.map(({ picture }) => picture);
  const sounds = setup.deck.faces.map(({ sound }) => sound);
  return unique([...pictures, ...sounds])
    .filter((name) => name !== undefined)
    .map((name) => ({ name, isPicture: pictures.includes(name) }));
}
