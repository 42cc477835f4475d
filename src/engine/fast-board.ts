import { seededRandom } from '../core/random.ts';
import { type Board, type Colour, pointsOf, stoneAt } from '../games/gomoku/board.ts';
import { parsePoint } from '../games/gomoku/notation.ts';
import { RULES, type Rule } from '../games/gomoku/rules.ts';
import * as cells from './cells.ts';
import { emptyKey, KEY_DIGITS, REACH, shapesByKey } from './line-keys.ts';
import { MAKES_OPEN_FOUR } from './patterns.ts';
import { NARROW_TWO } from './shapes.ts';
import { MAX_STONES, Side } from './side.ts';

// As local constants these are folded into the loops; imported ones are loaded every time.
const { BLACK, CELLS, cellAt, EMPTY, NO_CELL, STEPS, STRIDE, WALL, WHITE } = cells;

/** Zobrist hashing: two 32-bit halves for each cell and colour. */
const hashRandom = seededRandom(5);
const STONE_HASHES = Int32Array.from({ length: CELLS * 4 }, () => hashRandom() * 2 ** 32);
const WHITE_TO_MOVE = 0x5bd1e995;

/** A mutable board that knows each empty cell's shapes. A stone touches at most 40 other cells. */
export class FastBoard {
  readonly stones = new Uint8Array(CELLS).fill(WALL);
  readonly black: Side;
  readonly white: Side;
  /** A bit for each stone, by row of cells. */
  readonly rows = new Int32Array(CELLS / STRIDE);
  toMove = BLACK;
  stoneCount = 0;
  /** The halves of the hash with so many stones on the board. */
  readonly lowHashAt = new Int32Array(MAX_STONES + 1);
  private readonly highHashAt = new Int32Array(MAX_STONES + 1);

  private readonly placed = new Int32Array(MAX_STONES);
  private readonly lineKeys = new Int32Array(CELLS * 4);
  private readonly shapesByKey: Uint8Array;
  /** The fifth cell matters only to tell a five from an overline. */
  readonly reach: number;

  constructor(
    readonly rule: Rule,
    readonly size: number,
  ) {
    this.black = new Side(RULES[rule].blackCanFoul);
    this.white = new Side(false);
    this.shapesByKey = shapesByKey(rule);
    this.reach = RULES[rule].overlineWinsFor.length === 2 ? REACH - 1 : REACH;
    for (let row = 0; row < size; row++) this.stones.fill(EMPTY, cellAt(0, row), cellAt(size, row));
    for (let cell = 0; cell < CELLS; cell++) if (this.stones[cell] === EMPTY) this.startCell(cell);
  }

  get us(): Side {
    return this.toMove === BLACK ? this.black : this.white;
  }

  get them(): Side {
    return this.toMove === BLACK ? this.white : this.black;
  }

  get isFull(): boolean {
    return this.stoneCount === this.size * this.size;
  }

  /** The low half of the hash, with the player to move mixed in. */
  get lowHash(): number {
    return this.lowHashAt[this.stoneCount]! ^ (this.toMove * WHITE_TO_MOVE);
  }

  get highHash(): number {
    return this.highHashAt[this.stoneCount]!;
  }

  /** The stone placed so many stones ago, from 1. */
  recent(ago: number): number {
    return ago > this.stoneCount ? NO_CELL : this.placed[this.stoneCount - ago]!;
  }

  /** Takes up a position of the same size. The moves only say which stones came last. */
  load(board: Board, toMove: Colour, moves: readonly string[]): void {
    while (this.stoneCount > 0) this.lift();
    const age = new Int32Array(CELLS);
    moves.forEach((move, index) => {
      const point = parsePoint(move);
      if (point.ok) age[cellAt(point.value.column, point.value.row)] = index + 1;
    });
    const stones = pointsOf(board)
      .filter((point) => stoneAt(board, point))
      .map((point) => ({ cell: cellAt(point.column, point.row), colour: stoneAt(board, point) }))
      .sort((a, b) => age[a.cell]! - age[b.cell]! || a.cell - b.cell);
    for (const { cell, colour } of stones) this.place(cell, colour === 'black' ? BLACK : WHITE);
    this.toMove = toMove === 'black' ? BLACK : WHITE;
  }

  play(cell: number): void {
    this.place(cell, this.toMove);
    this.toMove ^= 1;
  }

  undo(): void {
    this.lift();
    this.toMove ^= 1;
  }

  /** Hands over the turn. A second pass takes it back. */
  pass(): void {
    this.toMove ^= 1;
  }

  /** Puts down a stone without changing whose turn it is. */
  place(cell: number, colour: number): void {
    const before = this.stoneCount++;
    this.stones[cell] = colour;
    this.rows[cell >> 5]! ^= 1 << (cell & 31);
    this.placed[before] = cell;
    this.lowHashAt[before + 1] = this.lowHashAt[before]! ^ STONE_HASHES[cell * 4 + colour]!;
    this.highHashAt[before + 1] = this.highHashAt[before]! ^ STONE_HASHES[cell * 4 + colour + 2]!;
    this.addToLines(cell, colour);
  }

