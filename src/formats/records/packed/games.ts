import { at } from '../../../core/list.ts';
import { DEFAULT_SETUP } from '../../../games/gomoku/rules.ts';
import { type GameRecord, newRecord } from '../record.ts';
import { linesIn, type NodeLine, readContent } from './line.ts';
import { PackedNode } from './node.ts';
import { Packer } from './packer.ts';
import { joinPieces, mergePieces, type Piece, type Range, slicePieces } from './pieces.ts';

/**
 * The games of a packed file, to be edited in place. Reading and writing take time for the nodes
 * that are visited or changed, and none for the others.
 */
export class PackedGames {
  private readonly bytes: Uint8Array;
  private readonly lines: readonly NodeLine[];
  private readonly opened = new Map<number, GameRecord>();

  constructor(
    private readonly source: readonly Piece[],
    file: Uint8Array,
  ) {
    this.bytes = joinPieces(source, file);
    this.lines = linesIn(this.bytes, 0, this.bytes.length);
  }

  get count(): number {
    return this.lines.length;
  }

  has(place: number): boolean {
    return this.lines[place] !== undefined;
  }

  game(place: number): GameRecord {
    const game = this.opened.get(place) ?? this.read(at(this.lines, place));
    this.opened.set(place, game);
    return game;
  }

  /** Where a game lay in the bytes before any edit. */
  rangeOf(place: number): Range {
    const { start, end } = at(this.lines, place);
    return [start, end];
  }

  /** A game that has not been opened is not kept, so a large file is never in memory whole. */
  *oneByOne(): Generator<GameRecord> {
    for (const [place, line] of this.lines.entries())
      yield this.opened.get(place) ?? this.read(line);
  }

  /** Describes the games as they now are, by ranges of the same file. */
  pieces(): Piece[] {
    const packer = new Packer();
    let next = 0;
    for (const [place, game] of Array.from(this.opened).sort(([one], [other]) => one - other)) {
      const [start, end] = this.rangeOf(place);
      packer.addRange(next, start);
      packer.addGame(game);
      next = end;
    }
    packer.addRange(next, this.bytes.length);
    return mergePieces(
      packer.pieces.flatMap((piece) =>
        typeof piece === 'string' ? [piece] : slicePieces(this.source, piece),
      ),
    );
  }

  private read(line: NodeLine): GameRecord {
    const { header = newRecord(DEFAULT_SETUP) } = readContent(this.bytes, line).notes;
    return { ...header, root: new PackedNode(null, this.bytes, line) };
  }
}
