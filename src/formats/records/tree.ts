import type { Colour } from '../../games/gomoku/board.ts';

export interface Move {
  readonly colour: Colour;
  /** Such as `h8`, or `--` for a pass. */
  readonly point: string;
}

/** Changes to the board that are not moves. They come before the node's move, if it has one. */
export interface Setup {
  readonly black: readonly string[];
  readonly white: readonly string[];
  readonly empty: readonly string[];
  readonly toMove: Colour | null;
}

export interface Label {
  readonly point: string;
  readonly text: string;
  /** Whether it is a shape, whose text is then one of `MARKS`. */
  readonly isMark?: boolean;
}

/** The shapes that can be put on a point, by their SGF property. */
export const MARKS = { TR: '△', SQ: '□', CR: '○', MA: '×' } as const;

/** An SGF property that we only carry, with its values still escaped. */
export interface Property {
  readonly name: string;
  readonly values: readonly string[];
}

/** What parts two comments that are joined in one node. */
export const PARAGRAPH_BREAK = '\n\n';

export const NO_SETUP: Setup = { black: [], white: [], empty: [], toMove: null };

/** Trees are edited in place: a library of a million nodes is too big to copy for each change. */
export interface RecordNode {
  readonly parent: RecordNode | null;
  /** The first continues the main line. */
  children: readonly RecordNode[];
  /** `null` at the root, and in a node that only sets up stones or comments. */
  move: Move | null;
  setup: Setup | null;
  comment: string;
  labels: readonly Label[];
  otherProperties: readonly Property[];
  /** What the engine found here, as plain JSON. Only the packed format keeps it. */
  results?: unknown;
}

/** No game has this many nodes, though a line of a library may go on far longer. */
export const LONGEST_GAME = 1000;

export const NONE: readonly never[] = [];

/** A list with more children than this grows in place, which reserves room for more. */
const MAX_COPIED_CHILDREN = 16;

/** Most nodes have one child or none, and a list for those would nearly double a tree's size. */
class TreeNode implements RecordNode {
  setup: Setup | null = null;
  comment = '';
  labels: readonly Label[] = NONE;
  otherProperties: readonly Property[] = NONE;
  /** Old browsers would get `#below` as a WeakMap, which makes collecting a tree very slow. */
  private below: RecordNode | readonly RecordNode[] = NONE;

  constructor(
    readonly parent: RecordNode | null,
    public move: Move | null,
  ) {}

  get children(): readonly RecordNode[] {
    return 'parent' in this.below ? [this.below] : this.below;
  }

  set children(children: readonly RecordNode[]) {
    this.below = children.length > 1 ? children : (children[0] ?? NONE);
  }
}

/** Adds the last child of `parent`, or makes a root. */
export function addNode(parent: RecordNode | null, move: Move | null): RecordNode {
  const node = new TreeNode(parent, move);
  if (!parent) return node;
  const { children } = parent;
  if (children.length > MAX_COPIED_CHILDREN) (children as RecordNode[]).push(node);
  else parent.children = children.concat(node);
  return node;
}

/** The child that plays this move, added if there is none. Whether it is legal is for the caller. */
export function addMove(parent: RecordNode, { colour, point }: Move): RecordNode {
  const known = parent.children.find(({ move }) => move?.point === point && move.colour === colour);
  return known ?? addNode(parent, { colour, point });
}

export function removeBranch(node: RecordNode): void {
  if (node.parent) node.parent.children = node.parent.children.filter((child) => child !== node);
}

/** Puts a node among its parent's children, at a place from 0. */
export function insertBranch(node: RecordNode, place: number): void {
  if (!node.parent) return;
  const { children } = node.parent;
  node.parent.children = [...children.slice(0, place), node, ...children.slice(place)];
}

export function makeMainLine(node: RecordNode): void {
  for (const step of pathTo(node)) {
    removeBranch(step);
    insertBranch(step, 0);
  }
}

/** From the root to the node, both included. */
export function pathTo(node: RecordNode): RecordNode[] {
  const path = [];
  for (let step: RecordNode | null = node; step; step = step.parent) path.push(step);
  return path.reverse();
}

/** The node, its first child, and so on to the end. From the root, this is the main line. */
export function lineFrom(node: RecordNode, limit = Number.POSITIVE_INFINITY): RecordNode[] {
  const line = [];
  let step: RecordNode | undefined = node;
  for (; step && line.length < limit; step = step.children[0]) line.push(step);
  return line;
}

/** Depth first, on a stack of its own, so that no depth overflows the call stack. */
export function walk(
  root: RecordNode,
  enter: (node: RecordNode) => void,
  leave?: (node: RecordNode) => void,
): void {
  const nextChild = [0];
  enter(root);
  for (let node: RecordNode | null = root; node && nextChild.length > 0; ) {
    const index = nextChild.pop() ?? 0;
    const child: RecordNode | undefined = node.children[index];
    if (child) {
      nextChild.push(index + 1, 0);
      enter(child);
    } else {
      leave?.(node);
    }
    node = child ?? node.parent;
  }
}

/** Whether a node leaves the position as it is, and so holds at most a comment. */
export function isBlank({ move, setup }: Pick<RecordNode, 'move' | 'setup'>): boolean {
  return !move && !setup;
}

/** The points played on the way to a node. */
export function movesTo(node: RecordNode): string[] {
  return pathTo(node).flatMap(({ move }) => move?.point ?? []);
}

/** The nodes that these moves lead to. A tree may have several, and steps that play no move. */
export function nodesAfter(root: RecordNode, moves: readonly string[]): RecordNode[] {
  const withStill = (nodes: RecordNode[]): RecordNode[] => {
    for (const { children } of nodes) nodes.push(...children.filter(({ move }) => !move));
    return nodes;
  };
  return moves.reduce(
    (nodes, point) =>
      withStill(
        nodes.flatMap(({ children }) => children.filter(({ move }) => move?.point === point)),
      ),
    withStill([root]),
  );
}

export function countMoves(root: RecordNode): number {
  let count = 0;
  walk(root, ({ move }) => {
    if (move) count++;
  });
  return count;
}
