import type { Analyse, AnalysisLimits } from '../../analysis/analyse.ts';
import type { Reply } from '../../analysis/job.ts';
import type { Analysis } from '../../engine/index.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Cancel } from '../shell/host.ts';
import type { EngineClient } from './engine-client.ts';

/** A series of searches. Once it is cancelled or has failed, no promise of it settles. */
export class SearchSeries {
  private isCancelled = false;
  private cancelSearch: Cancel | undefined;

  constructor(
    private readonly engine: EngineClient,
    private readonly onFailure: () => void,
  ) {}

  readonly analyse: Analyse = (position, limits) => this.search(position, limits, () => {});

  /** `onNews` gets the result so far after each depth, and the last one too. */
  search(
    position: Position,
    limits: AnalysisLimits,
    onNews: (analysis: Analysis) => void,
  ): Promise<Analysis> {
    return new Promise((resolve) => {
      if (this.isCancelled) return;
      const onReply = ({ analysis, isFinal }: Reply): void => {
        onNews(analysis);
        if (isFinal) resolve(analysis);
      };
      this.cancelSearch = this.engine.run(
        { position, limits },
        { onReply, onFailure: this.onFailure },
      );
    });
  }

  cancel(): void {
    this.isCancelled = true;
    this.cancelSearch?.();
  }
}