  /** Takes back the last `place`. */
  lift(): void {
    const cell = this.placed[--this.stoneCount]!;
    this.takeFromLines(cell);
    this.stones[cell] = EMPTY;
    this.rows[cell >> 5]! ^= 1 << (cell & 31);
    this.black.restore(this.stoneCount);
    this.white.restore(this.stoneCount);
  }

  /** The opponent's shape at a cell, if the player to move took the cell so many steps along. */
  shapeIfBlocked(cell: number, direction: number, steps: number): number {
    const key = this.keyAt(cell, direction) + KEY_DIGITS[this.toMove]![REACH + steps]!;
    return (this.shapesByKey[key]! >> (this.toMove === BLACK ? 4 : 0)) & 15;
  }

  /** Whether a four of the player to move is open, or builds on another line and may lead to more. */
  isUsefulFour(cell: number): boolean {
    const shift = this.toMove === BLACK ? 0 : 4;
    let lines = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (((this.shapesByKey[this.keyAt(cell, direction)]! >> shift) & 15) >= NARROW_TWO) lines++;
    }
    return lines > 1 || (this.us.threatsAt(cell) & MAKES_OPEN_FOUR) !== 0;
  }

  /** A cell's key in each direction on an empty board. */
  emptyKeysAt(cell: number): number[] {
    return Array.from(STEPS, (step) =>
      emptyKey(this.roomFrom(cell, -step), this.roomFrom(cell, step)),
    );
  }

  protected keyAt(cell: number, direction: number): number {
    return this.lineKeys[cell * 4 + direction]!;
  }

  /** Adds a new stone to the keys around it, and tells the sides which shapes have changed. */
  protected addToLines(cell: number, colour: number): void {
    const { stones, lineKeys, shapesByKey, black, white, reach } = this;
    const blackLog = black.flipLog;
    const whiteLog = white.flipLog;
    let blackEnd = black.changes;
    let whiteEnd = white.changes;
    blackLog[blackEnd++] = (cell << 16) | black.shapes[cell]!;
    whiteLog[whiteEnd++] = (cell << 16) | white.shapes[cell]!;
    const digits = KEY_DIGITS[colour]!;

    const first = REACH - reach;
    const last = REACH + reach;
    for (let direction = 0; direction < 4; direction++) {
      const step = STEPS[direction]!;
      const shift = direction << 2;
      let near = cell + reach * step;
      // Which cells change is unpredictable, so this loop has no branch: it logs every cell, and
      // keeps the entry only if there is something to flip.
      for (let digit = first; digit <= last; digit++, near = (near - step) | 0) {
        const oldKey = lineKeys[(near << 2) | direction]!;
        const key = (oldKey + digits[digit]!) | 0;
        lineKeys[(near << 2) | direction] = key;
        const ifEmpty = ((stones[near]! ^ EMPTY) - 1) >> 31;
        const flips = (shapesByKey[key]! ^ shapesByKey[oldKey]!) & ifEmpty;
        blackLog[blackEnd] = (near << 16) | ((flips & 15) << shift);
        whiteLog[whiteEnd] = (near << 16) | ((flips >> 4) << shift);
        blackEnd = (blackEnd + (((flips & 15) + 15) >> 4)) | 0;
        whiteEnd = (whiteEnd + (((flips >> 4) + 15) >> 4)) | 0;
      }
    }
    black.commit(blackEnd, this.stoneCount);
    white.commit(whiteEnd, this.stoneCount);
  }

  protected takeFromLines(cell: number): void {
    const { lineKeys, reach } = this;
    const digits = KEY_DIGITS[this.stones[cell]!]!;
    for (let direction = 0; direction < 4; direction++) {
      const step = STEPS[direction]! << 2;
      let index = (cell << 2) + direction + reach * step;
      for (let digit = REACH - reach, last = REACH + reach; digit <= last; digit++) {
        lineKeys[index]! -= digits[digit]!;
        index = (index - step) | 0;
      }
    }
  }

  private startCell(cell: number): void {
    let blackShapes = 0;
    let whiteShapes = 0;
    this.emptyKeysAt(cell).forEach((key, direction) => {
      this.lineKeys[cell * 4 + direction] = key;
      blackShapes |= (this.shapesByKey[key]! & 15) << (direction * 4);
      whiteShapes |= (this.shapesByKey[key]! >> 4) << (direction * 4);
    });
    const { black, white } = this;
    black.flipLog[black.changes] = (cell << 16) | blackShapes;
    white.flipLog[white.changes] = (cell << 16) | whiteShapes;
    black.commit(black.changes + 1, 0);
    white.commit(white.changes + 1, 0);
  }

  private roomFrom(cell: number, step: number): number {
    let room = 0;
    while (room < REACH && this.stones[cell + (room + 1) * step] !== WALL) room++;
    return room;
  }
}
