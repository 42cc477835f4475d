import { Grid } from '../../games/gomoku/orientation.ts';
import { withNamesTurned } from './named-points.ts';
import { type Occurrence, walkPositions } from './positions.ts';
import type { GameRecord } from './record.ts';
import { PARAGRAPH_BREAK, type RecordNode, walk } from './tree.ts';

/**
 * Before a branch is deleted, copies its notes to the other paths that reach its positions, where
 * they have been on show. Gives the nodes that have changed.
 */
export function handOverNotes(record: GameRecord, branch: RecordNode): RecordNode[] {
  const leaving = new Set<RecordNode>();
  walk(branch, (node) => leaving.add(node));
  if (!Array.from(leaving).some(hasNotes)) return [];
  const annotated: [position: number, Occurrence][] = [];
  const heirs = new Map<number, Occurrence>();
  walkPositions(record, (node, position, orientation) => {
    if (leaving.has(node)) {
      if (hasNotes(node)) annotated.push([position, { node, orientation }]);
    } else if (!heirs.get(position)?.node.comment && (node.comment || !heirs.has(position))) {
      heirs.set(position, { node, orientation });
    }
  });
  const grid = Grid.of(record.size);
  return annotated.flatMap(([position, { node, orientation }]) => {
    const heir = heirs.get(position);
    if (!heir) return [];
    const turn = (point: string): string =>
      grid.turnBack(grid.turn(point, orientation), heir.orientation);
    copyNotes(node, heir.node, turn);
    return heir.node;
  });
}

function hasNotes({ comment, labels, results }: RecordNode): boolean {
  return comment !== '' || labels.length > 0 || results !== undefined;
}

function copyNotes(from: RecordNode, to: RecordNode, turn: (point: string) => string): void {
  const comment = withNamesTurned(from.comment, turn);
  if (!hasParagraphs(to.comment, comment) && !hasParagraphs(to.comment, from.comment))
    to.comment = [to.comment, comment].filter(Boolean).join(PARAGRAPH_BREAK);
  const added = from.labels
    .map((label) => ({ ...label, point: turn(label.point) }))
    .filter(
      ({ point, text }) => !to.labels.some((each) => each.point === point && each.text === text),
    );
  to.labels = [...to.labels, ...added];
  to.results ??= from.results;
}

/** Only whole paragraphs count: "No win here" does not say "win". */
function hasParagraphs(comment: string, paragraphs: string): boolean {
  const fenced = (text: string): string => PARAGRAPH_BREAK + text + PARAGRAPH_BREAK;
  return fenced(comment).includes(fenced(paragraphs));
}
