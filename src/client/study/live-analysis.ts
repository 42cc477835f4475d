import { bestMoves, type Candidate } from '../../analysis/best-moves.ts';
import { type Review, reviewGame } from '../../analysis/review.ts';
import { positionsThrough } from '../../formats/records/position-at.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import type { GameContext } from '../shell/local-game.ts';
import { notice } from '../shell/notices.ts';
import type { Cursor } from './cursor.ts';

const CANDIDATES = 3;
/** Live analysis answers at once and then thinks again, but not for ever: a phone has a battery. */
const NODE_LIMITS = [8_000, 80_000, 600_000];
/** Gives a slow phone time for a full review. A fast one reaches the node limits first anyway. */
const PATIENCE = 4;

export interface ReviewedLine {
  readonly review: Review;
  /** The start, and the node after each move. */
  readonly nodes: readonly RecordNode[];
  readonly positions: readonly Position[];
}

/** The best moves and the review of a study. Only one is sought at a time, and the review comes first. */
export class LiveAnalysis {
  isLive = false;
  candidates: readonly Candidate[] = [];
  /** It goes from 0 to 1 while a review runs. */
  progress: number | null = null;
  reviewed: ReviewedLine | null = null;
  private searches: SearchSeries | undefined;

  constructor(
    private readonly cursor: Cursor,
    private readonly engine: EngineClient,
    private readonly context: GameContext,
  ) {}

  /** Finds the best moves, if `isLive`. The owner calls this whenever the position changes. */
  async follow(): Promise<void> {
    this.candidates = [];
    if (this.progress !== null) return;
    const { analyse } = this.startSearches();
    for (const nodes of this.isLive ? NODE_LIMITS : []) {
      this.candidates = await bestMoves(this.cursor.position, analyse, CANDIDATES, { nodes });
      this.context.redraw();
      if (this.candidates[0]?.isProven) return;
    }
  }

  toggle(): void {
    this.isLive = !this.isLive;
    void this.follow();
  }

  async review(): Promise<void> {
    const { record, node, line } = this.cursor;
    const positions = positionsThrough(record, node);
    const moved = line.filter(({ move }) => move);
    const nodes = [moved[0]?.parent ?? node, ...moved].slice(0, positions.length);
    const { analyse } = this.startSearches();
    const onProgress = (share: number): void => {
      this.progress = share;
      this.context.redraw();
    };
    this.reviewed = null;
    onProgress(0);
    const review = await reviewGame(positions, analyse, { onProgress, patience: PATIENCE });
    this.reviewed = review && { review, nodes, positions };
    this.progress = null;
    void this.follow();
    this.context.redraw();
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
    this.searches = new SearchSeries(this.engine, () => {
      this.stop();
      this.isLive = false;
      this.context.app.notify(notice('gomoku', 'noEngine'));
    });
    return this.searches;
  }
}
