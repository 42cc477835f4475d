import type { Analysis } from '../engine/index.ts';
import { usesNetwork } from '../engine/levels.ts';
import type { OpeningTask } from '../games/gomoku/opening.ts';
import type { Position } from '../games/gomoku/position.ts';
import type { AnalysisLimits } from './analyse.ts';

/** What is asked of the engine's thread, in plain JSON: a move at a level, or the best move. */
export type Job = { readonly position: Position } & (
  | { readonly level: number; readonly seed: number; readonly task: OpeningTask | null }
  | { readonly limits: AnalysisLimits }
);

export function wantsNetwork(job: Job): boolean {
  return 'limits' in job || usesNetwork(job.level);
}

export interface Reply {
  readonly analysis: Analysis;
  /** Before the final reply comes one for each depth, to be shown or played meanwhile. */
  readonly isFinal: boolean;
}

/** What a thread sends. A heartbeat shows that a long search is still running. */
export type Message = Reply | { readonly isHeartbeat: true };

/** A front end's worker, which passes each job to `runJob`. */
export interface Thread {
  post(job: Job): void;
  terminate(): void;
}

export interface ThreadEvents {
  onReply(message: Message): void;
  onDeath(): void;
}

/** Starts a worker, and may throw. `deaths` counts the threads that have died on the present job. */
export type StartThread = (events: ThreadEvents, deaths: number, withNetwork: boolean) => Thread;
