import { ask, type Question } from '../../analysis/questions.ts';
import { reviewGame } from '../../analysis/review.ts';
import type { Analysis } from '../../engine/index.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { Grid, standardMoveOn } from '../../games/gomoku/orientation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { mistakesIn } from '../../puzzles/mistakes.ts';
import { judgePoint } from '../board/stone-input.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import { ownerOfItem } from '../gomoku/own-game.ts';
import { currentLearner } from '../learners/learner.ts';
import { noteMistakes } from '../learners/mistakes.ts';
import type { GameContext } from '../shell/local-game.ts';
import { notice } from '../shell/notices.ts';
import type { StudyChoices } from './choices.ts';
import type { BestLines, Results } from './results.ts';
import type { ReviewedLine } from './reviewed-line.ts';
import { lineThrough } from './reviewed-line.ts';
import type { Study } from './study.ts';

/** A search that nobody asked to go deeper does not go on for ever: a phone has a battery. */
const USUAL_SEARCH = { nodes: 1_500_000, timeMs: 20_000 };
const QUESTION_NODES = 1_000_000;
/** A question that goes deeper is asked again and again, each time with so many times the nodes. */
const DEEPER = 4;
/** Gives a slow phone time for a full review. A fast one reaches the node limits first anyway. */
const PATIENCE = 4;

export type Task = 'lines' | Question | 'review';

export interface AnalysisContext extends GameContext {
  readonly engine: EngineClient;
  readonly choices: StudyChoices;
  study(): Study;
  onAnswer(question: Question): void;
}

/** The engine's work on a study. It does one task at a time, and a review comes first. */
export class LiveAnalysis {
  task: Task | null = null;
  /** Whether the task goes on until it is stopped. */
  isDeep = false;
  /** It goes from 0 to 1 while a review runs. */
  progress = 0;
  private searches: SearchSeries | undefined;

  constructor(private readonly context: AnalysisContext) {}

  get isOn(): boolean {
    return this.context.choices.isAnalysing;
  }

  get lineCount(): number {
    return this.context.choices.value.lines;
  }

  /** Seeks the best lines, if they are wanted and missing. The owner calls this after every step. */
  follow(): void {
    if (this.task === 'review') return;
    this.cancel();
    const { cursor, results } = this.context.study();
    const isKnown = results.best?.isFinished && results.best.count >= this.lineCount;
    if (this.isOn && !cursor.position.ending && !isKnown) void this.seekLines(false);
  }

  toggle(): void {
    this.context.choices.isAnalysing = !this.isOn;
    this.follow();
  }

  chooseLineCount(lines: number): void {
    this.context.choices.change({ lines });
    this.restartLines();
  }

  /** Leaves a move and its mirror images out of the best lines, or lets them in again. */
  toggleExcluded(move: string): void {
    const { cursor, results } = this.context.study();
    const others = results.excluded.filter((each) => each !== move);
    const excluded = others.length < results.excluded.length ? others : [...others, move];
    if (movesLeft(cursor.position, excluded).length === 0) return;
    const setAside = results.excluded.length === 0 ? results.best : results.setAside;
    const isRestored = excluded.length === 0;
    this.keep({
      excluded,
      best: isRestored ? setAside : undefined,
      setAside: isRestored ? undefined : setAside,
    });
    this.restartLines();
  }

  goDeeper(task: 'lines' | Question): void {
    const isOpen = this.task !== 'review' && !this.context.study().cursor.position.ending;
    if (isOpen) void (task === 'lines' ? this.seekLines(true) : this.answer(task, true));
  }

  ask(question: Question): void {
    const { cursor, results } = this.context.study();
    if (results.answers[question]) this.context.onAnswer(question);
    else if (this.task !== 'review' && !cursor.position.ending) void this.answer(question, false);
  }

  /** Reviews the line through a node, and has the study keep the findings. */
  async review(node = this.context.study().cursor.node): Promise<void> {
    const { record } = this.context.study().cursor;
    const line = lineThrough(record, node);
    const { analyse } = this.start('review', false);
    const onProgress = (share: number): void => {
      this.progress = share;
      this.context.redraw();
    };
    onProgress(0);
    const options = { onProgress, patience: PATIENCE, result: record.result };
    const review = await reviewGame(line.positions, analyse, options);
    if (review) this.keepReview({ ...line, review });
    this.finish();
  }

  /** Ends the task at the user's wish. Lines that were stopped are not sought again. */
  stop(): void {
    const { best } = this.context.study().results;
    if (this.task === 'lines' && best)
      this.keep({ best: { ...best, isFinished: true, isStopped: true } });
    if (this.task === 'lines' && !best) this.cancel();
    else this.finish();
  }

