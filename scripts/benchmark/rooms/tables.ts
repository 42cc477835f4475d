import { range } from '../../../src/core/list.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { longRenjuGame } from '../games.ts';

/** Every room on either server plays these, in which nobody makes five. */
export const MOVES = longRenjuGame(120, seededRandom(1));
export const ROOMS = 500;
const AT_ONCE = 50;

/** A room with two players on two sockets. */
export interface BenchTable {
  /** Plays the next move, and settles once both players have it. */
  move(): Promise<void>;
  close(): void;
}

export async function openMany<Table>(
  count: number,
  open: (n: number) => Promise<Table>,
): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const batch = range(Math.min(AT_ONCE, count - tables.length)).map((n) =>
      open(tables.length + n),
    );
    tables.push(...(await Promise.all(batch)));
  }
  return tables;
}

/** Something that can be waited on until it is as wanted. */
export class Watched {
  private waiting: (() => void)[] = [];

  changed(): void {
    const { waiting } = this;
    this.waiting = [];
    for (const resume of waiting) resume();
  }

  async until(holds: () => unknown): Promise<void> {
    while (!holds()) await new Promise<void>((resume) => this.waiting.push(resume));
  }
}
