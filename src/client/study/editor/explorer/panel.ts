import { isSame } from '../../../../core/json.ts';
import type { Exploration } from '../../../../formats/explorer/explore.ts';
import type { Contents, Lookup } from '../../../../formats/explorer/shelves.ts';
import { recordOfGame, type StoredGame } from '../../../../formats/explorer/stored-game.ts';
import { turned } from '../../../../formats/records/moved-points.ts';
import { occurrencesOf } from '../../../../formats/records/positions.ts';
import type { ChosenFile } from '../../../shell/chosen-file.ts';
import { placesOf } from '../../cursor.ts';
import { readStudy, studyOf } from '../../saved.ts';
import type { EditorContext } from '../context.ts';
import type { ExplorerDevice } from './device.ts';
import { Filters } from './filters.ts';
import { indexPlayedGames } from './played-games.ts';
import { Sources } from './sources.ts';

/** So many moves and games are listed at first, and each "More" lists so many times as many. */
const FIRST_LISTED = 8;
const MORE = 4;
export const MAX_LISTED = FIRST_LISTED * MORE ** 3;

export type ExplorerIntent = { readonly type: 'explore' } & (
  | { readonly action: 'play' | 'open'; readonly place: number }
  | { readonly action: 'more'; readonly list: 'moves' | 'games' }
  | { readonly action: 'back' | 'cancel' | 'dismiss' }
  /** A front end fills in the files, and the name of their folder if they were chosen as one. */
  | { readonly action: 'add'; readonly files: readonly ChosenFile[]; readonly folder: string }
  | { readonly action: 'askToRemove'; readonly id: string | null }
  | { readonly action: 'remove'; readonly id: string }
);

/** Follows the board with lookups, and opens the games that they find. */
export class ExplorerPanel {
  readonly filters: Filters;
  readonly sources: Sources;
  /** The last answer. It stays in sight until the next has come. */
  found: (Exploration & Contents & { readonly lookup: Lookup }) | undefined;
  hasFailed = false;
  listed = { moves: FIRST_LISTED, games: FIRST_LISTED };
  private isOpen = false;
  /** The lookup that the worker was last given. It is cleared when the games may have changed. */
  private asked: Lookup | undefined;
  private isWaiting = false;
  private indexing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: EditorContext,
    private readonly device: ExplorerDevice,
  ) {
    const { app, autosave } = context;
    this.filters = new Filters(app, () => this.follow());
    this.sources = new Sources(context, device, () => this.resume());
    autosave.subscribe(() => this.follow());
    app.collection.subscribe((id) => {
      const item = app.collection.get(id);
      if (this.isOpen && (!item || (item.kind === 'gomoku' && item.isOver))) this.indexPlayed();
    });
  }

  /** Whether what was found is about another position than the one on the board. */
  get isStale(): boolean {
    return !isSame(this.found?.lookup.position, this.lookup.position);
  }

  setOpen(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.resume();
  }

  /** Frees the memory that the games take, unless files are still being added. */
  leave(): void {
    this.setOpen(false);
    if (!this.sources.progress) this.device.rest();
  }

  act(intent: ExplorerIntent): void {
    const { sources } = this;
    const { moves = [], listed = [] } = (!this.isStale && this.found) || {};
    if (intent.action === 'play') this.play(moves[intent.place]?.move);
    else if (intent.action === 'open') this.open(listed[intent.place]);
    else if (intent.action === 'more') this.listMore(intent.list);
    else if (intent.action === 'back') this.goBack();
    else if (intent.action === 'add') sources.add(intent.files, intent.folder);
    else if (intent.action === 'cancel') sources.cancel();
    else if (intent.action === 'dismiss') sources.report = [];
    else if (intent.action === 'askToRemove') sources.toRemove = intent.id;
    else if (intent.action === 'remove') sources.remove(intent.id);
  }

  private get lookup(): Lookup {
    const { board, toMove } = this.context.autosave.game.cursor.position;
    return {
      position: { board, toMove },
      filter: this.filters.filter,
      listedCount: this.listed.games,
    };
  }

  private resume(): void {
    this.refresh();
    this.indexPlayed();
  }

  private refresh(): void {
    this.asked = undefined;
    this.follow();
  }

  /** Only one lookup is under way at a time, so holding an arrow key builds up no queue. */
  private follow(): void {
    if (!this.isOpen || this.isWaiting || this.sources.progress) return;
    const { lookup } = this;
    if (isSame(lookup, this.asked)) return;
    this.asked = lookup;
    this.isWaiting = true;
    void this.device
      .lookUp(lookup)
      .catch(() => undefined)
      .then((found) => {
        // A lookup also fails when its worker is sent to rest.
        this.hasFailed = !found && this.isOpen && !this.sources.progress;
        if (found || this.hasFailed) this.found = found && { ...found, lookup };
        this.isWaiting = false;
        this.follow();
        this.context.redraw();
      });
  }

  /** A failure shows in the lookups, which need the same worker and storage. */
  private indexPlayed(): void {
    this.indexing = this.indexing
      .then(() => this.isOpen && indexPlayedGames(this.context.app, this.device))
      .then(
        (hasChanged) => hasChanged && this.refresh(),
        () => undefined,
      );
  }

  private listMore(list: 'moves' | 'games'): void {
    this.listed = { ...this.listed, [list]: Math.min(MORE * this.listed[list], MAX_LISTED) };
    this.follow();
  }

  private play(move: string | undefined): void {
    if (move) this.context.autosave.game.follow([move]);
  }

  /** The game is turned to fit the board, and opens at the position that is on it. */
  private open(game: StoredGame | undefined): void {
    const { autosave } = this.context;
    const record = game && recordOfGame(game);
    const [found] = record ? occurrencesOf(record, autosave.game.cursor.position) : [];
    if (!record || !found) return;
    const origin = autosave.game.study.origin ?? { id: autosave.id, saved: autosave.game.saved() };
    const saved = studyOf(turned(record, found.orientation));
    autosave.start({ ...saved, path: placesOf(found.node), isBorrowed: true, origin });
  }

  private goBack(): void {
    const { autosave } = this.context;
    const { origin } = autosave.game.study;
    // An empty board is not in the collection.
    const saved = origin && !autosave.resume(origin.id) && readStudy(origin.saved);
    if (saved) autosave.start(saved);
  }
}
