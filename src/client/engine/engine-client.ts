import {
  type Job,
  type Message,
  type Reply,
  type StartThread,
  type Thread,
  wantsNetwork,
} from '../../analysis/job.ts';
import type { Cancel, Clock } from '../shell/host.ts';
import { Timers } from '../shell/timers.ts';

/** Far longer than any reply takes, a slow download included: the thread has died unnoticed. */
const SILENCE_MS = 30_000;
const MAX_DEATHS = 3;

export interface JobListener {
  onReply(reply: Reply): void;
  /** No thread would stay alive. */
  onFailure(): void;
}

interface Task extends JobListener {
  readonly job: Job;
  deaths: number;
}

/** Runs one job at a time on the engine's thread, which it starts when needed and keeps alive. */
export class EngineClient {
  private thread: Thread | null = null;
  /** Whether the thread was started for a job that wants the network. It then serves any job. */
  private hasNetwork = false;
  private task: Task | null = null;
  private readonly timers: Timers<'silence'>;

  constructor(
    private readonly startThread: StartThread,
    clock: Clock,
  ) {
    this.timers = new Timers(clock);
  }

  /** Drops the job before this one, whose listener is not called again. */
  run(job: Job, listener: JobListener): Cancel {
    if (this.task || (wantsNetwork(job) && !this.hasNetwork)) this.rest();
    const task = { ...listener, job, deaths: 0 };
    this.task = task;
    this.post(task);
    return () => {
      if (this.task === task) this.rest();
    };
  }

  /** Ends the thread, which is the only way to stop a search at once, and frees its memory. */
  rest(): void {
    this.task = null;
    this.endThread();
  }

  private post(task: Task): void {
    this.awaitReply();
    try {
      this.thread ??= this.start(task);
      this.thread.post(task.job);
    } catch {
      this.revive();
    }
  }

  private awaitReply(): void {
    this.timers.set('silence', SILENCE_MS, () => this.revive());
  }

  private start({ job, deaths }: Task): Thread {
    this.hasNetwork = wantsNetwork(job);
    const thread = this.startThread(
      {
        onReply: (reply) => this.thread === thread && this.hear(reply),
        onDeath: () => this.thread === thread && this.revive(),
      },
      deaths,
      this.hasNetwork,
    );
    return thread;
  }

  private hear(reply: Message): void {
    const { task } = this;
    this.awaitReply();
    if ('isHeartbeat' in reply) return;
    if (reply.isFinal) {
      this.task = null;
      this.timers.cancel('silence');
    }
    task?.onReply(reply);
  }

  private revive(): void {
    const { task } = this;
    this.endThread();
    if (!task) return;
    if (++task.deaths < MAX_DEATHS) {
      this.post(task);
    } else {
      this.task = null;
      task.onFailure();
    }
  }

  private endThread(): void {
    this.timers.cancel('silence');
    this.thread?.terminate();
    this.thread = null;
  }
}
