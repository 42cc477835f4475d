import type { GameRecord } from '../record.ts';
import type { RecordNode } from '../tree.ts';
import { formatContent } from './line.ts';
import { PackedNode } from './node.ts';

/** A node whose descendants are being written. */
interface OpenNode {
  readonly children: readonly RecordNode[];
  nextChild: number;
  /** The place among the pieces that is kept for the number of its descendants' bytes. */
  readonly numberPlace: number;
  readonly lengthBefore: number;
}

/** Packs games. What was read from packed bytes and is unchanged becomes a range of those bytes. */
export class Packer {
  readonly pieces: (string | [number, number])[] = [];
  private length = 0;

  /** Works on a stack of its own, so that no depth overflows the call stack. */
  addGame({ root, ...header }: GameRecord): void {
    const stack: OpenNode[] = [];
    this.enter(root, stack, header);
    for (let top = stack[0]; top; top = stack[stack.length - 1]) {
      const child = top.children[top.nextChild++];
      if (child) {
        this.enter(child, stack);
      } else {
        const number = `${this.length - top.lengthBefore}`;
        this.pieces[top.numberPlace] = number;
        this.length += number.length;
        stack.pop();
      }
    }
  }

  addRange(start: number, end: number): void {
    const last = this.pieces[this.pieces.length - 1];
    if (typeof last === 'object' && last[1] === start) last[1] = end;
    else this.pieces.push([start, end]);
    this.length += end - start;
  }

  private enter(node: RecordNode, stack: OpenNode[], header?: Omit<GameRecord, 'root'>): void {
    const isPacked = node instanceof PackedNode;
    if (isPacked && !node.changed) {
      this.addRange(node.line.start, node.line.end);
      return;
    }
    const numberPlace = this.pieces.push('') - 1;
    if (isPacked && node.changed === 'below') {
      this.addRange(node.line.contentStart, node.line.descendantsStart);
    } else {
      const content = formatContent(node, header);
      this.pieces.push(content);
      this.length += content.length;
    }
    stack.push({ children: node.children, nextChild: 0, numberPlace, lengthBefore: this.length });
  }
}

/** Packs games that have no packed nodes, and so come to nothing but text. */
export function packGames(games: readonly GameRecord[]): string {
  const packer = new Packer();
  for (const game of games) packer.addGame(game);
  return packer.pieces.join('');
}
