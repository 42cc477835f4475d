import { positionAt } from '../../formats/records/position-at.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import {
  addMove,
  addNode,
  lineFrom,
  makeMainLine,
  pathTo,
  type RecordNode,
  removeBranch,
  type Setup,
} from '../../formats/records/tree.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import type { Position } from '../../games/gomoku/position.ts';

export type SetupTool = Colour | 'empty';
/** `up` and `down` lead to the variations before and after the present one. */
export type Step = 'first' | 'back' | 'next' | 'last' | 'up' | 'down';

const NO_SETUP: Setup = { black: [], white: [], empty: [], toMove: null };

/** A place in a record's tree, and the edits that can be made there. */
export class Cursor {
  node: RecordNode;
  position: Position;
  /** The branch that was deleted last, with its place, for `restoreBranch`. */
  removed: { readonly node: RecordNode; readonly place: number } | null = null;

  /** `path` has the place of each node among its parent's children. */
  constructor(
    readonly record: GameRecord,
    path: readonly number[],
  ) {
    this.node = path.reduce((node, place) => node.children[place] ?? node, record.root);
    this.position = positionAt(record, this.node);
  }

  get path(): number[] {
    return pathTo(this.node)
      .slice(1)
      .map((node) => node.parent?.children.indexOf(node) ?? 0);
  }

  /** The nodes from the start, through this one, to the end of its variation. */
  get line(): RecordNode[] {
    return pathTo(this.node).concat(lineFrom(this.node).slice(1));
  }

  nodeAfter(step: Step): RecordNode | undefined {
    const { node } = this;
    if (step === 'first') return this.record.root;
    if (step === 'back') return node.parent ?? undefined;
    if (step === 'next') return node.children[0];
    if (step === 'last') return lineFrom(node).pop();
    const siblings = node.parent?.children ?? [];
    return siblings[siblings.indexOf(node) + (step === 'up' ? -1 : 1)];
  }

  /** Without a node, the cursor stays where it is. */
  goTo(node: RecordNode | undefined): void {
    this.node = node ?? this.node;
    this.position = positionAt(this.record, this.node);
  }

  /** Follows the move, and gives whether the tree had to grow for that. */
  play(point: string): boolean {
    const parent = this.node;
    const known = parent.children.length;
    this.goTo(addMove(parent, { colour: this.position.toMove, point }));
    return parent.children.length > known;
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

  makeMainLine(): void {
    makeMainLine(this.node);
  }

  removeBranch(): void {
    const { node } = this;
    if (!node.parent) return;
    this.removed = { node, place: node.parent.children.indexOf(node) };
    removeBranch(node);
    this.goTo(node.parent);
  }

  restoreBranch(): void {
    const { removed } = this;
    this.removed = null;
    removed?.node.parent?.children.splice(removed.place, 0, removed.node);
    this.goTo(removed?.node);
  }

  /** Stones are set up in a node of their own, so that no move already recorded is disturbed. */
  private ownSetup(): Setup {
    if (this.node.move || this.node.children.length > 0) this.node = addNode(this.node, null);
    return this.node.setup ?? NO_SETUP;
  }
}
