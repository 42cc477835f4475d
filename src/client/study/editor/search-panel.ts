import type { FoundComments } from '../../../formats/records/comments.ts';
import { nodesAfter } from '../../../formats/records/tree.ts';
import { button } from '../../shell/button.ts';
import { type Control, text } from '../../shell/form.ts';
import type { Button } from '../../shell/page.ts';
import { Timers } from '../../shell/timers.ts';
import type { StudyController } from '../controller.ts';
import type { EditorContext } from './context.ts';
import type { JobRunner } from './job-runner.ts';

/** The search waits for a pause in the typing, since a large study starts a worker for it. */
const PAUSE_MS = 250;

export interface GoToFoundIntent {
  readonly type: 'goToFound';
  readonly place: number;
}

export interface SearchModel {
  readonly summary: string;
  readonly found: readonly (Button<GoToFoundIntent> & { readonly excerpt: string })[];
}

/** Searches the comments of every game in the study. */
export class SearchPanel {
  private typed = '';
  private found: FoundComments | undefined;
  /** The study that was searched last. */
  private searched: StudyController | undefined;
  private readonly timers: Timers<'pause'>;

  constructor(
    private readonly context: EditorContext,
    private readonly jobs: JobRunner,
  ) {
    this.timers = new Timers(context.app.host.clock);
  }

  control(): Control {
    return text(this.context.app.texts.studyEditor.searchField, this.typed, (typed) => {
      this.typed = typed;
      this.timers.set('pause', PAUSE_MS, () => this.search());
    });
  }

  model(): SearchModel | null {
    const { app, autosave } = this.context;
    const words = app.texts.studyEditor;
    if (!this.found) return null;
    const { count, listed } = this.found;
    const hasGames = autosave.game.study.games.count > 1;
    const found = listed.map(({ game, moves, excerpt }, place) => {
      const label = words.foundAt(hasGames ? game + 1 : null, moves.length, moves.slice(-1).join());
      return { ...button(label, { type: 'goToFound', place }), excerpt };
    });
    return { summary: words.found(count, listed.length), found };
  }

  /** Searches again if another study has come onto the board. */
  follow(): void {
    if (this.searched !== this.context.autosave.game) this.search();
  }

  search(): void {
    const { autosave, redraw } = this.context;
    const { game } = autosave;
    const { typed } = this;
    if (game !== this.searched || !typed.trim()) this.found = undefined;
    if (game.state === 'ready') this.searched = game;
    if (game.state === 'ready' && typed.trim()) {
      this.jobs.after(this.jobs.run('findComments', game.study.packed(), typed), (found) => {
        if (typed === this.typed && game === autosave.game) this.found = found;
      });
    }
    redraw();
  }

  goTo({ place }: GoToFoundIntent): void {
    const { game } = this.context.autosave;
    const found = this.found?.listed[place];
    if (!found) return;
    if (found.game !== game.study.place) game.change((study) => study.chooseGame(found.game));
    const nodes = nodesAfter(game.cursor.record.root, found.moves);
    game.goTo(nodes.find(({ comment }) => comment) ?? nodes[0]);
  }
}
