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
import { boardModel } from '../board/board-model.ts';
import {
  type Action,
  type BoardScreen,
  explainAim,
  isForbidden,
  lastMoveOf,
} from '../board/board-screen.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import { GOMOKU_TEXTS, NO_ENGINE } from '../gomoku/texts.ts';
import type { Round, RoundContext } from '../shell/local-game.ts';
import { Timers } from '../shell/timers.ts';
import type { PuzzleBook } from './book.ts';
import { PUZZLE_TEXTS } from './texts.ts';

const REPLY_MS = 400;
const HINT_SEARCH = { nodes: 150_000, timeMs: 3_000 };

export type PuzzleAction = keyof (typeof PUZZLE_TEXTS)['en']['actions'];
export type SavedPuzzle = { readonly id: string };

interface Attempt {
  readonly position: Position;
  readonly verdict: 'start' | 'waiting' | 'winning' | 'unsure' | 'loses' | 'noWin' | 'solved';
  readonly before: Attempt | null;
}

interface PuzzleContext extends RoundContext {
  readonly book: PuzzleBook;
  readonly thinker: EngineClient;
  turnTo(puzzle: Puzzle): void;
}

export class PuzzleRound implements Round<SavedPuzzle> {
  private attempt: Attempt;
  private aimed: string | null = null;
  private inquiry: SearchSeries | undefined;
  private readonly timers: Timers<'reply'>;

  constructor(
    readonly puzzle: Puzzle,
    private readonly context: PuzzleContext,
  ) {
    this.attempt = { position: puzzlePosition(puzzle), verdict: 'start', before: null };
    this.timers = new Timers(context.app.host.clock);
  }

  get progress(): 'untouched' | 'over' {
    return this.attempt.verdict === 'solved' ? 'over' : 'untouched';
  }

  saved(): SavedPuzzle {
    return { id: this.puzzle.id };
  }

  screen(): BoardScreen<PuzzleAction> {
    const { puzzle, aimed } = this;
    const { book, app } = this.context;
    const { position, verdict, before } = this.attempt;
    const [texts, words] = [GOMOKU_TEXTS[app.language], PUZZLE_TEXTS[app.language]];
    const view = gomoku.view(position);
    const solver = puzzle.moves.length % 2 === 0 ? 'black' : 'white';
    const remarks = {
      ...words,
      start: [words.kinds[puzzle.kind], book.isSolved(puzzle) && words.solvedBefore]
        .filter(Boolean)
        .join(' '),
      waiting: texts.thinking,
      solved: '',
    };
    const turn =
      verdict === 'solved' ? words.solved : words.task(texts.colours[solver], puzzle.length);
    const hint = aimed ? explainAim(view, aimed, texts) : remarks[verdict];
    const action = (name: PuzzleAction, enabled = true): Action<PuzzleAction> => ({
      name,
      label: words.actions[name],
      enabled,
    });
    return {
      subtitle: `${texts.rules[puzzle.rule]} · ${words.progress(...book.standing(puzzle))}`,
      board: boardModel(view, { aimed }, app.settings, texts),
      toMove: solver,
      turn,
      hint,
      announcement: aimed
        ? hint
        : [before && lastMoveOf(view, texts), turn, hint].filter(Boolean).join(' '),
      actions: [
        action('back'),
        action('undo', before !== null),
        action('hint', this.isSolversTurn),
        action('next'),
      ],
    };
  }

  tap(point: string, by: 'touch' | 'pointer'): void {
    const { position } = this.attempt;
    if (!this.isSolversTurn || position.moves.includes(point)) return;
    const isRefused = isForbidden(gomoku.view(position), point);
    if (isRefused || (by === 'touch' && this.aimed !== point)) this.aim(point);
    else void this.try(point);
  }

  undo(): void {
    this.show(this.attempt.before ?? this.attempt);
  }

  async hint(): Promise<void> {
    const { position } = this.attempt;
    if (!this.isSolversTurn) return;
    this.aim(
      storedMove(this.puzzle, position) ??
        (await this.inquire().analyse(position, HINT_SEARCH)).move,
    );
  }

  back(): void {
    this.context.turnTo(this.context.book.neighbour(this.puzzle, -1));
  }

  next(): void {
    this.context.turnTo(this.context.book.neighbour(this.puzzle, 1));
  }

  setWatched(watched: boolean): void {
    // Another page may take the engine over.
    if (!watched && this.attempt.verdict === 'waiting') this.undo();
  }

  dispose(): void {
    this.inquiry?.cancel();
    this.timers.cancelAll();
  }

  private get isSolversTurn(): boolean {
    const { verdict, position } = this.attempt;
    return !position.ending && ['start', 'winning', 'unsure'].includes(verdict);
  }

  private async try(move: string): Promise<void> {
    const { app, book } = this.context;
    const before = this.attempt;
    const position = unwrap(play(before.position, move));
    const waiting: Attempt = { position, verdict: 'waiting', before };
    this.show(waiting);
    app.cue('stone');
    const verdict = unwrap(
      await judgePuzzleMove(this.puzzle, before.position, move, this.inquire().analyse),
    );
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

  private inquire(): SearchSeries {
    this.inquiry = new SearchSeries(this.context.thinker, () => {
      this.setWatched(false);
      this.context.app.notify(NO_ENGINE);
    });
    return this.inquiry;
  }

  private aim(point: string): void {
    this.aimed = point;
    this.context.redraw();
  }

  private show(attempt: Attempt): void {
    this.dispose();
    this.attempt = attempt;
    this.aimed = null;
    this.context.redraw();
  }
}

function nameOf(verdict: PuzzleVerdict): Attempt['verdict'] {
  if (verdict.kind !== 'wrong') return verdict.kind;
  return verdict.isProven ? 'loses' : 'noWin';
}
