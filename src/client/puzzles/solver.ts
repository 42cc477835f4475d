import type { Analyse } from '../../analysis/analyse.ts';
import { chunk, isOneOf } from '../../core/list.ts';
import { type GomokuView, gomoku } from '../../games/gomoku/game.ts';
import { formatPoint } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { judge, positionOf, rightMove } from '../../puzzles/judge.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { GOING_ON, WRONG } from '../../puzzles/verdicts.ts';
import { judgePoint, StoneInput, type TapPointIntent } from '../board/stone-input.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import type { App } from '../shell/app.ts';
import { notice } from '../shell/notices.ts';
import { Timers } from '../shell/timers.ts';
import type { Attempt, KeptTurn } from './attempt.ts';

/** A reply that comes at once looks like part of the solver's own move. */
const REPLY_MS = 400;

/** Each press of Hint gives more away. */
const HINT_STEPS = ['idea', 'area', 'point'] as const;

export interface Hint {
  readonly move: string;
  readonly step: (typeof HINT_STEPS)[number];
}

export type SolverIntent = TapPointIntent | { readonly type: 'undo' | 'hint' | 'showSolution' };

interface SolverContext {
  readonly app: App;
  /** A lesson has none, and is judged by the exhaustive search alone. */
  readonly engine?: EngineClient;
  redraw(): void;
  onChange(before: Attempt): void;
}

/** One attempt at a puzzle, or at a step of a lesson. Each move is judged, and answered. */
export class Solver {
  readonly input: StoneInput;
  hint: Hint | null = null;
  /** Stands for the judging or the hint that is under way. */
  private work: { cancel(): void } | undefined;
  private readonly timers: Timers<'reply'>;

  constructor(
    readonly puzzle: Puzzle,
    public attempt: Attempt,
    private readonly context: SolverContext,
  ) {
    this.input = new StoneInput(context.app);
    this.timers = new Timers(context.app.host.clock);
  }

  get position(): Position {
    return positionOf(this.puzzle, this.attempt.turns) ?? this.puzzle.position;
  }

  /** Where the task is to find the forbidden points, only those that were found are marked. */
  get view(): GomokuView {
    const view = gomoku.view(this.position);
    if (this.puzzle.kind !== 'foul') return view;
    const found = this.attempt.turns.map(({ moves }) => moves[0]);
    const forbidden = view.forbidden.filter(({ point }) => found.includes(formatPoint(point)));
    return { ...view, forbidden };
  }

  get lastTurn(): KeptTurn | undefined {
    return this.attempt.turns[this.attempt.turns.length - 1];
  }

  get isFinished(): boolean {
    return this.lastTurn?.verdict === 'won';
  }

  get isWrong(): boolean {
    return isOneOf(WRONG, this.lastTurn?.verdict);
  }

  get isSolversTurn(): boolean {
    const { lastTurn } = this;
    return (!lastTurn || isOneOf(GOING_ON, lastTurn.verdict)) && !this.position.ending;
  }

  get canUndo(): boolean {
    return this.lastTurn !== undefined && this.lastTurn.verdict !== 'waiting' && !this.isFinished;
  }

  send(intent: SolverIntent): void {
    if (intent.type === 'tapPoint') this.tap(intent);
    else if (intent.type === 'undo' && this.canUndo) this.undo();
    else if (intent.type === 'hint') void this.giveHint();
    else if (intent.type === 'showSolution' && !this.isFinished) this.showSolution();
  }

  /** Another page may take the engine over, so a move waits to be judged until this one is back. */
  setVisible(visible: boolean): void {
    if (!visible) this.stop();
    else if (!this.work) void this.judgeMove();
  }

  private tap(intent: TapPointIntent): void {
    if (!this.isSolversTurn) return;
    if (!this.input.tap(intent, judgePoint(this.view, intent.point))) return;
    this.change({ turns: [...this.attempt.turns, { moves: [intent.point], verdict: 'waiting' }] });
    this.context.app.cue('stone');
    void this.judgeMove();
  }

  private undo(): void {
    this.change({ turns: this.attempt.turns.slice(0, -1) });
  }

  private async giveHint(): Promise<void> {
    if (this.isWrong) this.undo();
    if (!this.isSolversTurn || this.work) return;
    const { hint, puzzle, attempt } = this;
    const move =
      hint?.move ?? (await this.run((analyse) => rightMove(puzzle, attempt.turns, analyse)));
    const step = hint ? (HINT_STEPS[HINT_STEPS.indexOf(hint.step) + 1] ?? 'point') : 'idea';
    // With no right move left, an earlier one has spoilt it.
    if (move) this.change({ help: attempt.help ?? { kind: 'hint' } }, { move, step });
    else this.undo();
  }

  private showSolution(): void {
    const { kind, solution } = this.puzzle;
    const turns = chunk(solution, kind === 'foul' ? 1 : 2).map(
      (moves, place, all): KeptTurn => ({
        moves,
        verdict: place === all.length - 1 ? 'won' : kind === 'foul' ? 'found' : 'winning',
      }),
    );
    this.change({ turns, help: { kind: 'solution' } });
  }

  private async judgeMove(): Promise<void> {
    const [move] = this.lastTurn?.verdict === 'waiting' ? this.lastTurn.moves : [];
    if (!move) return;
    const before = this.attempt.turns.slice(0, -1);
    const turn = await this.run((analyse) => judge(this.puzzle, before, move, analyse));
    const isWrong = isOneOf(WRONG, turn.verdict);
    const show = (): void => {
      this.change({ turns: [...before, turn], ...(isWrong && { hasErred: true }) });
      this.context.app.cue(isWrong ? 'refusal' : turn.verdict === 'won' ? 'end' : 'stone');
    };
    if (turn.moves.length > 1) this.timers.set('reply', REPLY_MS, show);
    else show();
  }

  /** If the work is stopped, or the engine fails, the promise never settles. */
  private run<Value>(task: (analyse?: Analyse) => Promise<Value>): Promise<Value> {
    const { app, engine } = this.context;
    this.stop();
    const searches =
      engine &&
      new SearchSeries(engine, () => {
        if (this.lastTurn?.verdict === 'waiting') this.undo();
        this.stop();
        app.notify(notice('gomoku', 'noEngine'));
      });
    const work = searches ?? { cancel: () => undefined };
    this.work = work;
    return new Promise((resolve) => {
      void task(searches?.analyse).then((value) => this.work === work && resolve(value));
    });
  }

  private stop(): void {
    this.work?.cancel();
    this.work = undefined;
    this.timers.cancelAll();
  }

  private change(fields: Partial<Attempt>, hint: Hint | null = null): void {
    const before = this.attempt;
    this.stop();
    this.attempt = { ...before, ...fields };
    this.hint = hint;
    this.input.suggest(hint?.step === 'point' ? hint.move : null);
    this.context.onChange(before);
    this.context.redraw();
  }
}
