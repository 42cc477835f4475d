import { listingOf } from '../../puzzles/bank.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { currentLearner } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { formSheet } from '../shell/form.ts';
import type { Notice } from '../shell/notices.ts';
import type { Page } from '../shell/page.ts';
import type { Query } from '../shell/query.ts';
import { isGamePage, type Route } from '../shell/route.ts';
import { filterOptions, listOptions } from './options.ts';
import { type PuzzleRequest, requestFor } from './request.ts';
import { type PuzzlesPageIntent, type PuzzlesPageScreen, puzzlesContent } from './screen.ts';
import { ratedSeries } from './series.ts';
import { Sitting } from './sitting.ts';
import type { SolverIntent } from './solver.ts';

export async function createPuzzlesPage(
  app: App,
  engine: EngineClient,
): Promise<Page<PuzzlesPageScreen, PuzzlesPageIntent>> {
  await Promise.all([
    app.loadTexts('puzzles', 'solving', 'progress', 'gomoku', 'gomokuOptions'),
    app.collection.open(),
  ]);
  return new PuzzlesPage(app, engine);
}

class PuzzlesPage extends BasePage<PuzzlesPageScreen, PuzzlesPageIntent> {
  /** It is `null` until the first puzzle has been fetched. */
  private sitting: Sitting | null = null;
  /** The latest request, while it is being fetched. Any before it is dropped. */
  private pending: object | null = null;
  private isVisible = false;
  private shownNotice = '';

  constructor(
    app: App,
    private readonly engine: EngineClient,
  ) {
    super(app);
  }

  override setVisible(visible: boolean): void {
    const { sitting } = this;
    this.isVisible = visible;
    sitting?.solver.setVisible(visible);
    // Someone else may have been chosen in another tab.
    if (visible && sitting && !this.pending && sitting.learner.id !== currentLearner(this.app).id)
      this.load(() => requestFor(sitting.series.query, this.app));
  }

  protected content(): PageContent<PuzzlesPageScreen> {
    return { ...puzzlesContent(this.sitting, this.app), sound: this.soundButton() };
  }

  protected act(intent: PuzzlesPageIntent): void {
    const { app, sitting } = this;
    if (!sitting || this.pending) return;
    const { earlier, solver } = sitting;
    if (intent.type === 'next') this.goOn(sitting);
    else if (intent.type === 'restart') this.open(sitting, { id: solver.puzzle.id, earlier });
    else if (intent.type === 'previous') this.goBack(sitting);
    else if (intent.type === 'openOptions') this.showOptions(sitting);
    else if (intent.type === 'share') this.share();
    else if (intent.type === 'openHelp') {
      const content = () => ({ kind: 'help', topics: app.texts.solving.help }) as const;
      this.sheet = { title: app.texts.shell.howToPlay, content };
    } else solver.send(intent as SolverIntent);
  }

  protected override onEnter(route: Route): void {
    if (!isGamePage(route)) return;
    this.sitting = null;
    this.load(() => requestFor({ id: route.revisits, ...route.query }, this.app));
  }

  protected override onLeave(): void {
    this.pending = null;
    this.setVisible(false);
    this.report(undefined);
    this.app.dismiss('noEngine');
  }

  /** After the last puzzle of a series come the rated ones. */
  private goOn(sitting: Sitting): void {
    const { series, passed, learner } = sitting;
    const id = series.next(passed);
    const rated = ratedSeries(this.app, learner);
    if (id === undefined)
      this.open(sitting, { series: rated, id: rated.next(passed), earlier: [] });
    else this.open(sitting, { id, earlier: passed });
  }

  private goBack(sitting: Sitting): void {
    const earlier = sitting.earlier.slice();
    const id = earlier.pop();
    if (id !== undefined) this.open(sitting, { id, earlier, resumes: true });
  }

  private showOptions(sitting: Sitting): void {
    const { app } = this;
    const { passed, series } = sitting;
    const { listed } = series;
    const rated = ratedSeries(app, sitting.learner);
    const form = listed
      ? listOptions(app, sitting, listed, (id) => this.open(sitting, { id, earlier: passed }))
      : filterOptions(app, sitting, () =>
          this.open(sitting, { series: rated, id: rated.next(passed), earlier: passed }),
        );
    this.sheet = formSheet(app, app.texts.shell.options, form);
  }

  private share(): void {
    const link = this.app.host.linkTo?.(this.screen().share.route);
    if (!link) return;
    const content = () => ({ kind: 'link', link: this.linkModel(link) }) as const;
    this.sheet = { title: this.app.texts.shell.share, content };
  }

  private open(
    { learner, series }: Sitting,
    request: Partial<PuzzleRequest> & Pick<PuzzleRequest, 'id' | 'earlier'>,
  ): void {
    this.load(async () => ({ learner, series, resumes: false, ...request }));
  }

  private load(prepare: () => Promise<PuzzleRequest>): void {
    const pending = {};
    this.pending = pending;
    const show = async (): Promise<void> => {
      const request = await prepare();
      const { series, id = '', refusal } = request;
      const puzzle = await series.load(id);
      if (this.pending !== pending || !puzzle) return;
      const context = { app: this.app, engine: this.engine, redraw: this.redraw };
      this.sitting?.solver.setVisible(false);
      this.sitting = new Sitting(context, request, puzzle);
      this.sitting.solver.setVisible(this.isVisible);
      this.rewriteAddress(series.query, id);
      this.report(refusal);
    };
    void show()
      .catch(() => this.reportLoadFailure())
      .then(() => {
        if (this.pending === pending) this.pending = null;
        this.redraw();
      });
  }

  /** A reload stays on the puzzle, and a bookmark of the rated or the daily puzzles moves on. */
  private rewriteAddress(series: Query, id: string): void {
    const route: Route = listingOf(id)
      ? { page: 'puzzles', query: series, revisits: id }
      : { page: 'puzzles', query: { ...series, id } };
    this.app.host.navigate(route, 'rewrite');
  }

  private report(problem: Notice | undefined): void {
    this.app.dismiss(this.shownNotice);
    this.shownNotice = problem?.code ?? '';
    if (problem) this.app.notify(problem);
  }
}
