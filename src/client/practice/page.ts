import { isOneOf } from '../../core/list.ts';
import { usualPart } from '../../decks/dealer.ts';
import { type Deck, PRACTICE_MODES, type PracticeMode } from '../../formats/decks/deck.ts';
import { type Word, withoutAnswers } from '../../practice/words.ts';
import { askedControls } from '../decks/kept/asked.ts';
import type { KeptDecks } from '../decks/kept/kept-decks.ts';
import type { Voice } from '../decks/kept/voices.ts';
import { addForm } from '../learners/forms.ts';
import { currentLearner, Learner, shownName } from '../learners/learner.ts';
import { type ChooseIntent, type Overview, playersOf } from '../learners/players.ts';
import { QuizController } from '../quiz/controller.ts';
import type { QuizIntent, QuizScreen } from '../quiz/screen.ts';
import type { App } from '../shell/app.ts';
import type { PageContent } from '../shell/base-page.ts';
import { button, link } from '../shell/button.ts';
import { CollectionPage } from '../shell/collection-page.ts';
import { answer, type Control, fieldsOf, formSheet } from '../shell/form.ts';
import { notice } from '../shell/notices.ts';
import type { Button, Page, PageScreen, ShellIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { SheetContent } from '../shell/sheet.ts';
import { allSections, deckSections } from './sections.ts';
import { Sitting, sittingsSlot } from './sitting.ts';
import { Vocabulary } from './vocabulary.ts';

/** The wrong options of a short practice are taken from this many other words. */
const SPARE_WORDS = 12;

export type PracticeIntent =
  | ShellIntent
  | QuizIntent
  | ChooseIntent
  | { readonly type: 'addPlayer' | 'nextWords' }
  | { readonly type: 'sameWords'; readonly mode: PracticeMode };

/** It shows either an overview, of all decks or of one, or a practice. */
export interface PracticeScreen extends PageScreen<PracticeIntent, SheetContent> {
  readonly overview: Overview<PracticeIntent> | null;
  readonly quiz: QuizScreen<PracticeIntent> | null;
}

export interface PracticeOptions {
  readonly keptDecks: KeptDecks;
  readonly voice: Voice;
  /** An exported page has one deck, and remembers nobody. */
  readonly exported?: {
    readonly modes: readonly PracticeMode[];
    /** A score that is reported has to be for the whole deck, up to this many words. */
    readonly wholeUpTo?: number;
    onFinish?(score: number): void;
  };
}

export async function createPracticePage(
  app: App,
  options: PracticeOptions,
): Promise<Page<PracticeScreen, PracticeIntent>> {
  await app.loadTexts('practice', 'memory', 'progress');
  return new PracticePage(app, options);
}

class PracticePage extends CollectionPage<PracticeScreen, PracticeIntent> {
  /** It is empty for the words that are due. */
  private deckId = '';
  private open: { readonly sitting: Sitting; readonly controller: QuizController } | null = null;
  private readonly slot = sittingsSlot(this.app);

  constructor(
    app: App,
    private readonly options: PracticeOptions,
  ) {
    super(app);
  }

  protected content(): PageContent<PracticeScreen> {
    const { app, open, deckId } = this;
    const texts = app.texts.practice;
    const vocabulary = this.vocabulary();
    const deck = vocabulary.deck(deckId);
    const name = shownName(app, open?.sitting.learner ?? currentLearner(app));
    const up = link(
      texts.title,
      { page: 'practice', query: { deck: open ? deckId : '' } },
      { icon: 'back' },
    );
    const common = { tabTitle: texts.title, ...((open || deck) && { back: up }) };
    if (!open)
      return {
        ...common,
        title: texts.title,
        subtitle: name,
        overview: this.overview(vocabulary, deck),
        quiz: null,
      };
    const { announcement, quiz } = open.controller.content(() => this.onward(open.sitting));
    return {
      ...common,
      title: texts.modes[open.sitting.saved.mode],
      subtitle: [name, deck ? withoutAnswers(deck.title, open.sitting.words) : texts.dueWords]
        .filter(Boolean)
        .join(' · '),
      sound: this.soundButton(),
      announcement,
      overview: null,
      quiz,
    };
  }

  protected act(intent: PracticeIntent): void {
    const { app, open } = this;
    if (intent.type === 'choose') new Learner(app, intent.id).choose();
    else if (intent.type === 'addPlayer')
      this.sheet = formSheet(app, app.texts.progress.addPlayer, addForm(app, currentLearner(app)));
    else if (intent.type === 'nextWords' && open) this.begin(open.sitting.saved.mode);
    else if (intent.type === 'sameWords' && open) this.begin(intent.mode, open.sitting.words);
    else if (intent.type === 'answer' && !open) answer(this.controls(), intent);
    else open?.controller.send(intent as QuizIntent);
  }

  protected override onEnter(route: Route): void {
    const { deck = '', mode } = (route.page === 'practice' && route.query) || {};
    const isKnown = deck === '' || this.vocabulary().deck(deck) !== undefined;
    this.deckId = isKnown ? deck : '';
    if (!isKnown) this.app.notify(notice('shell', 'noSuchItem'));
    else if (isOneOf(this.modes, mode) && !this.resume(mode)) this.begin(mode);
  }

  protected override onLeave(): void {
    super.onLeave();
    this.close();
    this.app.dismiss('noSuchItem');
  }

  private get modes(): readonly PracticeMode[] {
    return this.options.exported?.modes ?? PRACTICE_MODES;
  }

  private vocabulary(): Vocabulary {
    const learner = this.open?.sitting.learner ?? currentLearner(this.app);
    return new Vocabulary(this.app, this.options.keptDecks, learner);
  }

  private overview(vocabulary: Vocabulary, deck: Deck | undefined): Overview<PracticeIntent> {
    const { app, modes } = this;
    const players = playersOf(app);
    const { addPlayer, shareDevice } = app.texts.progress;
    const footer = [
      button(players ? addPlayer : shareDevice, { type: 'addPlayer' }, { look: 'link' }),
    ];
    if (!deck) return { players, sections: allSections(vocabulary, modes, app.texts), footer };
    const [ways, words] = deckSections(vocabulary, this.deckId, deck, modes, app.texts);
    if (this.options.exported) return { players, sections: [ways], footer: [] };
    return { players, sections: [{ ...ways, fields: fieldsOf(this.controls()) }, words], footer };
  }

  private controls(): Control[] {
    const { keptDecks } = this.options;
    const kept = keptDecks.find(this.deckId);
    return kept
      ? askedControls(kept.deck, this.app.texts.decks, (asks) =>
          keptDecks.change(kept.id, { asks }),
        )
      : [];
  }

  /** The ways on from a result: the same words asked in a harder way, more words, or the overview. */
  private onward({ saved, words }: Sitting): Button<PracticeIntent>[] {
    const texts = this.app.texts.practice;
    const mode = this.modes[this.modes.indexOf(saved.mode) + 1] ?? saved.mode;
    const hasMore = this.nextWords().some(({ id }) => !words.some((word) => word.id === id));
    return [
      button(mode === saved.mode ? texts.again : texts.sameWords[mode], {
        type: 'sameWords',
        mode,
      }),
      ...(hasMore ? [button(texts.nextWords, { type: 'nextWords' })] : []),
      link(texts.done, { page: 'practice', query: { deck: this.deckId } }),
    ];
  }

  private nextWords(): Word[] {
    const vocabulary = this.vocabulary();
    const deck = vocabulary.deck(this.deckId);
    const words = deck ? vocabulary.inTurn(deck) : vocabulary.due();
    return words.slice(0, this.options.exported?.wholeUpTo ?? usualPart(words.length));
  }

  /** Goes on with the learner's latest practice, if it was of this kind and its words are still there. */
  private resume(mode: PracticeMode): boolean {
    const saved = this.slot.load()?.[currentLearner(this.app).id];
    if (saved?.deck !== this.deckId || saved.mode !== mode) return false;
    const vocabulary = this.vocabulary();
    const all = vocabulary.words(vocabulary.deck(this.deckId));
    const words = saved.ids.flatMap((id) => all.find((word) => word.id === id) ?? []);
    if (words.length === 0 || words.length < saved.ids.length) return false;
    this.sit(saved, words);
    return true;
  }

  /** With no word to ask, the overview says why. */
  private begin(mode: PracticeMode, words: readonly Word[] = this.nextWords()): void {
    const { host } = this.app;
    const deck = this.deckId;
    const seed = Math.floor(host.random() * 2 ** 31);
    if (words.length === 0) this.close();
    else this.sit({ deck, mode, seed, ids: words.map(({ id }) => id), replies: [] }, words);
    host.navigate({ page: 'practice', query: { deck, mode: this.open ? mode : '' } }, 'rewrite');
  }

  private sit(saved: Sitting['saved'], words: readonly Word[]): void {
    const { app, options, redraw } = this;
    const learner = this.open?.sitting.learner ?? currentLearner(app);
    const spare = this.vocabulary().beside(words).slice(0, SPARE_WORDS);
    this.close();
    const sitting = new Sitting(app, this.slot, learner, saved, words, spare);
    const controller: QuizController = new QuizController(sitting.quiz.view(), {
      ...{ app, redraw, voice: options.voice },
      known: [...words, ...spare],
      wordsForGame: () => [...words, ...this.vocabulary().ofToday()],
      async reply(reply) {
        sitting.reply(reply);
        controller.update(sitting.quiz.view());
        if (sitting.quiz.isOver) options.exported?.onFinish?.(sitting.quiz.score);
      },
    });
    this.open = { sitting, controller };
  }

  private close(): void {
    this.open?.sitting.leave();
    this.open?.controller.dispose();
    this.open = null;
  }
}
