import { at } from '../../core/list.ts';
import { positionAt } from '../../formats/records/position-at.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import {
  addMove,
  addNode,
  insertBranch,
  LONGEST_GAME,
  lineFrom,
  makeMainLine,
  movesTo,
  NO_SETUP,
  pathTo,
  type RecordNode,
  removeBranch,
  type Setup,
  walk,
} from '../../formats/records/tree.ts';
import { type Colour, opponent } from '../../games/gomoku/board.ts';
import type { Position } from '../../games/gomoku/position.ts';

export type SetupTool = Colour | 'empty';
/** `up` and `down` lead to the variations before and after the present one. */
export type Step = 'first' | 'back' | 'next' | 'last' | 'up' | 'down';

/** A place in a record's tree, and the edits that can be made there. */
export class Cursor {
  node: RecordNode;
  position: Position;
  /** The deleted branches with their places. `restoreBranch` brings back the last one. */
  readonly removed: { readonly node: RecordNode; readonly place: number }[] = [];

  /** Without a path, a game opens at its end, and a tree of variations at its start. */
  constructor(
    readonly record: GameRecord,
    path: readonly number[] | undefined,
    aside: readonly string[] = [],
  ) {
    this.node = path ? nodeAt(record.root, path) : (endOfOneGame(record.root) ?? record.root);
    this.position = positionAt(record, this.node);
    if (aside.length > 0) this.goTo(this.nodesToShow(aside).pop());
  }

  /** It stops where the cursor leaves the record for a line that is only shown. */
  get path(): number[] {
    return placesOf(this.shownLine?.parent ?? this.node);
  }

  /** The moves from the end of `path` to the cursor. */
  get aside(): string[] {
    const from = this.shownLine?.parent;
    return from ? movesTo(this.node).slice(movesTo(from).length) : [];
  }

  /** The nodes from the start, through this one, to the end of its variation. */
  get line(): RecordNode[] {
    return pathTo(this.node).concat(lineFrom(this.node, LONGEST_GAME).slice(1));
  }

  /** The first node of the line that the cursor is in, if that line is shown but not recorded. */
  get shownLine(): RecordNode | undefined {
    return pathTo(this.node).find((node) => node.parent && !node.parent.children.includes(node));
  }

  /** Whether the cursor is at or past the last move of the main line. */
  get isAtEnd(): boolean {
    const hasNoMove = ({ move }: RecordNode): boolean => !move;
    return isOnMainLine(this.node) && lineFrom(this.node, LONGEST_GAME).slice(1).every(hasNoMove);
  }

  nodeAfter(step: Step): RecordNode | undefined {
    const { node } = this;
    if (step === 'first') return this.record.root;
    if (step === 'back') return node.parent ?? undefined;
    if (step === 'next') return node.children[0];
    if (step === 'last') return lineFrom(node, LONGEST_GAME).pop();
    const siblings = node.parent?.children ?? [];
    return siblings[siblings.indexOf(node) + (step === 'up' ? -1 : 1)];
  }

  /** Without a node, the cursor stays where it is. */
  goTo(node: RecordNode | undefined): void {
    this.node = node ?? this.node;
    this.position = positionAt(this.record, this.node);
  }

  /** The node that a move from here leads to, if there is one. */
  nodeWith(point: string): RecordNode | undefined {
    return childWith(this.node, point);
  }

  /** With `isEnded`, a move after the last of the main line starts a variation. */
  play(point: string, isEnded: boolean): void {
    if (isEnded) endMainLineAt(this.node);
    this.goTo(addMove(this.node, { colour: this.position.toMove, point }));
  }

  /** Gives a node for each move from here. The record does not gain those that it lacks. */
  nodesToShow(points: readonly string[]): RecordNode[] {
    const colours = [this.position.toMove, opponent(this.position.toMove)];
    let { node } = this;
    let isAside = this.shownLine !== undefined;
    return points.map((point, place) => {
      const known = childWith(node, point);
      // A shown line has no branches, so one that turns off takes the place of the rest.
      if (!known && isAside) node.children = [];
      node = known ?? addNode(node, { colour: at(colours, place % 2), point });
      if (!known && !isAside) removeBranch(node);
      isAside ||= !known;
      return node;
    });
  }

