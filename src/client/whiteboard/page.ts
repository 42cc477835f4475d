import { at } from '../../core/list.ts';
import { Dealer } from '../../decks/dealer.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { builtInDecks } from '../decks/kept/built-in.ts';
import type { KeptDecks } from '../decks/kept/kept-decks.ts';
import { keptRounds } from '../decks/kept/rounds.ts';
import { type DeckArt, deckTitle, facesOf } from '../memory/faces.ts';
import type { CardsScreen, MemoryIntent } from '../memory/screen.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { button, link } from '../shell/button.ts';
import { formSheet } from '../shell/form.ts';
import type { Button, Page, PageScreen, ShellIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { SheetContent } from '../shell/sheet.ts';
import { TeamBoard } from './board.ts';
import { LessonForm } from './form.ts';
import {
  type Lesson,
  lessonSlot,
  nextSeat,
  pointsOf,
  recordOf,
  type SavedLesson,
} from './lesson.ts';
import { type RunIntent, type RunScreen, runScreen, STEP_KEYS, stepAfter } from './run.ts';

export type WhiteboardIntent =
  | ShellIntent
  | MemoryIntent
  | { readonly type: 'setUp' | 'nextPairs' | 'undo' | 'fullScreen' }
  | RunIntent
  /** `key` is a digit, or a key's name as a browser gives it. */
  | { readonly type: 'key'; readonly key: string };

export interface WhiteboardScreen extends PageScreen<WhiteboardIntent, SheetContent> {
  readonly art: DeckArt | null;
  /** It is all that the page shows before its first game. */
  readonly setUp: Button<WhiteboardIntent> | null;
  readonly run: RunScreen | null;
  readonly game: CardsScreen<WhiteboardIntent> | null;
  /** Counts the boards, so that a front end can tell a new one from a changed one. */
  readonly gameNumber: number;
  /** The digits of a card's number so far. */
  readonly typed: string;
}

interface WhiteboardDevice {
  readonly keptDecks: KeptDecks;
  say(face: OwnFace): void;
  /** It is absent where the browser has no full screen. */
  readonly toggleFullScreen?: () => void;
}

export async function createWhiteboardPage(
  app: App,
  device: WhiteboardDevice,
): Promise<Page<WhiteboardScreen, WhiteboardIntent>> {
  await app.loadTexts('whiteboard', 'memory');
  return new WhiteboardPage(app, device);
}

/** Memory for a class in teams, at one large screen. */
class WhiteboardPage extends BasePage<WhiteboardScreen, WhiteboardIntent> {
  private saved: SavedLesson | undefined;
  private board: TeamBoard | undefined;
  private gameNumber = 0;
  private readonly slot = lessonSlot(this.app);
  private readonly dealer: Dealer;

  constructor(
    app: App,
    private readonly device: WhiteboardDevice,
  ) {
    super(app);
    const decks = () => [...device.keptDecks.all, ...builtInDecks(app)];
    this.dealer = new Dealer(decks, app.host.random, keptRounds(app.collection));
  }

  /** Another tab may have played on meanwhile. */
  override setVisible(visible: boolean): void {
    const latest = visible && this.slot.loadIfChanged();
    if (latest) this.show(latest);
    this.redraw();
  }

  protected content(): PageContent<WhiteboardScreen> {
    const { saved, board, gameNumber } = this;
    const { whiteboard: texts, memory, decks } = this.app.texts;
    const setUp = button(texts.setUp, { type: 'setUp' }, { icon: 'people' });
    const common = {
      title: texts.title,
      back: link(decks.title, { page: 'decks' }, { icon: 'back' }),
      gameNumber,
    };
    const empty = { art: null, setUp: null, run: null, game: null, typed: '' };
    if (!saved || !board) return { ...common, ...empty, setUp: { ...setUp, look: 'primary' } };
    const { lesson, before } = saved;
    const { announcement, game } = board.content();
    const result = game.result && {
      ...game.result,
      again: button(texts.nextPairs, { type: 'nextPairs' }, { look: 'primary' }),
      decline: button(texts.anotherDeck, { type: 'setUp' }),
    };
    const run = runScreen(this.app, lesson);
    const canUndo = lesson.record.played > 0 || before !== undefined;
    return {
      ...common,
      ...empty,
      subtitle: [deckTitle(lesson.deck, memory), !run && texts.howTo].filter(Boolean).join(' · '),
      buttons: [
        button(texts.undo, { type: 'undo' }, { icon: 'undo', enabled: canUndo }),
        setUp,
        ...(this.device.toggleFullScreen
          ? [button(texts.fullScreen, { type: 'fullScreen' }, { icon: 'fullScreen' })]
          : []),
      ],
      sound: this.soundButton(),
      announcement: run ? run.faces.map((face) => face?.name ?? '').join(' ') : announcement,
      art: facesOf(lesson.deck, memory).art,
      run,
      game: run ? null : { ...game, result },
      typed: board.typed,
    };
  }

  protected act(intent: WhiteboardIntent): void {
    const lesson = this.saved?.lesson;
    if (intent.type === 'setUp') this.openForm();
    else if (intent.type === 'fullScreen') this.device.toggleFullScreen?.();
    else if (!lesson) return;
    else if (intent.type === 'undo') this.undo(lesson);
    else if (intent.type === 'nextPairs') this.dealNext(lesson);
    else if (intent.type === 'skipRun') this.change({ step: null });
    else if (intent.type === 'step') this.step(lesson, intent.by);
    else if (intent.type === 'key' && !this.sheet) this.press(lesson, intent.key);
    else if (intent.type === 'tapCard' || intent.type === 'turnBack') this.board?.send(intent);
  }

  protected override onEnter(route: Route): void {
    const deck = route.page === 'whiteboard' ? route.query?.deck : undefined;
    const saved = this.slot.load() ?? this.saved;
    if (saved) this.show(saved);
    // A reload goes on with the game, and does not ask again.
    if (deck) this.app.host.navigate({ page: 'whiteboard' }, 'rewrite');
    if (deck || !saved) this.openForm(deck);
  }

  protected override onLeave(): void {
    this.board?.dispose();
  }

  private openForm(deck?: string): void {
    const { app, dealer, saved } = this;
    const form = new LessonForm(app, dealer, saved?.lesson, deck, (lesson) => this.begin(lesson));
    this.sheet = formSheet(app, app.texts.whiteboard.setUp, form);
  }

  private dealNext(lesson: Lesson): void {
    const deck = this.dealer.next(lesson.deck, lesson.deck.pairs.length);
    const points = pointsOf(lesson);
    const hasNewPairs = deck.faces.some(
      ({ text }) => !lesson.deck.faces.some((face) => face.text === text),
    );
    this.begin({
      ...lesson,
      teams: lesson.teams.map(({ name }, seat) => ({ name, points: at(points, seat) })),
      deck,
      record: recordOf(deck, points.length, nextSeat(lesson), this.app.host.random),
      step: lesson.runsThrough && hasNewPairs ? 0 : null,
    });
  }

  private begin(lesson: Lesson): void {
    this.gameNumber++;
    this.show({ lesson, before: this.saved?.lesson });
    this.change({});
    this.sayStep();
  }

  /** Takes back one card. On an untouched board, it goes back to the board before. */
  private undo(lesson: Lesson): void {
    const { before } = this.saved ?? {};
    const { record } = lesson;
    if (record.played > 0)
      this.show({
        before,
        lesson: { ...lesson, record: { ...record, played: record.played - 1 } },
      });
    else if (before) this.show({ lesson: before });
    this.change({});
  }

  private show(saved: SavedLesson): void {
    const { app, device, dealer, redraw } = this;
    this.saved = saved;
    this.board?.dispose();
    this.board = new TeamBoard(saved.lesson, {
      ...{ app, redraw, say: device.say },
      onMove: (record, { missed }, isOver) => {
        this.change({ record });
        dealer.played(saved.lesson.deck, missed, isOver);
      },
    });
  }

  private change(fields: Partial<Lesson>): void {
    if (!this.saved) return;
    const lesson = { ...this.saved.lesson, ...fields, changedAt: this.app.host.date() };
    this.saved = { ...this.saved, lesson };
    this.slot.save(this.saved);
  }

  private press(lesson: Lesson, key: string): void {
    const by = STEP_KEYS[key];
    if (lesson.step === null) this.board?.press(key);
    else if (by) this.step(lesson, by);
  }

  private step(lesson: Lesson, by: 1 | -1): void {
    this.change({ step: stepAfter(lesson, by) });
    if (by > 0) this.sayStep();
  }

  private sayStep(): void {
    const run = this.saved && runScreen(this.app, this.saved.lesson);
    const face = (run?.faces[1] ?? run?.faces[0])?.own;
    if (face && this.app.settings.cues) this.device.say(face);
  }
}
