import {
  judgePuzzleMove,
  type Puzzle,
  type PuzzleVerdict,
  puzzlePosition,
  storedMove,
} from '../../analysis/puzzle.ts';
import { unwrap } from '../../core/result.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { judgePoint, StoneInput, type TapPointIntent } from '../board/stone-input.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import type { GameContext, LocalGame, Progress } from '../shell/local-game.ts';
import { notice } from '../shell/notices.ts';
import { Timers } from '../shell/timers.ts';
import { type Attempt, type Help, minutesToWait, solutionOf, type Turn } from './attempt.ts';
import { type PuzzleBook, positionAfter } from './book.ts';

const REPLY_MS = 400;
const HINT_SEARCH = { nodes: 150_000, timeMs: 3_000 };

interface PuzzleContext extends GameContext {
  readonly book: PuzzleBook;
  readonly engine: EngineClient;
}

/** One puzzle on the board. The engine judges each move, and defends. */
export class PuzzleController implements LocalGame<Attempt> {
  readonly input: StoneInput;
  turns: Turn[];
  help: Help | undefined;
  private searches: SearchSeries | undefined;
  private readonly timers: Timers<'reply'>;

  constructor(
    readonly puzzle: Puzzle,
    { turns, help }: Attempt,
    private readonly context: PuzzleContext,
  ) {
    const { app } = context;
    this.turns = turns;
    // Help is forgotten only for an attempt that starts from the first move, some time after it.
    this.help = turns.length > 0 || minutesToWait(help, app.host.date()) > 0 ? help : undefined;
    this.input = new StoneInput(app);
    this.timers = new Timers(app.host.clock);
  }

  get position(): Position {
    return this.positionAfter(this.turns);
  }

  get verdict(): Turn['verdict'] | 'start' {
    return this.turns[this.turns.length - 1]?.verdict ?? 'start';
  }

  get progress(): Progress {
    if (this.verdict === 'won') return 'over';
    return this.turns.length > 0 || this.help ? 'started' : 'untouched';
  }

  get isSolversTurn(): boolean {
    return ['start', 'winning', 'unsure'].includes(this.verdict) && !this.position.ending;
  }

  saved(): Attempt {
    const { puzzle, turns, help } = this;
    return { id: puzzle.id, caption: this.context.book.captionOf(puzzle), turns, help };
  }

  tap(intent: TapPointIntent): void {
    if (!this.isSolversTurn) return;
    if (!this.input.tap(intent, judgePoint(gomoku.view(this.position), intent.point))) return;
    this.show([...this.turns, { moves: [intent.point], verdict: 'waiting' }]);
    this.context.app.cue('stone');
    void this.judge();
  }

  undo(): void {
    this.show(this.turns.slice(0, -1));
  }

  async hint(): Promise<void> {
    const { position, context } = this;
    if (!this.isSolversTurn) return;
    const move =
      storedMove(this.puzzle, position) ??
      (await this.startSearches().analyse(position, HINT_SEARCH)).move;
    this.help = { kind: this.help?.kind ?? 'hint', at: context.app.host.date() };
    this.input.suggest(move);
    context.save();
    context.redraw();
  }

  showSolution(): void {
    this.help = { kind: 'solution', at: this.context.app.host.date() };
    this.show(solutionOf(this.puzzle));
  }

  setVisible(visible: boolean): void {
    // Another page may take the engine over, so a move waits to be judged until this one is back.
    if (!visible) this.dispose();
    else if (!this.searches) void this.judge();
  }

  dispose(): void {
    this.searches?.cancel();
    this.searches = undefined;
    this.timers.cancelAll();
  }

  private async judge(): Promise<void> {
    const { app, book } = this.context;
    const before = this.turns.slice(0, -1);
    const move = this.turns[before.length]?.moves[0];
    if (this.verdict !== 'waiting' || move === undefined) return;
    const searches = this.startSearches();
    const position = this.positionAfter(before);
    const verdict = unwrap(await judgePuzzleMove(this.puzzle, position, move, searches.analyse));
    if (this.searches !== searches) return;
    if (verdict.kind === 'solved') {
      if (!this.help) book.markSolved(this.puzzle);
      this.show([...before, { moves: [move], verdict: 'won' }]);
      app.cue('end');
      return;
    }
    this.timers.set('reply', REPLY_MS, () => {
      const moves = verdict.reply === null ? [move] : [move, verdict.reply];
      this.show([...before, { moves, verdict: nameOf(verdict) }]);
      app.cue(verdict.kind === 'wrong' ? 'refusal' : 'stone');
    });
  }

  /** An attempt is checked as it is read, so its moves replay. */
  private positionAfter(turns: readonly Turn[]): Position {
    return positionAfter(this.puzzle, turns) ?? puzzlePosition(this.puzzle);
  }

  private startSearches(): SearchSeries {
    this.dispose();
    this.searches = new SearchSeries(this.context.engine, () => {
      if (this.verdict === 'waiting') this.undo();
      this.context.app.notify(notice('gomoku', 'noEngine'));
    });
    return this.searches;
  }

  private show(turns: Turn[]): void {
    this.dispose();
    this.turns = turns;
    this.input.aimed = null;
    this.context.save();
    this.context.redraw();
  }
}

function nameOf(verdict: Exclude<PuzzleVerdict, { kind: 'solved' }>): Turn['verdict'] {
  if (verdict.kind !== 'wrong') return verdict.kind;
  return verdict.isProven ? 'loses' : 'noWin';
}
