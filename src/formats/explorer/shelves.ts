// The explorer keeps two indexes, so that a game just played never waits for a large one to be rebuilt.
import { err, ok, type Result } from '../../core/result.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { type Exploration, explore, type GameFilter } from './explore.ts';
import { buildIndex, type GameIndex } from './game-index.ts';
import { gameCount, type ListedSource, type Source, sourcesOf } from './sources.ts';

/** The games from files, and those that were played on this device. */
export type Shelf = 'files' | 'played';

/** What a shelf holds. Its revision changes with every write. */
export interface Stored<Index> {
  readonly revision: string;
  readonly index: Index;
}

/** A database of indexes. A shelf that was never written gives `undefined`. */
export interface IndexStore {
  revisionOf(shelf: Shelf): Promise<string | undefined>;
  read<Part extends keyof GameIndex>(
    shelf: Shelf,
    parts: readonly Part[],
  ): Promise<Stored<Pick<GameIndex, Part>> | undefined>;
  /** It writes all or nothing, and gives the new revision. The shelf must still have the old one. */
  write(
    shelf: Shelf,
    index: GameIndex,
    replaces: string | undefined,
  ): Promise<Result<string, 'outdated' | 'noRoom'>>;
}

export interface ShelfChange {
  readonly add: readonly Source[];
  /** The ids of sources. */
  readonly remove: readonly string[];
}

export interface Lookup {
  readonly position: Pick<Position, 'board' | 'toMove'>;
  readonly filter: GameFilter;
  readonly listedCount: number;
}

export interface Contents {
  /** Those of the files. */
  readonly sources: readonly ListedSource[];
  readonly counts: Readonly<Record<Shelf, number>>;
}

const PARTS = [
  ...['sources', 'pages', 'places', 'years', 'rules', 'results', 'players', 'names'],
  ...['buckets', 'checks', 'entries', 'crowds'],
] as (keyof GameIndex)[];

/** Answers lookups from indexes in memory, and reads a shelf again whenever it has changed. */
export class Shelves {
  private readonly held = new Map<Shelf, Stored<GameIndex> | undefined>();

  constructor(private readonly store: IndexStore) {}

  async lookUp({ position, filter, listedCount }: Lookup): Promise<Exploration & Contents> {
    const [files, played] = await Promise.all([this.indexOn('files'), this.indexOn('played')]);
    const indexes = [played, files].filter((index) => index !== undefined);
    return {
      ...explore(indexes, position, filter, listedCount),
      sources: files?.sources ?? [],
      counts: { files: files ? gameCount(files) : 0, played: played ? gameCount(played) : 0 },
    };
  }

  async playedIds(): Promise<string[]> {
    return (await this.indexOn('played'))?.sources.map(({ id }) => id) ?? [];
  }

  /** Gives how many games the shelf has gained. `onProgress` is given 1 when the writing starts. */
  async change(
    shelf: Shelf,
    { add, remove }: ShelfChange,
    onProgress?: (share: number) => void,
  ): Promise<Result<number, 'full' | 'noRoom'>> {
    const replaced = new Set([...remove, ...add.map(({ id }) => id)]);
    this.held.delete(shelf);
    for (;;) {
      const before = await this.store.read(shelf, ['sources', 'pages', 'places']);
      const kept = before ? sourcesOf(before.index).filter(({ id }) => !replaced.has(id)) : [];
      const built = buildIndex([...kept, ...add], onProgress);
      if (!built.ok) return built;
      onProgress?.(1);
      const index = built.value;
      const revision = await this.store.write(shelf, index, before?.revision);
      if (!revision.ok && revision.error === 'noRoom') return err('noRoom');
      // Where another tab has written meanwhile, the change is made again on top of that.
      if (!revision.ok) continue;
      this.held.set(shelf, { revision: revision.value, index });
      return ok(gameCount(index) - (before ? gameCount(before.index) : 0));
    }
  }

  private async indexOn(shelf: Shelf): Promise<GameIndex | undefined> {
    if ((await this.store.revisionOf(shelf)) !== this.held.get(shelf)?.revision) {
      // The old index is let go first, so that two are never in memory.
      this.held.delete(shelf);
      this.held.set(shelf, await this.store.read(shelf, PARTS));
    }
    return this.held.get(shelf)?.index;
  }
}