  cancel(): void {
    this.searches?.cancel();
    this.task = null;
    this.isDeep = false;
  }

  private keepReview(reviewed: ReviewedLine): void {
    const { app, study } = this.context;
    study().keepReview(reviewed);
    const { source } = study();
    const game = app.collection.get(source?.id ?? '');
    const mistakes = mistakesIn(reviewed.review, reviewed.positions, source?.side ?? null);
    noteMistakes(
      (game && ownerOfItem(app, game)) ?? currentLearner(app),
      mistakes,
      app.host.date(),
    );
  }

  private restartLines(): void {
    if (this.task === 'lines' && this.isDeep) this.goDeeper('lines');
    else if (this.task === 'lines' || this.task === null) this.follow();
  }

  private async seekLines(isDeep: boolean): Promise<void> {
    const { app, study, redraw, save } = this.context;
    const { position } = study().cursor;
    const wanted = movesLeft(position, study().results.excluded);
    const isUnwanted = (point: string): boolean => !wanted.includes(point);
    // With every point forbidden, the engine passes.
    const exclude = wanted.length > 0 ? Grid.of(position.board.size).points.filter(isUnwanted) : [];
    const count = this.lineCount;
    const limits = { lines: count, exclude, ...(!isDeep && USUAL_SEARCH) };
    const startedAt = app.host.clock.now();
    const hear = ({ lines = [], depth, nodes }: Analysis, isLast: boolean): void => {
      const nodesPerSecond = Math.round(
        (1000 * nodes) / Math.max(app.host.clock.now() - startedAt, 1),
      );
      const found = {
        lines: [...lines],
        count,
        depth,
        nodes,
        nodesPerSecond,
        isFinished: isLast || isDeep,
        isStopped: !isLast,
      };
      this.keep({ best: deeperOf(study().results.best, found) });
    };
    const last = await this.start('lines', isDeep).search({ position, limits }, (analysis) => {
      hear(analysis, false);
      // Hours of search must outlast a reload.
      if (isDeep) save();
      else redraw();
    });
    hear(last, true);
    this.finish();
  }

  private async answer(question: Question, isDeep: boolean): Promise<void> {
    const { study, save, onAnswer } = this.context;
    const { position } = study().cursor;
    const { analyse } = this.start(question, isDeep);
    for (;;) {
      const earlier = study().results.answers[question];
      const nodes = earlier ? DEEPER * earlier.nodes : QUESTION_NODES;
      const answer = { ...(await ask(question, position, analyse, nodes)), nodes };
      this.keep({ answers: { ...study().results.answers, [question]: answer } });
      if (!isDeep || answer.verdict !== 'unknown' || nodes > Number.MAX_SAFE_INTEGER) break;
      save();
    }
    onAnswer(question);
    this.finish();
  }

  private keep(change: Partial<Results>): void {
    const study = this.context.study();
    study.keepResults({ ...study.results, ...change });
  }

  private finish(): void {
    this.cancel();
    this.follow();
    this.context.save();
  }

  private start(task: Task, isDeep: boolean): SearchSeries {
    const { app, engine, choices } = this.context;
    this.cancel();
    this.task = task;
    this.isDeep = isDeep;
    app.dismiss('noEngine');
    this.searches = new SearchSeries(engine, () => {
      this.cancel();
      choices.isAnalysing = false;
      app.notify(notice('gomoku', 'noEngine'));
    });
    return this.searches;
  }
}

/** The legal moves that are not excluded, with one for each set that symmetry makes alike. */
function movesLeft(position: Position, excluded: readonly string[]): string[] {
  const standardMove = standardMoveOn(position.board);
  const view = gomoku.view(position);
  const left = excluded.map(standardMove);
  return Grid.of(position.board.size).points.filter(
    (point) =>
      point === standardMove(point) && !left.includes(point) && judgePoint(view, point) === 'legal',
  );
}

/** A search starts shallow, so the lines of an earlier one stay until it has come as far. */
function deeperOf(earlier: BestLines | undefined, found: BestLines): BestLines {
  const winsIn = ({ lines }: BestLines): number => lines.filter(({ win }) => win).length;
  if (!earlier || found.count > earlier.count || winsIn(found) > winsIn(earlier)) return found;
  const isAsGood = found.depth >= earlier.depth && winsIn(found) === winsIn(earlier);
  return isAsGood
    ? found
    : found.isStopped
      ? earlier
      : { ...earlier, isFinished: true, isStopped: false };
}
