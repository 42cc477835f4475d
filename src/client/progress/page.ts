import { type KeptDecks, openKeptDecks } from '../decks/kept/kept-decks.ts';
import { addForm, removeForm, renameForm } from '../learners/forms.ts';
import { currentLearner, Learner, shownName, switchLearner } from '../learners/learner.ts';
import { type ChooseIntent, type Overview, playersOf } from '../learners/players.ts';
import type { App } from '../shell/app.ts';
import type { PageContent } from '../shell/base-page.ts';
import { button } from '../shell/button.ts';
import { CollectionPage } from '../shell/collection-page.ts';
import { formSheet } from '../shell/form.ts';
import type { Page, PageScreen, ShellIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { SheetContent } from '../shell/sheet.ts';
import { sectionsOf } from './sections.ts';

export type ProgressIntent =
  ShellIntent | { readonly type: 'add' | 'rename' | 'remove' } | ChooseIntent;

export type ProgressScreen = PageScreen<ProgressIntent, SheetContent> & Overview<ProgressIntent>;

/** `makesSets` says whether the front end has the page on which a coach makes sets. */
export async function createProgressPage(
  app: App,
  makesSets: boolean,
): Promise<Page<ProgressScreen, ProgressIntent>> {
  const [keptDecks] = await Promise.all([
    openKeptDecks(app),
    app.loadTexts('progress', 'puzzles', 'gomoku', 'memory', 'library'),
  ]);
  return new ProgressPage(app, keptDecks, makesSets);
}

/** What one learner has done, and the choice of who is playing. */
class ProgressPage extends CollectionPage<ProgressScreen, ProgressIntent> {
  constructor(
    app: App,
    private readonly keptDecks: KeptDecks,
    private readonly makesSets: boolean,
  ) {
    super(app);
  }

  protected content(): PageContent<ProgressScreen> {
    const { app } = this;
    const texts = app.texts.progress;
    const current = currentLearner(app);
    const name = shownName(app, current);
    const action = (label: string, type: 'add' | 'rename' | 'remove') =>
      button(label, { type }, { look: 'link' });
    return {
      title: texts.title,
      subtitle: name,
      players: playersOf(app),
      sections: sectionsOf(app, current, this.keptDecks, this.makesSets),
      footer: name
        ? [
            action(texts.addPlayer, 'add'),
            action(texts.rename(name), 'rename'),
            action(texts.remove(name), 'remove'),
          ]
        : [action(texts.shareDevice, 'add')],
    };
  }

  protected act(intent: ProgressIntent): void {
    const { app } = this;
    const { progress: texts, library } = app.texts;
    const current = currentLearner(app);
    if (intent.type === 'choose') new Learner(app, intent.id).choose();
    if (intent.type === 'add') this.sheet = formSheet(app, texts.addPlayer, addForm(app, current));
    if (intent.type === 'rename')
      this.sheet = formSheet(app, library.rename, renameForm(app, current));
    if (intent.type === 'remove')
      this.sheet = formSheet(
        app,
        texts.askToRemove(shownName(app, current)),
        removeForm(app, current),
      );
  }

  protected override onEnter(route: Route): void {
    const id = route.page === 'progress' ? route.query?.item : undefined;
    if (id === undefined) return;
    switchLearner(this.app, (learner) => learner.id === id);
    this.app.host.navigate({ page: 'progress' }, 'rewrite');
  }
}
