import { bestMoves, type Candidate } from '../../analysis/best-moves.ts';
import { positionsThrough } from '../../analysis/position-at.ts';
import { type Review, reviewGame } from '../../analysis/review.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import { NO_ENGINE } from '../gomoku/texts.ts';
import type { RoundContext } from '../shell/local-game.ts';
import type { Cursor } from './cursor.ts';

const CANDIDATES = 3;
/** Live analysis answers at once and then thinks again, but not for ever: a phone has a battery. */
const NODES = [8_000, 80_000, 600_000];
/** A review is set in nodes, so more time changes nothing on a fast host. */
const PATIENCE = 4;

export interface ReviewedLine {
  readonly review: Review;
  /** The start, and the node after each move. */
  readonly nodes: readonly RecordNode[];
  readonly positions: readonly Position[];
}

/** What the engine has to say on a study. It does one thing at a time, and a review comes first. */
export class LiveAnalysis {
  isLive = false;
  candidates: readonly Candidate[] = [];
  /** From 0 to 1 while a review runs. */
  progress: number | null = null;
  reviewed: ReviewedLine | null = null;
  private inquiry: SearchSeries | undefined;

  constructor(
    private readonly cursor: Cursor,
    private readonly thinker: EngineClient,
    private readonly context: RoundContext,
  ) {}

  /** To be called whenever the position changes. */
  async follow(): Promise<void> {
    this.candidates = [];
    if (this.progress !== null) return;
    const { analyse } = this.begin();
    for (const nodes of this.isLive ? NODES : []) {
      this.candidates = await bestMoves(this.cursor.position, analyse, CANDIDATES, { nodes });
      this.context.redraw();
      if (this.candidates[0]?.isProven) return;
    }
  }

  async review(): Promise<void> {
    const { record, node, line } = this.cursor;
    const positions = positionsThrough(record, node);
    const moved = line.filter(({ move }) => move);
    const nodes = [moved[0]?.parent ?? node, ...moved].slice(0, positions.length);
    const { analyse } = this.begin();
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

  stop(): void {
    this.inquiry?.cancel();
    this.progress = null;
  }

  private begin(): SearchSeries {
    this.inquiry?.cancel();
    this.inquiry = new SearchSeries(this.thinker, () => {
      this.stop();
      this.isLive = false;
      this.context.app.notify(NO_ENGINE);
    });
    return this.inquiry;
  }
}
