import type { Question } from '../../analysis/questions.ts';
import { isSame } from '../../core/json.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { judgePoint, StoneInput, type TapPointIntent } from '../board/stone-input.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { Autosave } from '../shell/autosave.ts';
import type { GameContext, LocalGame, Progress } from '../shell/local-game.ts';
import { Timers } from '../shell/timers.ts';
import type { BroughtGame } from './brought-game.ts';
import type { StudyChoices } from './choices.ts';
import type { Cursor, Step } from './cursor.ts';
import { LiveAnalysis } from './live-analysis.ts';
import type { ResultCache } from './results.ts';
import type { SavedStudy } from './saved.ts';
import { Study } from './study.ts';
import type { StudyStore } from './study-store.ts';

/** Edits are folded into new files only once the user has paused for this long. */
const FOLD_PAUSE_MS = 2000;

export type StudyIntent =
  | TapPointIntent
  | { readonly type: 'step'; readonly step: Step }
  /** `place` is in the present line, or among the next moves. */
  | { readonly type: 'goToMove' | 'goToVariation'; readonly place: number }
  | { readonly type: 'preview'; readonly line: readonly string[] }
  | { readonly type: 'toggleAnalysis' | 'review' | 'stop' | 'keepLine' | 'endPreview' }
  | { readonly type: 'toggleExcluded'; readonly move: string }
  | { readonly type: 'ask'; readonly question: Question }
  | { readonly type: 'goDeeper'; readonly task: 'lines' | Question }
  /** Goes to the position after that move of the reviewed game. */
  | { readonly type: 'showMove'; readonly number: number }
  /** Previews a line in place of that move of the reviewed game. */
  | { readonly type: 'showLine'; readonly number: number; readonly line: readonly string[] };

export type StudyAutosave = Autosave<SavedStudy, StudyController>;

/** What all the studies of one page share. */
export interface StudyServices {
  readonly engine: EngineClient;
  readonly store: StudyStore;
  readonly choices: StudyChoices;
  readonly results: ResultCache;
  /** Whether the work that the user asked for goes on behind another tab. */
  readonly worksUnseen: boolean;
}

/** A line that is drawn as numbered stones, and is no part of the study. */
export interface Preview {
  readonly line: readonly string[];
  /** How many of its moves the cursor has gone along. */
  readonly played: number;
}

/** One study on the board. */
export class StudyController implements LocalGame<SavedStudy> {
  /** Until the state is `ready`, it is an empty board that takes no input and is never saved. */
  study: Study;
  state: 'loading' | 'ready' | 'unreadable' = 'loading';
  readonly analysis: LiveAnalysis;
  readonly input: StoneInput;
  preview: Preview | null = null;
  /** The question whose answer is on the board. */
  answered: Question | null = null;
  private brought: BroughtGame | null = null;
  private isVisible = false;
  private readonly timers: Timers<'fold'>;

  constructor(
    private readonly given: SavedStudy,
    private readonly context: GameContext,
    private readonly services: StudyServices,
  ) {
    this.study = Study.empty(services.results);
    this.analysis = new LiveAnalysis({
      ...context,
      ...services,
      save: () => this.save(),
      study: () => this.study,
      onAnswer: (question) => this.showAnswer(question),
    });
    this.input = new StoneInput(context.app);
    this.timers = new Timers(context.app.host.clock);
    const file = services.store.atHand(given);
    if (file) this.open(file);
    else void this.load();
  }

  get cursor(): Cursor {
    return this.study.cursor;
  }

  get progress(): Progress {
    return this.state === 'ready' && !this.study.isWorthKeeping ? 'untouched' : 'started';
  }

  saved(): SavedStudy {
    return this.state === 'ready' ? this.study.saved() : this.given;
  }

  send(intent: StudyIntent): void {
    if (this.state !== 'ready') return;
    const { cursor, analysis } = this;
    const reviewed = this.study.reviewed?.nodes ?? [];
    if (intent.type === 'tapPoint') this.tap(intent);
    else if (intent.type === 'step') this.step(intent.step);
    else if (intent.type === 'goToMove') this.goTo(cursor.line[intent.place]);
    else if (intent.type === 'goToVariation') this.goOn(intent.place);
    else if (intent.type === 'preview') this.togglePreview(intent.line);
    else if (intent.type === 'endPreview') this.movePreview(null);
    else if (intent.type === 'showMove') this.goTo(reviewed[intent.number]);
    else if (intent.type === 'showLine') this.showLine(intent.line, reviewed[intent.number - 1]);
    else if (intent.type === 'keepLine') this.keepLine();
    else if (intent.type === 'toggleAnalysis') analysis.toggle();
    else if (intent.type === 'toggleExcluded') analysis.toggleExcluded(intent.move);
    else if (intent.type === 'ask') this.ask(intent.question);
    else if (intent.type === 'goDeeper') analysis.goDeeper(intent.task);
    else if (intent.type === 'review') void analysis.review();
    else if (intent.type === 'stop') analysis.stop();
  }

  /** Takes up the game that the user has come with, as soon as the study is ready and in sight. */
  welcome(brought: BroughtGame): void {
    this.brought = brought;
    this.setVisible(this.isVisible);
  }

  /** For a change to the stones, or to the way to them. */
  change(change: (study: Study) => void): void {
    if (this.state !== 'ready') return;
    change(this.study);
    // The line that is being reviewed may be gone, or stand under another rule.
    this.analysis.cancel();
    this.afterMove();
  }

  /** For a change to words and marks, which need not disturb the engine. */
  annotate(change: (study: Study) => void): void {
    if (this.state !== 'ready') return;
    change(this.study);
    this.save();
  }

