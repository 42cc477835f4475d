import {
  type Label,
  type Move,
  NONE,
  type Property,
  type RecordNode,
  type Setup,
} from '../tree.ts';
import { linesIn, type NodeLine, readContent } from './line.ts';

/** A node that reads its children when they are first asked for. */
export class PackedNode implements RecordNode {
  move: Move | null;
  setup: Setup | null;
  comment: string;
  labels: readonly Label[];
  otherProperties: readonly Property[];
  results: unknown;
  /** What no longer agrees with the bytes: something below the node, or also its own line. */
  changed: 'below' | 'itself' | null = null;
  private readChildren: readonly RecordNode[] | null = null;

  constructor(
    readonly parent: RecordNode | null,
    private readonly bytes: Uint8Array,
    readonly line: NodeLine,
  ) {
    const { move, notes } = readContent(bytes, line);
    this.move = parent && move;
    this.setup = notes.setup ?? null;
    this.comment = notes.comment ?? '';
    this.labels = notes.labels ?? NONE;
    this.otherProperties = notes.otherProperties ?? NONE;
    this.results = notes.results;
  }

  get children(): readonly RecordNode[] {
    const { bytes, line } = this;
    this.readChildren ??= linesIn(bytes, line.descendantsStart, line.end).map(
      (each) => new PackedNode(this, bytes, each),
    );
    return this.readChildren;
  }

  set children(children: readonly RecordNode[]) {
    this.readChildren = children;
  }
}

/** Every edit must be followed by this, or it is not written. */
export function markChanged(node: RecordNode): void {
  if (node instanceof PackedNode) node.changed = 'itself';
  for (let above = node.parent; above; above = above.parent)
    if (above instanceof PackedNode) above.changed ??= 'below';
}
