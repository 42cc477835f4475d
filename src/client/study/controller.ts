import { isSame } from '../../core/json.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { judgePoint, StoneInput, type TapPointIntent } from '../board/stone-input.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { Autosave } from '../shell/autosave.ts';
import type { GameContext, LocalGame, Progress } from '../shell/local-game.ts';
import { Timers } from '../shell/timers.ts';
import type { BroughtGame } from './brought-game.ts';
import type { Cursor, SetupTool, Step } from './cursor.ts';
import { LiveAnalysis } from './live-analysis.ts';
import type { SavedStudy } from './saved.ts';
import { Study } from './study.ts';
import type { StudyStore } from './study-store.ts';

/** The pause between the moves of a line that is played out. */
const PLAYBACK_MS = 600;
/** Edits are folded into new files only once the user has paused for this long. */
const FOLD_PAUSE_MS = 2000;

export type StudyIntent =
  | TapPointIntent
  | { readonly type: 'step'; readonly step: Step }
  /** `place` is in the present line, or among the next moves. */
  | { readonly type: 'goToMove' | 'goToVariation'; readonly place: number }
  | { readonly type: 'playLine'; readonly line: readonly string[] }
  | { readonly type: 'toggleAnalysis' | 'review' | 'cancelReview' | 'keepLine' }
  /** Goes to the position after that move of the reviewed game. */
  | { readonly type: 'showMove'; readonly number: number }
  /** Shows a line in place of that move of the reviewed game. */
  | { readonly type: 'showLine'; readonly number: number; readonly line: readonly string[] };

export type StudyAutosave = Autosave<SavedStudy, StudyController>;

/** One study on the board. */
export class StudyController implements LocalGame<SavedStudy> {
  /** Until the state is `ready`, it is an empty board that takes no input and is never saved. */
  study = Study.empty();
  state: 'loading' | 'ready' | 'unreadable' = 'loading';
  readonly analysis: LiveAnalysis;
  readonly input: StoneInput;
  /** With a tool, a tap sets a stone up instead of playing it. */
  tool: SetupTool | null = null;
  private brought: BroughtGame | null = null;
  private isVisible = false;
  /** The rest of the line that is being played out. */
  private toShow: readonly RecordNode[] = [];
  private readonly timers: Timers<'playback' | 'fold'>;

  constructor(
    private readonly given: SavedStudy,
    private readonly context: GameContext,
    engine: EngineClient,
    private readonly store: StudyStore,
  ) {
    const save = (): void => this.save();
    this.analysis = new LiveAnalysis(() => this.study, engine, { ...context, save });
    this.input = new StoneInput(context.app);
    this.timers = new Timers(context.app.host.clock);
    const file = store.atHand(given);
    if (file) this.open(file);
    else void this.load();
  }

  get cursor(): Cursor {
    return this.study.cursor;
  }

  get progress(): Progress {
    return this.state === 'ready' && this.study.isEmpty ? 'untouched' : 'started';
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
    else if (intent.type === 'goToVariation') this.goTo(cursor.node.children[intent.place]);
    else if (intent.type === 'playLine') this.show(intent.line, cursor.node);
    else if (intent.type === 'showMove') this.goTo(reviewed[intent.number]);
    else if (intent.type === 'showLine') this.show(intent.line, reviewed[intent.number - 1]);
    else if (intent.type === 'keepLine') this.edit((each) => each.keepShownLine());
    else if (intent.type === 'toggleAnalysis') analysis.toggle();
    else if (intent.type === 'review') void analysis.review();
    else if (intent.type === 'cancelReview') analysis.cancelReview();
  }

  /** Takes up the game that the user has come with, as soon as the study is ready and in sight. */
  welcome(brought: BroughtGame): void {
    this.brought = brought;
    this.setVisible(this.isVisible);
  }

  comment(text: string): void {
    if (this.state !== 'ready') return;
    // A line that went on being played would take the comment away from under the keyboard.
    this.stopPlayback();
    this.study.edit(({ node }) => {
      node.comment = text;
    });
    this.save();
  }

  edit(edit: (cursor: Cursor) => void): void {
    this.change((study) => study.edit(edit));
  }

  change(change: (study: Study) => void): void {
    if (this.state !== 'ready') return;
    change(this.study);
    // The line that is being reviewed may be gone, or stand under another rule.
    this.analysis.stop();
    this.afterMove();
  }

  setVisible(visible: boolean): void {
    this.isVisible = visible;
    if (!visible) {
      this.dispose();
      this.analysis.isLive = false;
      this.context.redraw();
    } else if (this.state === 'ready') {
      this.takeUpBrought();
      this.foldSoon();
    }
  }

  dispose(): void {
    this.isVisible = false;
    this.stopPlayback();
    this.timers.cancelAll();
    this.analysis.stop();
  }

  private open(file: Uint8Array | undefined): void {
    const study = file && Study.open(this.given, file);
    this.state = study ? 'ready' : 'unreadable';
    this.study = study ?? this.study;
  }

  private async load(): Promise<void> {
    this.open(await this.store.read(this.given).catch(() => undefined));
    this.setVisible(this.isVisible);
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
    const { cursor, tool } = this;
    const { point } = intent;
    if (tool) {
      this.edit(() => cursor.setUp(point, tool));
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

  /** Next hurries a line along, and does not leave it for the record's own move. */
  private step(step: Step): void {
    if (step === 'next' && this.toShow.length > 0) this.playBack(this.toShow);
    else this.goTo(this.cursor.nodeAfter(step));
  }

  private show(points: readonly string[], from: RecordNode | undefined): void {
    if (!from) return;
    this.cursor.goTo(from);
    this.playBack(this.cursor.nodesToShow(points));
  }

  private playBack([node, ...rest]: readonly RecordNode[]): void {
    if (!node) return;
    this.goTo(node);
    this.context.app.cue('stone');
    this.toShow = rest;
    this.timers.set('playback', PLAYBACK_MS, () => this.playBack(rest));
  }

  private stopPlayback(): void {
    this.timers.cancel('playback');
    this.toShow = [];
  }

  private goTo(node: RecordNode | undefined): void {
    this.cursor.goTo(node);
    this.afterMove();
  }

  private afterMove(): void {
    this.stopPlayback();
    this.input.aimed = null;
    void this.analysis.follow();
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
    const { study, store } = this;
    const isIdle = (): boolean =>
      this.isVisible &&
      this.analysis.progress === null &&
      study.cursor.removed.length === 0 &&
      !study.cursor.shownLine;
    const saved = study.saved();
    if (!isIdle() || !store.isDueForFolding(saved)) return;
    const packed = study.packed();
    const content = await store.addIfRoom(packed);
    if (!content || !isIdle() || !isSame(study.saved(), saved)) return;
    this.study = Study.open({ ...saved, ...content }, packed) ?? study;
    this.save();
  }
}
