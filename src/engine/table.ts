import { NO_CELL } from './cells.ts';
import type { FastBoard } from './fast-board.ts';
import { negated, PROVEN } from './scores.ts';

// What a stored score says of the true one.
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

// An entry is four words: the hash's halves, `age | depth | bound | move`, and `estimate | score`.
const ENTRY = 4;
const BUCKET = 2 * ENTRY;
const DEPTH_STEPS = 4;

/** The transposition table. A successful `probe` leaves what it found in the fields. */
export class Table {
  move = NO_CELL;
  score = 0;
  estimate = 0;
  depth = 0;
  bound = 0;

  private readonly words: Int32Array;
  private readonly bucketMask: number;
  private age = 0;
  private isEmpty = true;
  private owner: object | undefined;

  /** Takes the largest power of two that fits. */
  constructor(bytes: number) {
    const buckets = 1 << (31 - Math.clz32(bytes / (4 * BUCKET)));
    this.words = new Int32Array(buckets * BUCKET);
    this.bucketMask = buckets - 1;
  }

  clear(): void {
    // Filling memory that was never used would only make the system hand it all out.
    if (!this.isEmpty) this.words.fill(0);
    this.isEmpty = true;
    this.age = 0;
  }

  /** Entries from the same owner's earlier searches stay readable, but are the first to be replaced. */
  startSearch(owner: object): void {
    if (owner !== this.owner) this.clear();
    this.owner = owner;
    this.isEmpty = false;
    this.age = (this.age + 1) & 255;
  }

  probe(board: FastBoard, ply: number): boolean {
    const { words } = this;
    const low = board.lowHash;
    const high = board.highHash;
    let entry = (low & this.bucketMask) * BUCKET;
    if (words[entry] !== low || words[entry + 1] !== high) entry += ENTRY;
    if (words[entry] !== low || words[entry + 1] !== high) return false;
    const facts = words[entry + 2]!;
    this.move = facts & 1023;
    this.bound = (facts >> 10) & 3;
    this.depth = ((facts >> 12) & 1023) / DEPTH_STEPS;
    this.estimate = words[entry + 3]! >> 16;
    this.score = recount((words[entry + 3]! << 16) >> 16, negated(ply));
    return this.bound !== 0;
  }

  store(
    board: FastBoard,
    ply: number,
    depth: number,
    bound: number,
    score: number,
    estimate: number,
    move: number,
  ): void {
    const { words } = this;
    const low = board.lowHash;
    const high = board.highHash;
    const entry = this.entryFor(low);
    const isKnown = words[entry] === low && words[entry + 1] === high;
    const steps = Math.ceil(depth * DEPTH_STEPS);
    const isMuchShallower = isKnown && steps + 3 * DEPTH_STEPS < this.worth(entry);
    if (isMuchShallower && bound !== EXACT && Math.abs(score) < PROVEN) return;
    const keptMove = move === NO_CELL && isKnown ? words[entry + 2]! & 1023 : move;
    words[entry] = low;
    words[entry + 1] = high;
    words[entry + 2] = (this.age << 22) | (steps << 12) | (bound << 10) | keptMove;
    words[entry + 3] = (estimate << 16) | (recount(score, ply) & 0xffff);
  }

  private entryFor(low: number): number {
    const first = (low & this.bucketMask) * BUCKET;
    const second = first + ENTRY;
    if (this.words[first] === low) return first;
    return this.words[second] === low || this.worth(second) < this.worth(first) ? second : first;
  }

  private worth(entry: number): number {
    const facts = this.words[entry + 2]!;
    return facts >> 22 === this.age ? (facts >> 12) & 1023 : -1;
  }
}

/** The table counts a win's length from the position, and the search from its root. */
function recount(score: number, plies: number): number {
  if (score >= PROVEN) return score + plies;
  return score <= -PROVEN ? score - plies : score;
}
