// Moves what the release stored into the collection. An id follows from what it names, so that two
// tabs, or two attempts, make the same items. A key is removed only once the database has them.
import * as v from 'valibot';
import { fingerprint } from '../../core/fingerprint.ts';
import { validated } from '../../core/validated.ts';
import { fileNamesOf } from '../../formats/decks/deck.ts';
import { parseDeck } from '../../formats/decks/schema.ts';
import { openedGomoku } from '../../games/gomoku/opening.ts';
import { memory } from '../../games/memory/game.ts';
import { Match } from '../../match/match.ts';
import { Chosen } from '../gomoku/choices.ts';
import { readSaved as readGomoku, readStoredChoices } from '../gomoku/read-saved.ts';
import { filesOf } from '../memory/faces.ts';
import { readSaved as readMemory } from '../memory/read-saved.ts';
import type { App } from '../shell/app.ts';
import { ITEM_VERSION, type Item, type ItemStore } from '../shell/item.ts';
import { openGameSlot } from '../shell/open-game.ts';
import type { SaveSlot } from '../shell/save-slot.ts';
import { IDENTITY_KEY, VERSION_1_KEYS } from './version-1-keys.ts';

type Fields = Pick<Item, 'id' | 'kind' | 'data'> & Partial<Item>;

/** Says how a saved game is kept. It gives `null` for an untouched board, which is not. */
type GameReader = (data: unknown) => Omit<Fields, 'kind' | 'data'> | null;

const idOf = (...content: unknown[]): string => fingerprint(JSON.stringify(content));

/** A game that cannot be read is kept as it is, and reported when it is opened. */
const GAME_READERS = {
  memory(data) {
    const saved = readMemory(data);
    if (!saved) return { id: idOf(data) };
    const match = Match.open(memory, saved.record);
    const isOver = match.ok && match.value.snapshot().status.kind === 'over';
    const files = filesOf(saved.options.deck);
    return saved.record.log.length > 0 ? { id: idOf(data), isOver, files } : null;
  },
  gomoku(data) {
    const saved = readGomoku(data);
    if (!saved) return { id: idOf(data) };
    const match = Match.open(openedGomoku, saved);
    const isOver = match.ok && match.value.snapshot().status.kind === 'over';
    // A game that had just ended is also in the list of finished games.
    return saved.log.length > 0 ? { id: idOf(saved), isOver } : null;
  },
  study(data) {
    const sgf = validated(v.object({ sgf: v.string() }), data)?.sgf;
    return sgf === undefined || /[;\]\s](?:A?[BW]|C)\[/.test(sgf) ? { id: idOf(data) } : null;
  },
  // The release saved which puzzle was open, and no moves.
  puzzles: () => null,
} satisfies Record<string, GameReader>;

const GamesSchema = v.object({ current: v.nonNullish(v.unknown()), previous: v.unknown() });
const FinishedSchema = v.array(v.object({ at: v.number(), game: v.unknown() }));
const IdentitySchema = v.looseObject({ rooms: v.array(v.looseObject({ id: v.string() })) });
const DeckSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  number: v.number(),
  deck: v.unknown(),
});

/** Takes the database's records that are not items, and gives back those that are not decks either. */
export function migrate(app: App, store: ItemStore, records: readonly unknown[]): unknown[] {
  const saves = new Version1Saves(app);
  const decks = records.map((record) => deckOf(record, app.host.date()));
  const fields = [...saves.read(), ...decks.flatMap((deck) => deck ?? [])];
  const now = app.host.date();
  const items = fields.map(
    (each, place): Item => ({
      ...{ version: ITEM_VERSION, name: '', files: [], isOver: false, deletedAt: null },
      // The release kept few dates, so the others only keep the order.
      ...{
        createdAt: now,
        changedAt: now - fields.length + place,
        edits: { [idOf(each.data)]: 1 },
      },
      ...each,
    }),
  );
  void store.write(items).then((isWritten) => isWritten && saves.remove());
  return records.filter((_, place) => !decks[place]);
}

function deckOf(record: unknown, now: number): Fields | undefined {
  const stored = validated(DeckSchema, record);
  const deck = stored && parseDeck(stored.deck);
  if (!deck) return undefined;
  // A later deck has a higher number. All of them are to stand before any that is made today.
  const createdAt = now - 1000 / Math.max(stored.number, 1);
  return { id: stored.id, kind: 'deck', data: deck, files: fileNamesOf(deck), createdAt };
}

class Version1Saves {
  private readonly slots: SaveSlot<unknown>[] = [];
  private readonly identity: SaveSlot<v.InferOutput<typeof IdentitySchema>>;

  constructor(private readonly app: App) {
    this.identity = this.slot(IDENTITY_KEY, IdentitySchema);
  }

  read(): Fields[] {
    const finished = this.load('finished', FinishedSchema) ?? [];
    const best = this.load('best', v.record(v.string(), v.unknown())) ?? {};
    const solved = this.load('solved', v.array(v.string())) ?? [];
    const rooms = this.identity.load()?.rooms.reverse() ?? [];
    return [
      ...finished.map(({ at, game: data }) => ({
        ...{ id: idOf(data), ...GAME_READERS.gomoku(data), kind: 'gomoku', data },
        ...{ createdAt: at, changedAt: at },
      })),
      ...(['puzzles', 'study', 'gomoku', 'memory'] as const).flatMap((kind) => this.games(kind)),
      ...Object.entries(best).map(([key, data]) => ({ id: `best:${key}`, kind: 'best', data })),
      ...solved.map((id) => ({ id: `solved:${id}`, kind: 'solved', data: null })),
      ...rooms.map((data) => ({ id: `room:${data.id}`, kind: 'room', data })),
    ];
  }

  remove(): void {
    // A tab of the release may have saved again meanwhile. That waits for the next visit.
    for (const slot of this.slots) slot.removeIfUnchanged();
    const identity = this.identity.load();
    if (identity) this.identity.save({ ...identity, rooms: [] });
  }

  /** Gives a page's previous and current games, and leaves the current one open. */
  private games(kind: keyof typeof GAME_READERS): Fields[] {
    const stored = this.load(kind, GamesSchema);
    if (!stored) return [];
    const [previous, current] = [stored.previous, stored.current].map((data) => {
      const fields = data === null ? null : (GAME_READERS[kind] as GameReader)(data);
      return fields && { ...fields, kind, data };
    });
    // The release remembered Gomoku's choices only as its current game.
    const chosen = kind === 'gomoku' && readGomoku(stored.current);
    if (chosen) new Chosen(this.app, readStoredChoices).adopt(chosen);
    const slot = openGameSlot(this.app, kind);
    const open = current
      ? { id: current.id }
      : { id: this.app.host.newId(), board: stored.current };
    if (!slot.load()) slot.save({ ...open, previous: previous?.id });
    return [previous ?? [], current ?? []].flat();
  }

  private load<Data>(
    name: keyof typeof VERSION_1_KEYS,
    schema: v.GenericSchema<unknown, Data>,
  ): Data | undefined {
    const slot = this.slot(VERSION_1_KEYS[name], schema);
    this.slots.push(slot);
    return slot.load();
  }

  private slot<Data>(key: string, schema: v.GenericSchema<unknown, Data>): SaveSlot<Data> {
    return this.app.slot({ key, version: 1, read: (data) => validated(schema, data) });
  }
}
