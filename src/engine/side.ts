import { MAX_SIZE } from '../games/gomoku/rules.ts';
import { CELLS, NO_CELL } from './cells.ts';
import { REACH } from './line-keys.ts';
import {
  IS_FOUL,
  MAKES_FIVE,
  MAKES_FORK,
  MAKES_FOUR,
  MAKES_OPEN_FOUR,
  PATTERN_OF,
  threatsByPattern,
} from './patterns.ts';

export const MAX_STONES = MAX_SIZE * MAX_SIZE;
const MAX_CHANGES = MAX_STONES * (8 * REACH + 3);
/** A foul is listed too, since the tally does not change when an enemy stone makes it a legal four. */
const FORCING = MAKES_FIVE | MAKES_FOUR | MAKES_FORK | IS_FOUL;

// By pattern, for a player who cannot foul and for one who can.
const THREATS = [false, true].map(threatsByPattern);
const TALLIES = THREATS.map((threats) => new Int32Array(threats).map(tallyOf));

/** What one colour could make on every empty cell, kept up to date stone by stone. */
export class Side {
  /** By cell: the shapes in the four directions, four bits each. All dead where a stone lies. */
  readonly shapes = new Uint16Array(CELLS);
  readonly patterns = new Uint16Array(CELLS);
  readonly threatsByPattern: Uint8Array;

  /** Every change so far as `cell << 16 | bits of its shapes to flip`. The board writes these. */
  readonly flipLog = new Int32Array(MAX_CHANGES);
  /** The same changes as `old pattern << 16 | new pattern`, for the evaluation. */
  readonly patternLog = new Int32Array(MAX_CHANGES);
  changes = 0;
  /** `changes` as it was with so many stones on the board. */
  readonly changesAt = new Int32Array(MAX_STONES + 1);

  /** How many cells make a five, an open four, a four and a fork: a byte each. */
  private tally = 0;
  private readonly tallyByPattern: Int32Array;
  private readonly tallyAt = new Int32Array(MAX_STONES + 1);

  /** Cells that have at some time made a five, a four or a fork: this spares scanning the board. */
  private readonly forcing = new Int32Array(MAX_CHANGES);
  private forcingCount = 0;
  private readonly forcingCountAt = new Int32Array(MAX_STONES + 1);

  constructor(readonly canFoul: boolean) {
    this.threatsByPattern = THREATS[Number(canFoul)]!;
    this.tallyByPattern = TALLIES[Number(canFoul)]!;
  }

  get fives(): number {
    return this.tally & 255;
  }

  get openFours(): number {
    return (this.tally >> 8) & 255;
  }

  /** Fouls count too, since one enemy stone can turn a double four into a legal four. */
  get fours(): number {
    return (this.tally >> 16) & 255;
  }

  get forks(): number {
    return this.tally >>> 24;
  }

  threatsAt(cell: number): number {
    return this.threatsByPattern[this.patterns[cell]!]!;
  }

  /** Carries out the changes logged up to `end`, and remembers that as the state with so many stones. */
  commit(end: number, stones: number): void {
    const { flipLog, patternLog, shapes, patterns, tallyByPattern } = this;
    const patternOf = PATTERN_OF;
    let { tally } = this;
    for (let change = this.changes; change < end; change++) {
      const cell = flipLog[change]! >> 16;
      const flipped = (shapes[cell]! ^ flipLog[change]!) & 0xffff;
      const oldPattern = patterns[cell]!;
      const pattern = patternOf[flipped]!;
      shapes[cell] = flipped;
      patterns[cell] = pattern;
      patternLog[change] = (oldPattern << 16) | pattern;
      const gain = (tallyByPattern[pattern]! - tallyByPattern[oldPattern]!) | 0;
      if (gain === 0) continue;
      tally = (tally + gain) | 0;
      if (this.threatsByPattern[pattern]! & FORCING) this.forcing[this.forcingCount++] = cell;
    }
    this.changes = this.changesAt[stones] = end;
    this.tally = this.tallyAt[stones] = tally;
    this.forcingCountAt[stones] = this.forcingCount;
  }

  restore(stones: number): void {
    const { flipLog, patternLog, shapes, patterns } = this;
    const kept = this.changesAt[stones]!;
    for (let change = this.changes - 1; change >= kept; change--) {
      const entry = flipLog[change]!;
      shapes[entry >> 16]! ^= entry;
      patterns[entry >> 16] = patternLog[change]! >> 16;
    }
    this.changes = kept;
    this.tally = this.tallyAt[stones]!;
    this.forcingCount = this.forcingCountAt[stones]!;
  }

  /** The newest cell that makes a five, a fork or the given kind of four. */
  find(threat: number): number {
    for (let index = this.forcingCount - 1; index >= 0; index--) {
      const cell = this.forcing[index]!;
      if (this.threatsAt(cell) & threat) return cell;
    }
    return NO_CELL;
  }

  /** Writes the cells that make the given kind of four, newest first, and returns where they end. */
  listFours(threat: number, list: Int32Array, start: number): number {
    let end = start;
    for (let index = this.forcingCount - 1; index >= 0; index--) {
      const cell = this.forcing[index]!;
      if (!(this.threatsAt(cell) & threat)) continue;
      let same = start;
      while (same < end && list[same] !== cell) same++;
      if (same === end) list[end++] = cell;
    }
    return end;
  }
}

function tallyOf(threats: number): number {
  return (
    (threats & MAKES_FIVE ? 1 : 0) |
    (threats & MAKES_OPEN_FOUR ? 1 << 8 : 0) |
    (threats & (MAKES_FOUR | IS_FOUL) ? 1 << 16 : 0) |
    (threats & MAKES_FORK ? 1 << 24 : 0)
  );
}
