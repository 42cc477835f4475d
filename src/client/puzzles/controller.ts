import {
  judgePuzzleMove,
  type Puzzle,
  type PuzzleVerdict,
  puzzlePosition,
  storedMove,
} from '../../analysis/puzzle.ts';
import { unwrap } from '../../core/result.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { type Position, play } from '../../games/gomoku/position.ts';
import { judgePoint, StoneInput, type TapPointIntent } from '../board/stone-input.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import type { GameContext, LocalGame, Progress } from '../shell/local-game.ts';
import { notice } from '../shell/notices.ts';
import { Timers } from '../shell/timers.ts';
import type { PuzzleBook } from './book.ts';

const REPLY_MS = 400;
const HINT_SEARCH = { nodes: 150_000, timeMs: 3_000 };

export interface SavedPuzzle {
  readonly id: string;
}

/** How far the solver has come. `before` is where Undo leads. */
interface Attempt {
  readonly position: Position;
  readonly verdict: 'start' | 'waiting' | 'winning' | 'unsure' | 'loses' | 'noWin' | 'solved';
  readonly before: Attempt | null;
}

interface PuzzleContext extends GameContext {
  readonly book: PuzzleBook;
  readonly engine: EngineClient;
}

/** One puzzle on the board. The engine judges each move, and defends. */
export class PuzzleController implements LocalGame<SavedPuzzle> {
  readonly input: StoneInput;
  attempt: Attempt;
  private searches: SearchSeries | undefined;
  private readonly timers: Timers<'reply'>;

  constructor(
    readonly puzzle: Puzzle,
    private readonly context: PuzzleContext,
  ) {
    this.attempt = { position: puzzlePosition(puzzle), verdict: 'start', before: null };
    this.input = new StoneInput(context.app);
    this.timers = new Timers(context.app.host.clock);
  }

  /** An attempt is not saved, so a puzzle is never kept as the previous game. */
  get progress(): Progress {
    return this.attempt.verdict === 'solved' ? 'over' : 'untouched';
  }

  get isSolversTurn(): boolean {
    const { verdict, position } = this.attempt;
    return !position.ending && ['start', 'winning', 'unsure'].includes(verdict);
  }

  saved(): SavedPuzzle {
    return { id: this.puzzle.id };
  }

  tap(intent: TapPointIntent): void {
    if (!this.isSolversTurn) return;
    const verdict = judgePoint(gomoku.view(this.attempt.position), intent.point);
    if (this.input.tap(intent, verdict)) void this.tryMove(intent.point);
  }

  undo(): void {
    this.show(this.attempt.before ?? this.attempt);
  }

  async hint(): Promise<void> {
    const { position } = this.attempt;
    if (!this.isSolversTurn) return;
    const move =
      storedMove(this.puzzle, position) ??
      (await this.startSearches().analyse(position, HINT_SEARCH)).move;
    this.input.suggest(move);
    this.context.redraw();
  }

  setVisible(visible: boolean): void {
    // Another page may take the engine over.
    if (!visible) this.withdrawUnjudgedMove();
  }

  dispose(): void {
    this.searches?.cancel();
    this.timers.cancelAll();
  }

  private async tryMove(move: string): Promise<void> {
    const { app, book } = this.context;
    const before = this.attempt;
    const position = unwrap(play(before.position, move));
    const waiting: Attempt = { position, verdict: 'waiting', before };
    this.show(waiting);
    app.cue('stone');
    const { analyse } = this.startSearches();
    const verdict = unwrap(await judgePuzzleMove(this.puzzle, before.position, move, analyse));
    if (this.attempt !== waiting) return;
    if (verdict.kind === 'solved') {
      book.markSolved(this.puzzle);
      this.show({ position, verdict: 'solved', before });
      app.cue('end');
      return;
    }
    this.timers.set('reply', REPLY_MS, () => {
      const answered = verdict.reply === null ? position : unwrap(play(position, verdict.reply));
      this.show({ position: answered, verdict: nameOf(verdict), before });
      app.cue(verdict.kind === 'wrong' ? 'refusal' : 'stone');
    });
  }

  private withdrawUnjudgedMove(): void {
    if (this.attempt.verdict === 'waiting') this.undo();
  }

  private startSearches(): SearchSeries {
    this.searches = new SearchSeries(this.context.engine, () => {
      this.withdrawUnjudgedMove();
      this.context.app.notify(notice('gomoku', 'noEngine'));
    });
    return this.searches;
  }

  private show(attempt: Attempt): void {
    this.dispose();
    this.attempt = attempt;
    this.input.aimed = null;
    this.context.redraw();
  }
}

function nameOf(verdict: PuzzleVerdict): Attempt['verdict'] {
  if (verdict.kind !== 'wrong') return verdict.kind;
  return verdict.isProven ? 'loses' : 'noWin';
}
