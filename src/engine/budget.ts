/** When to stop. The first limit reached ends the search; one that is left out does not apply. */
export interface Limits {
  /** Positions to visit. With no other limit, the result is the same on every machine. */
  readonly nodes?: number;
  readonly timeMs?: number;
  readonly depth?: number;
  /** Asked about every two milliseconds. */
  readonly shouldStop?: () => boolean;
}

/** About two milliseconds of work on a host with no JIT. */
const NODES_PER_CLOCK_READ = 16;
const POLL_MS = 2;
const FREE_NODES = 1_000_000;

/** Counts one search's nodes and watches its limits. */
export class Budget {
  nodes = 0;
  isSpent = false;

  private nextCheck = 0;
  private maxNodes = Infinity;
  private deadline = Infinity;
  private nextPoll = Infinity;
  private shouldStop: (() => boolean) | undefined = undefined;

  constructor(private readonly now: () => number) {}

  start({ nodes = Infinity, timeMs = Infinity, shouldStop }: Limits): void {
    this.nodes = 0;
    this.isSpent = false;
    this.maxNodes = nodes;
    this.nextPoll = this.now();
    this.deadline = this.nextPoll + timeMs;
    this.shouldStop = shouldStop;
    this.check();
  }

  /** Does a little work that no limit stops and no count shows. */
  forFree<Value>(work: () => Value): Value {
    const { nodes, isSpent, nextCheck } = this;
    this.isSpent = false;
    this.nextCheck = nodes + FREE_NODES;
    const value = work();
    Object.assign(this, { nodes, isSpent, nextCheck });
    return value;
  }

  countNode(): void {
    if (++this.nodes >= this.nextCheck) this.check();
  }

  private check(): void {
    this.nextCheck = Math.min(this.nodes + NODES_PER_CLOCK_READ, this.maxNodes);
    const time = this.now();
    if (this.nodes >= this.maxNodes || time >= this.deadline) this.isSpent = true;
    if (time < this.nextPoll || this.isSpent) return;
    this.nextPoll = time + POLL_MS;
    if (this.shouldStop?.()) this.isSpent = true;
  }
}
