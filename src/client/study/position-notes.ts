import { at, unique } from '../../core/list.ts';
import { withNamesTurned } from '../../formats/records/named-points.ts';
import { type Occurrence, occurrencesOf } from '../../formats/records/positions.ts';
import { type Label, movesTo, type RecordNode } from '../../formats/records/tree.ts';
import { Grid, standardMoveOn, UPRIGHT } from '../../games/gomoku/orientation.ts';
import type { Cursor } from './cursor.ts';

/** No position has more different moves than this, but a file may repeat them. */
const MAX_CONTINUATIONS = 400;

/** A way on from the position on the board. */
export interface Continuation {
  /** It is `null` for a step that plays no move. */
  readonly point: string | null;
  /** The cursor's own child. Without one, the move was recorded after another path. */
  readonly own: RecordNode | undefined;
  /** The nodes that play it, after any path. */
  readonly nodes: RecordNode[];
}

/** All that a tree says of the position on the board, by every path, turned to fit the board. */
export class PositionNotes {
  /** The cursor's own node comes first, even if it is only shown. */
  readonly occurrences: readonly Occurrence[];
  /**
   * The nodes that hold the comment in the Comment field, which a library often copies to each
   * path. They are fixed on arrival, so that typing never makes the field change to another.
   */
  readonly commentHolders: readonly Occurrence[];
  readonly continuations: readonly Continuation[];
  private readonly grid: Grid;
  private readonly standardMove: (point: string) => string;

  constructor({ record, node, position }: Cursor) {
    const others = occurrencesOf(record, position).filter((each) => each.node !== node);
    const own = { node, orientation: UPRIGHT };
    this.occurrences = [own, ...others];
    this.grid = Grid.of(record.size);
    this.standardMove = standardMoveOn(position.board);
    const first = this.occurrences.find((each) => each.node.comment);
    this.commentHolders = first
      ? this.occurrences.filter((each) => this.isCopy(each, first))
      : [own];
    this.continuations = this.gatherContinuations(node, others);
  }

  get comment(): string {
    return this.commentAt(at(this.commentHolders, 0));
  }

  /** One node for each comment that differs from the one in the field. */
  get otherComments(): Occurrence[] {
    const shown = this.commentHolders.slice(0, 1);
    for (const each of this.occurrences)
      if (each.node.comment && !shown.some((other) => this.isCopy(each, other))) shown.push(each);
    return shown.slice(1);
  }

  /** Gives a path's comment, with the points that it names turned to fit the board. */
  commentAt(occurrence: Occurrence): string {
    const { node, orientation } = occurrence;
    if (orientation === UPRIGHT) return node.comment;
    return withNamesTurned(node.comment, (point) => this.turn(point, occurrence));
  }

  /** Takes the comment as it reads on this board, and gives the nodes that have changed. */
  writeComment(text: string): RecordNode[] {
    return this.commentHolders.map(({ node, orientation }) => {
      node.comment = withNamesTurned(text, (point) => this.grid.turnBack(point, orientation));
      return node;
    });
  }

  /** One node for each other order or orientation of moves that leads here. */
  get otherPaths(): Occurrence[] {
    const seen = new Set<string>();
    return this.occurrences
      .filter(({ node }) => seen.size < seen.add(`${movesTo(node)}`).size)
      .slice(1);
  }

  /** The text on each point. In a symmetric position, another path's label is not shown twice. */
  get labels(): Map<string, string> {
    const shown = new Map<string, string[]>();
    const seen = new Set<string>();
    for (const occurrence of this.occurrences) {
      const labels = occurrence.node.labels.map(({ point, text }) => {
        const turned = this.turn(point, occurrence);
        return { point: turned, text, name: `${this.standardMove(turned)} ${text}` };
      });
      for (const { point, text } of labels.filter(({ name }) => !seen.has(name)))
        shown.set(point, unique([...(shown.get(point) ?? []), text]));
      for (const { name } of labels) seen.add(name);
    }
    return new Map(Array.from(shown, ([point, texts]) => [point, texts.join('/')]));
  }

  /** Takes the labels off a point, by every path, and gives the nodes that have changed. */
  removeLabels(point: string): RecordNode[] {
    const standard = this.standardMove(point);
    const texts = this.labels.get(point)?.split('/') ?? [];
    return this.occurrences.flatMap((occurrence, place) => {
      const isThere = (label: Label): boolean => {
        const turned = this.turn(label.point, occurrence);
        const isHiddenCopy = place > 0 && texts.includes(label.text);
        return turned === point || (isHiddenCopy && this.standardMove(turned) === standard);
      };
      const { node } = occurrence;
      if (!node.labels.some(isThere)) return [];
      node.labels = node.labels.filter((label) => !isThere(label));
      return node;
    });
  }

  /** Gives the point on the board that another path's point stands for. */
  turn(point: string, { orientation }: Occurrence): string {
    return this.grid.turn(point, orientation);
  }

  private isCopy(one: Occurrence, other: Occurrence): boolean {
    return one.node.comment === other.node.comment || this.commentAt(one) === this.commentAt(other);
  }

  private gatherContinuations(node: RecordNode, others: readonly Occurrence[]): Continuation[] {
    const found = node.children
      .slice(0, MAX_CONTINUATIONS)
      .map((own): Continuation => ({ point: own.move?.point ?? null, own, nodes: [own] }));
    const byMove = new Map(found.map((each) => [this.standardMove(each.point ?? ''), each]));
    for (const occurrence of others) {
      for (const child of occurrence.node.children.slice(0, MAX_CONTINUATIONS)) {
        if (!child.move || child.setup) continue;
        const point = this.turn(child.move.point, occurrence);
        const known = byMove.get(this.standardMove(point));
        const continuation = known ?? { point, own: undefined, nodes: [] };
        continuation.nodes.push(child);
        if (!known) found.push(continuation);
        byMove.set(this.standardMove(point), continuation);
      }
    }
    return found;
  }
}
