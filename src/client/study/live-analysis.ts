import { reviewGame } from '../../analysis/review.ts';
import type { Line } from '../../engine/index.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import type { GameContext } from '../shell/local-game.ts';
import { notice } from '../shell/notices.ts';
import { lineThrough } from './reviewed-line.ts';
import type { Study } from './study.ts';

/** Live analysis does not go on for ever: a phone has a battery. */
const LIVE_SEARCH = { lines: 3, nodes: 1_500_000, timeMs: 20_000 };
/** Gives a slow phone time for a full review. A fast one reaches the node limits first anyway. */
const PATIENCE = 4;

/** The best moves and the review of a study. Only one is sought at a time, and the review comes first. */
export class LiveAnalysis {
  isLive = false;
  candidates: readonly Line[] = [];
  /** It goes from 0 to 1 while a review runs. */
  progress: number | null = null;
  private searches: SearchSeries | undefined;

  constructor(
    private readonly study: () => Study,
    private readonly engine: EngineClient,
    private readonly context: GameContext,
  ) {}

  /** Finds the best moves, if `isLive`. The owner calls this whenever the position changes. */
  async follow(): Promise<void> {
    this.candidates = [];
    if (this.progress !== null) return;
    this.stop();
    const { position } = this.study().cursor;
    if (!this.isLive || position.ending) return;
    await this.startSearches().search({ position, limits: LIVE_SEARCH }, ({ lines = [] }) => {
      this.candidates = lines;
      this.context.redraw();
    });
  }

  toggle(): void {
    this.isLive = !this.isLive;
    void this.follow();
  }

  /** Reviews the line through a node, and has the study keep the findings. */
  async review(node = this.study().cursor.node): Promise<void> {
    const { record } = this.study().cursor;
    const line = lineThrough(record, node);
    const { analyse } = this.startSearches();
    const onProgress = (share: number): void => {
      this.progress = share;
      this.context.redraw();
    };
    onProgress(0);
    const options = { onProgress, patience: PATIENCE, result: record.result };
    const review = await reviewGame(line.positions, analyse, options);
    if (review) this.study().keepReview({ ...line, review });
    this.progress = null;
    void this.follow();
    this.context.save();
  }

  cancelReview(): void {
    this.stop();
    void this.follow();
  }

  stop(): void {
    this.searches?.cancel();
    this.progress = null;
  }

  private startSearches(): SearchSeries {
    this.searches?.cancel();
    this.context.app.dismiss('noEngine');
    this.searches = new SearchSeries(this.engine, () => {
      this.stop();
      this.isLive = false;
      this.context.app.notify(notice('gomoku', 'noEngine'));
    });
    return this.searches;
  }
}