  /** Adds the shown line to the record. With `isEnded`, it never becomes part of the main line. */
  keepShownLine(isEnded: boolean): void {
    for (let first = this.shownLine; first?.parent; first = this.shownLine) {
      if (isEnded) endMainLineAt(first.parent);
      insertBranch(first, first.parent.children.length);
    }
  }

  /** Makes another record's main line that of this one, and goes to its end. */
  takeMainLine({ root }: GameRecord): void {
    let node = this.record.root;
    for (const { move, comment } of lineFrom(root)) {
      if (move) node = addMove(node, move);
      node.comment ||= comment;
    }
    makeMainLine(node);
    if (node.children[0]?.move) makeMainLine(addNode(node, null));
    this.goTo(node);
  }

  setUp(point: string, tool: SetupTool): void {
    const { black, white, empty, toMove } = this.ownSetup();
    const others = (points: readonly string[]): string[] => points.filter((each) => each !== point);
    const setup = { black: others(black), white: others(white), empty: others(empty), toMove };
    // At the start there is nothing to take away.
    if (tool !== 'empty' || this.node.parent) setup[tool].push(point);
    this.node.setup = setup;
    this.goTo(this.node);
  }

  giveTurnTo(toMove: Colour): void {
    const setup = this.ownSetup();
    this.node.setup = { ...setup, toMove };
    this.goTo(this.node);
  }

  /** Gives the number of a later move that is played on this point, which a correction would spoil. */
  laterMoveOn(point: string): number | undefined {
    let later: RecordNode | undefined;
    walk(this.node, (node) => {
      if (node !== this.node && node.move?.point === point) later ??= node;
    });
    return later && movesTo(later).length;
  }

  /** Puts the cursor's move on another point. The moves after it stay. */
  correctMove(point: string): void {
    const { node } = this;
    node.move &&= { ...node.move, point };
    this.goTo(node);
  }

  makeMainLine(): void {
    makeMainLine(this.node);
  }

  removeBranch(): void {
    const { node } = this;
    if (!node.parent) return;
    this.removed.push({ node, place: node.parent.children.indexOf(node) });
    removeBranch(node);
    this.goTo(node.parent);
  }

  restoreBranch(): void {
    const removed = this.removed.pop();
    if (removed) insertBranch(removed.node, removed.place);
    this.goTo(removed?.node);
  }

  /** Stones are set up in a node of their own, so that no move already recorded is disturbed. */
  private ownSetup(): Setup {
    if (this.node.move || this.node.children.length > 0) this.node = addNode(this.node, null);
    return this.node.setup ?? NO_SETUP;
  }
}

/** The place of each node on the way among its parent's children, or -1 for one that is not there. */
export function placesOf(node: RecordNode): number[] {
  return pathTo(node).flatMap((step) => step.parent?.children.indexOf(step) ?? []);
}

export function nodeAt(root: RecordNode, places: readonly number[]): RecordNode {
  return places.reduce((node, place) => node.children[place] ?? node, root);
}

function childWith({ children }: RecordNode, point: string): RecordNode | undefined {
  return children.find(({ move }) => move?.point === point);
}

function endOfOneGame(root: RecordNode): RecordNode | undefined {
  const line = lineFrom(root, LONGEST_GAME);
  return line.every(({ children }) => children.length <= 1) ? line.pop() : undefined;
}

/** A first child continues the main line, so an empty one goes before any variation at its end. */
function endMainLineAt(node: RecordNode): void {
  if (node.children.length === 0 && isOnMainLine(node)) addNode(node, null);
}

function isOnMainLine(node: RecordNode): boolean {
  return placesOf(node).every((place) => place === 0);
}
