import type { Analyse } from '../../analysis/analyse.ts';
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

  readonly analyse: Analyse = (position, limits) =>
    new Promise((resolve) => {
      if (this.isCancelled) return;
      this.cancelSearch = this.engine.run(
        { position, limits },
        { onReply: ({ analysis }) => resolve(analysis), onFailure: this.onFailure },
      );
    });

  cancel(): void {
    this.isCancelled = true;
    this.cancelSearch?.();
  }
}
