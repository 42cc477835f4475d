import type { Job } from '../../analysis/job.ts';
import type { EngineClient } from '../shell/engine-client.ts';
import type { Cancel, Clock } from '../shell/host.ts';

/** An answer that comes at once looks like part of the player's own move. */
const LEAST_WAIT_MS = 400;

interface Outcome {
  onMove(move: string): void;
  onFailure(): void;
}

/** The engine making up its mind about one move. */
export class ComputerMove {
  private move: string | null = null;
  private isFinal = false;
  private hasWaited = false;
  private isHurried = false;
  private readonly cancels: Cancel[] = [];

  constructor(private readonly outcome: Outcome) {}

  begin(job: Job, thinker: EngineClient, clock: Clock): void {
    this.cancels.push(
      clock.after(LEAST_WAIT_MS, () => {
        this.hasWaited = true;
        this.conclude();
      }),
    );
    this.cancels.push(
      thinker.think(job, {
        onReply: ({ analysis, isFinal }) => {
          this.move = analysis.move;
          this.isFinal = isFinal;
          this.conclude();
        },
        onFailure: () => (this.move === null ? this.outcome.onFailure() : this.hurry()),
      }),
    );
  }

  /** Takes the best move so far, or the first one to come. */
  hurry(): void {
    this.isHurried = true;
    this.conclude();
  }

  cancel(): void {
    for (const cancel of this.cancels) cancel();
  }

  private conclude(): void {
    if (this.move === null || !(this.isHurried || (this.isFinal && this.hasWaited))) return;
    this.cancel();
    this.outcome.onMove(this.move);
  }
}
