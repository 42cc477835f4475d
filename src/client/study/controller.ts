import { at } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import { readRecordText } from '../../formats/records/read-text.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import { isEmpty } from '../../games/gomoku/board.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { parsePoint } from '../../games/gomoku/notation.ts';
import { isForbidden } from '../board/board-screen.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { Progress, Round, RoundContext } from '../shell/local-game.ts';
import { Timers } from '../shell/timers.ts';
import { Cursor, type SetupTool } from './cursor.ts';
import { LiveAnalysis } from './live-analysis.ts';
import { type StudyScreen, studyScreen } from './screen.ts';

const STEP_MS = 600;
/** Storing a library at every step would be felt, so its place is stored only with an edit. */
const LARGEST_STORED_OFTEN = 100_000;

export interface SavedStudy {
  readonly sgf: string;
  readonly path: readonly number[];
  /** Spares reading the SGF again, where the record is at hand. It is never stored. */
  readonly record?: GameRecord;
}

/** One record on the study board. */
export class StudyRound implements Round<SavedStudy> {
  readonly cursor: Cursor;
  readonly analyst: LiveAnalysis;
  /** With a tool, a tap sets a stone up instead of playing it. */
  tool: SetupTool | null = null;
  private aimed: string | null = null;
  private sgf: string;
  private readonly timers: Timers<'step'>;

  constructor(
    { sgf, path, record }: SavedStudy,
    private readonly context: RoundContext,
    thinker: EngineClient,
  ) {
    this.sgf = sgf;
    this.cursor = new Cursor(record ?? at(unwrap(readRecordText(sgf)).games, 0), path);
    this.analyst = new LiveAnalysis(this.cursor, thinker, context);
    this.timers = new Timers(context.app.host.clock);
  }

  get progress(): Progress {
    const { children, setup, comment } = this.cursor.record.root;
    return children.length > 0 || setup || comment ? 'started' : 'untouched';
  }

  saved(): SavedStudy {
    return { sgf: this.sgf, path: this.cursor.path };
  }

  screen(): StudyScreen {
    const { settings, language } = this.context.app;
    return studyScreen(this.cursor, this.analyst, this.aimed, settings, language);
  }

  tap(point: string, by: 'touch' | 'pointer'): void {
    const { cursor, tool } = this;
    const isRecorded = cursor.node.children.some(({ move }) => move?.point === point);
    const isFree = isEmpty(cursor.position.board, unwrap(parsePoint(point)));
    if (tool) {
      this.edit(() => cursor.setUp(point, tool));
    } else if (isRecorded || (isFree && !cursor.position.ending)) {
      const isRefused = !isRecorded && isForbidden(gomoku.view(cursor.position), point);
      if (isRefused || (by === 'touch' && this.aimed !== point)) this.aim(point);
      else this.play([point]);
    }
  }

  /** Follows the moves one by one, adding them as a variation where the record lacks them. */
  play([move, ...rest]: readonly string[], from: RecordNode = this.cursor.node): void {
    if (move === undefined) return;
    this.cursor.goTo(from);
    this.moved(this.cursor.play(move));
    this.context.app.cue('stone');
    if (rest.length > 0) this.timers.set('step', STEP_MS, () => this.play(rest));
  }

  goTo(node: RecordNode | null | undefined): void {
    this.cursor.goTo(node);
    this.moved(false);
  }

  first(): void {
    this.goTo(this.cursor.record.root);
  }

  back(): void {
    this.goTo(this.cursor.node.parent);
  }

  next(): void {
    this.goTo(this.cursor.node.children[0]);
  }

  last(): void {
    this.goTo(this.cursor.line.pop());
  }

  /** To the variation before or after this one. */
  sideways(by: 1 | -1): void {
    const { node } = this.cursor;
    const siblings = node.parent?.children ?? [];
    this.goTo(siblings[siblings.indexOf(node) + by]);
  }

  analyse(): void {
    this.analyst.isLive = !this.analyst.isLive;
    void this.analyst.follow();
    this.context.redraw();
  }

  review(): void {
    void this.analyst.review();
  }

  cancelReview(): void {
    this.analyst.stop();
    this.moved(false);
  }

  /** To the position after that move of the reviewed game. */
  showMove(number: number): void {
    this.goTo(this.analyst.reviewed?.nodes[number]);
  }

  /** Plays a line in place of that move of the reviewed game. */
  showLine(number: number, line: readonly string[]): void {
    const before = this.analyst.reviewed?.nodes[number - 1];
    if (before) this.play(line, before);
  }

  useTool(tool: SetupTool | null): void {
    this.tool = tool;
    this.context.redraw();
  }

  comment(text: string): void {
    this.cursor.node.comment = text;
    this.store(true);
  }

  edit(change: (cursor: Cursor) => void): void {
    change(this.cursor);
    // The reviewed line may be gone, or stand on other stones.
    this.analyst.stop();
    this.analyst.reviewed = null;
    this.moved(true);
  }

  setWatched(watched: boolean): void {
    if (watched) return;
    this.dispose();
    this.analyst.isLive = false;
    this.context.redraw();
  }

  dispose(): void {
    this.timers.cancelAll();
    this.analyst.stop();
  }

  private aim(point: string): void {
    this.aimed = point;
    this.context.redraw();
  }

  private moved(isEdited: boolean): void {
    this.timers.cancelAll();
    this.aimed = null;
    void this.analyst.follow();
    this.store(isEdited);
  }

  private store(isEdited: boolean): void {
    if (isEdited) this.sgf = writeSgf(this.cursor.record);
    if (isEdited || this.sgf.length <= LARGEST_STORED_OFTEN) this.context.save();
    this.context.redraw();
  }
}