  /** Without a node, the cursor stays where it is. */
  goTo(node: RecordNode | undefined): void {
    if (this.state !== 'ready') return;
    this.cursor.goTo(node);
    this.afterMove();
  }

  /** Goes along these moves. The study does not gain those that it lacks. */
  follow(points: readonly string[]): void {
    this.goTo(this.cursor.nodesToShow(points).pop());
    this.context.app.cue('stone');
  }

  setVisible(visible: boolean): void {
    if (visible === this.isVisible && !this.brought) return;
    this.isVisible = visible;
    if (this.state !== 'ready') return;
    if (visible) {
      this.takeUpBrought();
      if (!this.analysis.task) this.analysis.follow();
      this.foldSoon();
    } else {
      const isAskedFor = this.analysis.isDeep || this.analysis.task !== 'lines';
      if (!isAskedFor || !this.services.worksUnseen) this.analysis.cancel();
      this.timers.cancelAll();
      this.context.redraw();
    }
  }

  dispose(): void {
    this.isVisible = false;
    this.timers.cancelAll();
    this.analysis.cancel();
  }

  private open(file: Uint8Array | undefined): void {
    const study = file && Study.open(this.given, file, this.services.results);
    this.state = study ? 'ready' : 'unreadable';
    this.study = study ?? this.study;
  }

  private async load(): Promise<void> {
    this.open(await this.services.store.read(this.given).catch(() => undefined));
    const { isVisible } = this;
    this.isVisible = false;
    this.setVisible(isVisible);
    this.context.redraw();
  }

  private takeUpBrought(): void {
    const { brought, study, cursor } = this;
    this.brought = null;
    if (!brought?.source) return;
    study.follow(brought.record, brought.source);
    if (brought.isReviewDue && !study.reviewed) void this.analysis.review(cursor.record.root);
    this.afterMove();
  }

  private tap(intent: TapPointIntent): void {
    const { cursor, preview } = this;
    const { point } = intent;
    if (preview) {
      this.movePreview(preview.line.indexOf(point, preview.played) + 1 || null);
      return;
    }
    // A recorded move can be followed even if it is a foul, or comes after a five.
    const known = cursor.nodeWith(point);
    const verdict = known ? 'legal' : judgePoint(gomoku.view(cursor.position), point);
    if (!this.input.tap(intent, verdict)) return;
    if (!known) this.study.play(point);
    this.goTo(known);
    this.context.app.cue('stone');
  }

  /** Next and Back go along a previewed line. Where a line ends, Next takes up another path's. */
  private step(step: Step): void {
    const { preview, cursor } = this;
    if (preview && step === 'next') this.movePreview(preview.played + 1);
    else if (preview && step === 'last') this.movePreview(preview.line.length);
    else if (preview && step === 'back')
      this.movePreview(preview.played > 0 ? preview.played - 1 : null);
    else if (step === 'next' && cursor.node.move) this.goOn(0);
    else this.goTo(cursor.nodeAfter(step));
  }

  private goOn(place: number): void {
    const { own, point } = this.study.notes.continuations[place] ?? {};
    if (own) this.goTo(own);
    else if (point) this.follow([point]);
  }

  private togglePreview(line: readonly string[]): void {
    this.input.aimed = null;
    this.answered = null;
    this.preview = isSame(this.preview, { line, played: 0 }) ? null : { line, played: 0 };
  }

  /** Goes to the position after so many moves of the previewed line, or ends the preview. */
  private movePreview(played: number | null): void {
    const { preview } = this;
    this.preview = null;
    this.answered = null;
    if (!preview || played === null) return;
    if (played < preview.played) this.goTo(this.cursor.nodeAfter('back'));
    else this.follow(preview.line.slice(preview.played, played));
    if (played < preview.line.length) this.preview = { ...preview, played };
  }

  private showLine(line: readonly string[], from: RecordNode | undefined): void {
    if (!from) return;
    this.goTo(from);
    this.togglePreview(line);
  }

  private keepLine(): void {
    const rest = this.preview?.line.slice(this.preview.played) ?? [];
    this.change((study) => study.keepLine(rest));
  }

  private ask(question: Question): void {
    if (this.answered === question) this.movePreview(null);
    else this.analysis.ask(question);
  }

  private showAnswer(question: Question): void {
    const line = this.study.results.answers[question]?.win?.line;
    const shown =
      line && question !== 'defence' && (question === 'threat' ? [PASS, ...line] : line);
    this.preview = shown ? { line: shown, played: 0 } : null;
    this.answered = question;
  }

  private afterMove(): void {
    this.preview = null;
    this.answered = null;
    this.input.aimed = null;
    if (this.isVisible) this.analysis.follow();
    this.save();
  }

  private save(): void {
    this.context.save();
    this.context.redraw();
    this.foldSoon();
  }

  private foldSoon(): void {
    this.timers.set('fold', FOLD_PAUSE_MS, () => void this.fold().catch(() => undefined));
  }

  /** The study is opened again from the new files, so this waits while anything holds on to its nodes. */
  private async fold(): Promise<void> {
    const { study } = this;
    const { store, results } = this.services;
    const isIdle = (): boolean =>
      this.isVisible && this.analysis.task !== 'review' && study.cursor.removed.length === 0;
    const saved = study.saved();
    if (!isIdle() || !store.isDueForFolding(saved)) return;
    const packed = study.packed();
    const content = await store.addIfRoom(packed);
    if (!content || !isIdle() || !isSame(study.saved(), saved)) return;
    this.study = Study.open({ ...saved, ...content }, packed, results) ?? study;
    this.save();
  }
}
