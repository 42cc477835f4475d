import { listingOf } from '../../puzzles/bank.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { Learner } from '../learners/learner.ts';
import { noteTry } from '../learners/tries.ts';
import type { App } from '../shell/app.ts';
import { type Attempt, isFlawed } from './attempt.ts';
import { captionOf } from './describe.ts';
import { KeptAttempts } from './kept-attempts.ts';
import type { PuzzleRequest } from './request.ts';
import type { Series } from './series.ts';
import { Solver } from './solver.ts';

export interface SittingContext {
  readonly app: App;
  readonly engine: EngineClient;
  redraw(): void;
}

/** One learner at one puzzle of a series. It keeps the attempt, and notes how it went. */
export class Sitting {
  readonly solver: Solver;
  readonly learner: Learner;
  readonly series: Series;
  readonly earlier: readonly string[];
  private readonly attempts: KeptAttempts;

  constructor(
    private readonly context: SittingContext,
    { learner, series, earlier, resumes }: PuzzleRequest,
    puzzle: Puzzle,
  ) {
    this.learner = learner;
    this.series = series;
    this.earlier = earlier;
    this.attempts = new KeptAttempts(context.app, learner);
    const kept = resumes ? this.attempts.at(puzzle) : undefined;
    const attempt = { id: puzzle.id, turns: [], ...kept, caption: captionOf(puzzle) };
    const onChange = (before: Attempt): void => this.keep(before);
    this.solver = new Solver(puzzle, attempt, { ...context, onChange });
  }

  /** The puzzles of this visit, up to this one. */
  get passed(): string[] {
    return [...this.earlier, this.solver.puzzle.id];
  }

  /** A miss is noted at once, so that leaving the puzzle does not hide it. */
  private keep(before: Attempt): void {
    const { attempt, puzzle, isFinished } = this.solver;
    this.attempts.save(attempt, this.series.query, isFinished);
    const isSolved = !isFlawed(attempt);
    if (!isFlawed(before) && (isFinished || !isSolved)) {
      const [at, rating] = [this.context.app.host.date(), listingOf(puzzle.id)?.rating];
      noteTry(this.learner, { puzzle: puzzle.id, at, isSolved, rating });
    }
    if (isFinished) this.series.onFinish?.(puzzle);
  }
}
