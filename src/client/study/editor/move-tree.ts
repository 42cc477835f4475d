import type { RecordNode } from '../../../formats/records/tree.ts';
import type { Colour } from '../../../games/gomoku/board.ts';
import type { Texts } from '../../../locales/texts.ts';
import type { Cursor } from '../cursor.ts';

/** A larger tree is drawn around the present line, and the rest of it is folded. */
const MAX_NODES = 200;
/** A line of a library can be far longer than any game. */
const MAX_LINE_LENGTH = 450;

export interface GoToNodeIntent {
  readonly type: 'goToNode';
  readonly place: number;
}

/** Time runs along the columns, and variations lie in rows below the move that they replace. */
interface Place {
  readonly column: number;
  readonly row: number;
}

interface TreeNodeModel extends Place {
  readonly caption: string;
  /** What a screen reader says. */
  readonly label: string;
  readonly colour: Colour | null;
  readonly parentRow: number | null;
  readonly isCurrent: boolean;
  /** Whether it is on the line through the cursor. */
  readonly isOnLine: boolean;
  /** Whether it is in a line that is only shown. */
  readonly isAside: boolean;
  readonly hasNotes: boolean;
  /** Whether it has moves after it that are not drawn. */
  readonly isFolded: boolean;
  readonly intent: GoToNodeIntent;
}

export interface TreeModel {
  readonly label: string;
  readonly nodes: readonly TreeNodeModel[];
  /** The number of the move in each column of the present line, or 0 where it has none. */
  readonly numbers: readonly number[];
}

/** The part of a study's tree that is drawn, with a place for each node. */
export class MoveTree {
  /** In the order of the model's nodes. */
  readonly nodes: RecordNode[] = [];
  private readonly places = new Map<RecordNode, Place & { readonly number: number }>();
  /** The children that are drawn. */
  private readonly drawn = new Map<RecordNode, readonly RecordNode[]>();
  private readonly line: readonly RecordNode[];

  constructor(private readonly cursor: Cursor) {
    const { line, node } = cursor;
    const start = Math.max(0, line.indexOf(node) - MAX_LINE_LENGTH / 2);
    this.line = line.slice(start, start + MAX_LINE_LENGTH);
    this.unfold();
    this.layOut(line.slice(0, start + 1).filter(({ move }) => move).length);
  }

  model({ studyEditor: texts, study }: Texts): TreeModel {
    const { cursor, places } = this;
    const onLine = new Set(this.line);
    const { shownLine } = cursor;
    const aside = new Set(shownLine ? this.line.slice(this.line.indexOf(shownLine)) : []);
    const nodes = Array.from(places, ([node, { column, row, number }], place): TreeNodeModel => {
      const { move, parent, comment, labels, children } = node;
      const drawn = this.drawn.get(node) ?? [];
      const isFolded = children.length > drawn.filter((child) => child !== shownLine).length;
      const hasNotes = comment !== '' || labels.length > 0;
      const caption = move?.point ?? (parent ? '…' : '');
      return {
        ...{ column, row, caption, hasNotes, isFolded },
        label: parent ? texts.treeNode(number, caption, hasNotes, isFolded) : study.start,
        colour: move?.colour ?? null,
        parentRow: (parent && places.get(parent)?.row) ?? null,
        isCurrent: node === cursor.node,
        isOnLine: onLine.has(node),
        isAside: aside.has(node),
        intent: { type: 'goToNode', place },
      };
    });
    const numbers = this.line.map((node) => (node.move ? (places.get(node)?.number ?? 0) : 0));
    return { label: texts.tree, nodes, numbers };
  }

  /** Draws the line, then the forks on it from the cursor outwards, then the rest breadth first. */
  private unfold(): void {
    const { line, drawn, cursor } = this;
    for (const [place, node] of line.entries()) drawn.set(node, line.slice(place + 1, place + 2));
    const here = line.indexOf(cursor.node);
    const queue = line
      .map((node, place) => ({ node, distance: Math.abs(place - here) }))
      .sort((one, other) => one.distance - other.distance)
      .map(({ node }) => node);
    let room = MAX_NODES;
    for (const node of queue) {
      const [next] = drawn.get(node) ?? [];
      const others = node.children.filter((child) => child !== next);
      if (others.length > room) continue;
      room -= others.length;
      queue.push(...others);
      const isRecorded = !next || node.children.includes(next);
      drawn.set(node, isRecorded ? node.children : [...others, next]);
    }
  }

  /** Each branch takes the first row that is free along its whole length. */
  private layOut(firstNumber: number): void {
    const freeRows: number[] = [];
    const branches = this.line
      .slice(0, 1)
      .map((node) => ({ node, column: 0, number: firstNumber }));
    for (let branch = branches.pop(); branch; branch = branches.pop()) {
      const chain = [branch.node];
      for (const node of chain) chain.push(...(this.drawn.get(node)?.slice(0, 1) ?? []));
      const { column: first } = branch;
      // The edge from the parent also needs room in the column before.
      const from = Math.max(first - 1, 0);
      const row = Math.max(0, ...freeRows.slice(from, first + chain.length));
      for (let column = from; column < first + chain.length; column++) freeRows[column] = row + 1;
      let { number } = branch;
      for (const [offset, node] of chain.entries()) {
        if (offset > 0 && node.move) number++;
        const column = first + offset;
        this.places.set(node, { column, row, number });
        this.nodes.push(node);
        // The stack gives later forks their rows first, so no edges cross.
        for (const fork of this.drawn.get(node)?.slice(1).reverse() ?? [])
          branches.push({ node: fork, column: column + 1, number: number + (fork.move ? 1 : 0) });
      }
    }
  }
}
