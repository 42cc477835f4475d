import { at, range } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import type { Board, Colour } from './board.ts';
import { Grid, ORIENTATIONS, type Orientation, UPRIGHT } from './orientation.ts';

/** Each orientation has a hash of two 32-bit words. */
const WORDS = 2 * ORIENTATIONS.length;
const WHITE_TO_MOVE = 0x5bd1e995;

/** It is the same for a position in all eight orientations. Stored data has these, so they stay. */
export interface PositionKey {
  readonly high: number;
  readonly low: number;
  /** It takes this board to the one orientation that stands for all eight. */
  readonly orientation: Orientation;
}

const tables = new Map<number, Int32Array>();

/** The Zobrist hashes of a board in all its orientations, kept up to date stone by stone. */
export class PositionHash {
  private readonly words = new Int32Array(WORDS);
  private readonly table: Int32Array;

  constructor(private readonly size: number) {
    this.table = tables.get(size) ?? tableFor(size);
    tables.set(size, this.table);
  }

  /** Puts a stone on an empty cell, or takes it off again. */
  toggle(cell: number, colour: Colour): void {
    const { words, table } = this;
    const start = (2 * cell + (colour === 'black' ? 0 : 1)) * WORDS;
    for (let word = 0; word < WORDS; word++)
      words[word] = (words[word] ?? 0) ^ (table[start + word] ?? 0);
  }

  key(toMove: Colour): PositionKey {
    const { words } = this;
    let [high, low, orientation] = [words[0] ?? 0, words[1] ?? 0, UPRIGHT];
    for (let word = 2; word < WORDS; word += 2) {
      const otherHigh = words[word] ?? 0;
      const otherLow = words[word + 1] ?? 0;
      if (otherHigh > high || (otherHigh === high && otherLow >= low)) continue;
      high = otherHigh;
      low = otherLow;
      orientation = word / 2;
    }
    // Empty boards of different sizes must differ too.
    const rest = this.size ^ (toMove === 'white' ? WHITE_TO_MOVE : 0);
    return { high: high ^ rest, low: low ^ rest, orientation };
  }
}

export function keyOf({ board, toMove }: { board: Board; toMove: Colour }): PositionKey {
  const hash = new PositionHash(board.size);
  for (const [cell, stone] of board.stones.entries()) if (stone) hash.toggle(cell, stone);
  return hash.key(toMove);
}

/** Gives as much of a key as one number holds. */
export function numberOf({ high, low }: PositionKey): number {
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** For each cell and colour, the words that a stone there changes. */
function tableFor(size: number): Int32Array {
  const random = seededRandom(size);
  const { images } = Grid.of(size);
  const word = (): number => random() * 2 ** 32;
  const stones = range(2 * size * size).map(() => [word(), word()]);
  return Int32Array.from(
    range(stones.length).flatMap((stone) =>
      images.flatMap((image) => at(stones, 2 * at(image, stone >> 1) + (stone & 1))),
    ),
  );
}
