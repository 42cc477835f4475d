import { at } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import { readRecordText } from '../../formats/records/read-text.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { judgePoint, StoneInput, type TapPointIntent } from '../board/stone-input.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { Autosave } from '../shell/autosave.ts';
import type { GameContext, LocalGame, Progress } from '../shell/local-game.ts';
import { Timers } from '../shell/timers.ts';
import { Cursor, type SetupTool, type Step } from './cursor.ts';
import { LiveAnalysis } from './live-analysis.ts';
import type { SavedStudy } from './saved.ts';

/** The pause between the moves of a line that is played out. */
const PLAYBACK_MS = 600;
/** Storing a longer SGF at every step would be slow, so its place is stored only with an edit. */
const LARGEST_STORED_OFTEN = 100_000;

export type StudyIntent =
  | TapPointIntent
  | { readonly type: 'step'; readonly step: Step }
  /** `place` is in the present line, or among the next moves. */
  | { readonly type: 'goToMove' | 'goToVariation'; readonly place: number }
  | { readonly type: 'playLine'; readonly line: readonly string[] }
  | { readonly type: 'toggleAnalysis' | 'review' | 'cancelReview' }
  /** Goes to the position after that move of the reviewed game. */
  | { readonly type: 'showMove'; readonly number: number }
  /** Plays a line in place of that move of the reviewed game. */
  | { readonly type: 'showLine'; readonly number: number; readonly line: readonly string[] };

export type StudyAutosave = Autosave<SavedStudy, StudyController>;

/** One record on the study board. */
export class StudyController implements LocalGame<SavedStudy> {
  readonly cursor: Cursor;
  readonly analysis: LiveAnalysis;
  readonly input: StoneInput;
  /** With a tool, a tap sets a stone up instead of playing it. */
  tool: SetupTool | null = null;
  private sgf: string;
  private isReviewDue: boolean;
  private readonly timers: Timers<'playback'>;

  constructor(
    { sgf, path, record, isReviewDue = false }: SavedStudy,
    private readonly context: GameContext,
    engine: EngineClient,
  ) {
    this.sgf = sgf;
    this.isReviewDue = isReviewDue;
    this.cursor = new Cursor(record ?? at(unwrap(readRecordText(sgf)).games, 0), path);
    this.analysis = new LiveAnalysis(this.cursor, engine, context);
    this.input = new StoneInput(context.app);
    this.timers = new Timers(context.app.host.clock);
  }

  get progress(): Progress {
    const { children, setup, comment } = this.cursor.record.root;
    return children.length > 0 || setup || comment ? 'started' : 'untouched';
  }

  saved(): SavedStudy {
    return { sgf: this.sgf, path: this.cursor.path };
  }

  send(intent: StudyIntent): void {
    const { cursor, analysis } = this;
    const reviewed = analysis.reviewed?.nodes ?? [];
    if (intent.type === 'tapPoint') this.tap(intent);
    else if (intent.type === 'step') this.goTo(cursor.nodeAfter(intent.step));
    else if (intent.type === 'goToMove') this.goTo(cursor.line[intent.place]);
    else if (intent.type === 'goToVariation') this.goTo(cursor.node.children[intent.place]);
    else if (intent.type === 'playLine') this.play(intent.line, cursor.node);
    else if (intent.type === 'showMove') this.goTo(reviewed[intent.number]);
    else if (intent.type === 'showLine') this.play(intent.line, reviewed[intent.number - 1]);
    else if (intent.type === 'toggleAnalysis') analysis.toggle();
    else if (intent.type === 'review') void analysis.review();
    else if (intent.type === 'cancelReview') analysis.cancelReview();
  }

  comment(text: string): void {
    this.cursor.node.comment = text;
    this.store(true);
  }

  edit(change: (cursor: Cursor) => void): void {
    change(this.cursor);
    // The reviewed line may be gone, or stand on other stones.
    this.analysis.stop();
    this.analysis.reviewed = null;
    this.afterMove(true);
  }

  setVisible(visible: boolean): void {
    if (!visible) {
      this.dispose();
      this.analysis.isLive = false;
      this.context.redraw();
    } else if (this.isReviewDue) {
      this.isReviewDue = false;
      void this.analysis.review();
    }
  }

  dispose(): void {
    this.timers.cancelAll();
    this.analysis.stop();
  }

  private tap(intent: TapPointIntent): void {
    const { cursor, tool } = this;
    const { point } = intent;
    if (tool) {
      this.edit(() => cursor.setUp(point, tool));
      return;
    }
    // A recorded move can be followed even if it is a foul, or comes after a five.
    const isRecorded = cursor.node.children.some(({ move }) => move?.point === point);
    const verdict = isRecorded ? 'legal' : judgePoint(gomoku.view(cursor.position), point);
    if (this.input.tap(intent, verdict)) this.play([point], cursor.node);
  }

  /** Follows the moves one by one, adding them as a variation where the record lacks them. */
  private play([move, ...rest]: readonly string[], from: RecordNode | undefined): void {
    if (move === undefined || !from) return;
    this.cursor.goTo(from);
    this.afterMove(this.cursor.play(move));
    this.context.app.cue('stone');
    this.timers.set('playback', PLAYBACK_MS, () => this.play(rest, this.cursor.node));
  }

  private goTo(node: RecordNode | undefined): void {
    this.cursor.goTo(node);
    this.afterMove(false);
  }

  private afterMove(isEdited: boolean): void {
    this.timers.cancelAll();
    this.input.aimed = null;
    void this.analysis.follow();
    this.store(isEdited);
  }

  private store(isEdited: boolean): void {
    if (isEdited) this.sgf = writeSgf(this.cursor.record);
    if (isEdited || this.sgf.length <= LARGEST_STORED_OFTEN) this.context.save();
    this.context.redraw();
  }
}
