import type { Cancel } from '../host.ts';
import type { Analyse } from '../study/analyse.ts';
import type { Thinker } from './thinker.ts';

/** A series of searches. Once it is cancelled or has failed, no promise of it settles. */
export class Inquiry {
  private isCancelled = false;
  private cancelSearch: Cancel | undefined;

  constructor(
    private readonly thinker: Thinker,
    private readonly onFailure: () => void,
  ) {}

  readonly analyse: Analyse = (position, limits) =>
    new Promise((resolve) => {
      if (this.isCancelled) return;
      this.cancelSearch = this.thinker.think(
        { position, limits },
        { onReply: ({ analysis }) => resolve(analysis), onFailure: this.onFailure },
      );
    });

  cancel(): void {
    this.isCancelled = true;
    this.cancelSearch?.();
  }
}
