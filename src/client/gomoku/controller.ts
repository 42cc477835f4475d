import type { Seat } from '../../core/game.ts';
import { unwrap } from '../../core/result.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import {
  type OpeningSetup,
  type OpeningState,
  type OpeningView,
  openedGomoku,
} from '../../games/gomoku/opening.ts';
import { type Command, Match } from '../../match/match.ts';
import { LocalTable } from '../../match/table.ts';
import { type Aim, meaningOfTap } from '../board/stone-input.ts';
import type { EngineClient } from '../shell/engine-client.ts';
import type { Progress, Round, RoundContext } from '../shell/local-game.ts';
import { ComputerMove } from './computer-move.ts';
import { keepFinished } from './finished.ts';
import { formatLink, formatReviewLink } from './link.ts';
import type { Computer, SavedGomoku } from './saved.ts';
import { type GomokuScreen, gomokuScreen } from './screen.ts';
import { NO_ENGINE } from './texts.ts';

const HINT_LEVEL = 5;

export class GomokuRound implements Round<SavedGomoku> {
  private aim: Aim | null = null;
  /** For the computer's move when it is to move, and otherwise for a hint. */
  private deliberation: ComputerMove | null = null;
  private watched = true;
  private readonly computer: Computer | undefined;
  /** Against the computer, the seat of the only person. */
  private readonly person: Seat | undefined;
  private readonly table: LocalTable<OpeningSetup, OpeningState, OpeningView>;

  constructor(
    { computer, ...record }: SavedGomoku,
    private readonly context: RoundContext,
    private readonly thinker: EngineClient,
  ) {
    this.computer = computer;
    this.person = computer && 1 - computer.seat;
    this.table = new LocalTable(unwrap(Match.open(openedGomoku, record)));
    this.table.subscribe(() => {
      this.aim = null;
      this.schedule();
      context.save();
      if (this.progress === 'over') keepFinished(this.saved(), context.app);
      context.redraw();
    });
    this.schedule();
  }

  get progress(): Progress {
    if (this.table.frame.status.kind === 'over') return 'over';
    return this.can('undo') || this.can('redo') ? 'started' : 'untouched';
  }

  saved(): SavedGomoku {
    return { ...this.table.match.record, computer: this.computer };
  }

  screen(): GomokuScreen {
    const { settings, language } = this.context.app;
    const { aim, computer, person } = this;
    const scene = {
      ...this.table.frame,
      canUndo: this.can('undo'),
      canRedo: this.can('redo'),
      opening: this.table.match.record.setup.opening,
      isThinking: this.deliberation !== null,
      isWaiting: this.isComputersTurn,
      ...{ aim, computer, person },
    };
    return gomokuScreen(scene, settings, language);
  }

  /** The query that opens this position. */
  link(): string {
    return formatLink(this.saved());
  }

  reviewLink(): string {
    return formatReviewLink(this.saved());
  }

  tap(point: string, by: 'touch' | 'pointer'): void {
    // The computer may be idle because another tab had the game, or because its thread failed.
    if (this.isComputersTurn && !this.deliberation) this.setWatched(true);
    if (this.progress === 'over' || this.isComputersTurn) return;
    const meaning = meaningOfTap(this.table.frame.view, this.aim, point, by);
    if (meaning === 'refusal') this.context.app.cue('refusal');
    if (meaning === 'move') {
      this.play(point);
    } else if (meaning) {
      this.aim = { point, isHint: false };
      this.context.redraw();
    }
  }

  /** Replies to an opening rule's question. */
  answer(move: string): void {
    if (!this.isComputersTurn) this.send({ kind: 'move', move });
  }

  pass(): void {
    this.answer(PASS);
  }

  undo(): void {
    this.send({ kind: 'undo', seat: this.person });
  }

  redo(): void {
    this.send({ kind: 'redo', seat: this.person });
  }

  /** For the person to move. It can be undone, so it does not ask first. */
  resign(): void {
    const { status } = this.table.frame;
    if (status.kind === 'playing') this.send({ kind: 'resign', seat: this.person ?? status.seat });
  }

  hint(): void {
    if (this.progress === 'over' || this.isComputersTurn || this.deliberation) return;
    this.deliberate({ level: HINT_LEVEL, seed: 0 }, (point) => {
      this.aim = { point, isHint: true };
      this.context.redraw();
    });
    this.context.redraw();
  }

  /** Makes the computer answer with the best that it has found. */
  stop(): void {
    this.deliberation?.hurry();
  }

  setWatched(watched: boolean): void {
    if (watched && this.deliberation) return;
    this.watched = watched;
    this.schedule();
    this.context.redraw();
  }

  dispose(): void {
    this.deliberation?.cancel();
    this.deliberation = null;
  }

  private get isComputersTurn(): boolean {
    const { status } = this.table.frame;
    return status.kind === 'playing' && status.seat === this.computer?.seat;
  }

  private can(kind: 'undo' | 'redo'): boolean {
    return this.table.match.run({ kind, seat: this.person }).ok;
  }

  /** Drops any thought about an earlier position, and starts the computer if it is to move. */
  private schedule(): void {
    this.dispose();
    if (!this.watched || !this.computer || !this.isComputersTurn) return;
    const { level, seed } = this.computer;
    this.deliberate({ level, seed }, (move) => this.play(move));
  }

  private deliberate(as: Omit<Computer, 'seat'>, onMove: (move: string) => void): void {
    const { app, redraw } = this.context;
    const { rule, board, moves, toMove, ending, task } = this.table.frame.view;
    const deliberation = new ComputerMove({
      onMove: (move) => {
        this.dispose();
        app.dismiss(NO_ENGINE.code);
        onMove(move);
      },
      onFailure: () => {
        this.dispose();
        app.notify(NO_ENGINE);
        redraw();
      },
    });
    this.deliberation = deliberation;
    const position = { rule, board, moves, toMove, ending };
    deliberation.begin({ position, task, ...as }, this.thinker, app.host.clock);
  }

  private play(move: string): void {
    this.send({ kind: 'move', move });
    this.context.app.cue(this.progress === 'over' ? 'end' : 'stone');
  }

  private send(command: Command): void {
    this.watched = true;
    void this.table.send(this.table.frame.revision, command);
  }
}
