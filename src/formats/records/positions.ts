// A position is the same by any order of moves, and in all eight orientations.
import { at } from '../../core/list.ts';
import { type Colour, opponent } from '../../games/gomoku/board.ts';
import {
  Grid,
  ORIENTATIONS,
  type Orientation,
  orientationsInto,
} from '../../games/gomoku/orientation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { numberOf, PositionHash } from '../../games/gomoku/position-hash.ts';
import { positionAt } from './position-at.ts';
import type { GameRecord } from './record.ts';
import { type RecordNode, walk } from './tree.ts';

/** A search for one position looks at no more nodes, so that no tree can hold up a step. */
const MAX_VISITS = 50_000;

/** A node at which a position stands. */
export interface Occurrence {
  readonly node: RecordNode;
  /** It takes the node's points to those of the position. */
  readonly orientation: Orientation;
}

/** A node all of whose stones are among those of the position that is sought. */
interface Approach {
  readonly node: RecordNode;
  /** The orientations in which they are. */
  readonly fits: readonly Orientation[];
  readonly stones: number;
}

/**
 * Finds the nodes at which a position stands, in the tree's order. It needs no index, because it
 * leaves a branch at the first stone that the position lacks, and so reads few nodes of any tree.
 */
export function occurrencesOf(record: GameRecord, position: Position): Occurrence[] {
  const { board } = position;
  const grid = Grid.of(board.size);
  const wanted = stoneCount(position);

  function afterSetup(node: RecordNode): Approach {
    const there = positionAt(record, node);
    return { node, fits: orientationsInto(there.board, board), stones: stoneCount(there) };
  }

  function approach(node: RecordNode, { fits, stones }: Omit<Approach, 'node'>): Approach {
    if (node.setup) return afterSetup(node);
    const cell = node.move ? grid.cellOf(node.move.point) : undefined;
    if (cell === undefined) return { node, fits, stones };
    const isThere = (each: Orientation): boolean =>
      board.stones[at(at(grid.images, each), cell)] === node.move?.colour;
    return { node, fits: fits.filter(isThere), stones: stones + 1 };
  }

  const found: Occurrence[] = [];
  // The root is entered even if its stones do not fit, since a node below it may clear them.
  const stack = [approach(record.root, { fits: ORIENTATIONS, stones: 0 })];
  for (let visits = 0, top = stack.pop(); top && visits < MAX_VISITS; top = stack.pop()) {
    const { node, fits, stones } = top;
    const [orientation] = fits;
    const isMatch = orientation !== undefined && stones === wanted;
    if (isMatch && turnAt(record, node) === position.toMove) found.push({ node, orientation });
    const children = node.children.slice(0, MAX_VISITS - visits);
    visits += children.length;
    for (const child of children.reverse()) {
      const next = approach(child, top);
      if (next.fits.length > 0 && next.stones <= wanted) stack.push(next);
    }
  }
  return found;
}

function stoneCount({ board }: Position): number {
  return board.stones.filter(Boolean).length;
}

function turnAt(record: GameRecord, node: RecordNode): Colour {
  return node.move ? opponent(node.move.colour) : positionAt(record, node).toMove;
}

/** Visits every node with a number that stands for its position, and the orientation of its key. */
export function walkPositions(
  { root, size }: GameRecord,
  visit: (node: RecordNode, position: number, orientation: Orientation) => void,
): void {
  const grid = Grid.of(size);
  const hash = new PositionHash(size);
  const stones: (Colour | null)[] = [];
  /** What stood on each point before the changes on the way here. */
  const replaced: (Colour | null)[] = [];
  const turns: Colour[] = [];

  function put(point: string, colour: Colour | null): Colour | null {
    const cell = grid.cellOf(point);
    if (cell === undefined) return null;
    const before = stones[cell] ?? null;
    if (before) hash.toggle(cell, before);
    if (colour) hash.toggle(cell, colour);
    stones[cell] = colour;
    return before;
  }

  function enter(node: RecordNode): void {
    for (const { point, colour } of changesAt(node)) replaced.push(put(point, colour));
    const before = node.setup?.toMove ?? turns[turns.length - 1] ?? 'black';
    const toMove = node.move ? opponent(node.move.colour) : before;
    turns.push(toMove);
    const key = hash.key(toMove);
    visit(node, numberOf(key), key.orientation);
  }

  walk(root, enter, (node) => {
    for (const { point } of changesAt(node).reverse()) put(point, replaced.pop() ?? null);
    turns.pop();
  });
}

function changesAt({ setup, move }: RecordNode): { point: string; colour: Colour | null }[] {
  const played = move ? [move] : [];
  if (!setup) return played;
  const stones = (['empty', 'black', 'white'] as const).flatMap((list) =>
    setup[list].map((point) => ({ point, colour: list === 'empty' ? null : list })),
  );
  return [...stones, ...played];
}

/** Counts the different positions that the tree's moves reach. */
export function countPositions(record: GameRecord): number {
  const reached: number[] = [];
  walkPositions(record, ({ move }, position) => move && reached.push(position));
  // A set of millions would take several times the memory.
  const sorted = Float64Array.from(reached).sort();
  return sorted.reduce((count, each, place) => count + (each === sorted[place - 1] ? 0 : 1), 0);
}
