import type { Analyse } from '../../analysis/analyse.ts';
import type { Job, Reply } from '../../analysis/job.ts';
import type { Cancel } from '../shell/host.ts';
import type { EngineClient } from './engine-client.ts';

type Analysis = Reply['analysis'];

/** A series of searches. Once it is cancelled or has failed, no promise of it settles. */
export class SearchSeries {
  private isCancelled = false;
  private cancelSearch: Cancel | undefined;

  constructor(
    private readonly engine: EngineClient,
    private readonly onFailure: () => void,
  ) {}

  readonly analyse: Analyse = (position, limits) => this.search({ position, limits }, () => {});

  /** `onNews` gets the result so far after each depth, and the last one too. */
  search(job: Job, onNews: (analysis: Analysis) => void): Promise<Analysis> {
    return new Promise((resolve) => {
      if (this.isCancelled) return;
      const onReply = ({ analysis, isFinal }: Reply): void => {
        onNews(analysis);
        if (isFinal) resolve(analysis);
      };
      this.cancelSearch = this.engine.run(job, { onReply, onFailure: this.onFailure });
    });
  }

  cancel(): void {
    this.isCancelled = true;
    this.cancelSearch?.();
  }
}
