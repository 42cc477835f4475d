// Copies of a game in which every point has moved: to another size of board, or by a turn.
import { err, ok, type Result, unwrap } from '../../core/result.ts';
import { PASS, parsePoint } from '../../games/gomoku/notation.ts';
import {
  Grid,
  type Orientation,
  UPRIGHT,
  withPointsTurned,
} from '../../games/gomoku/orientation.ts';
import { pointFromTop } from './grid.ts';
import { withNamesTurned } from './named-points.ts';
import type { GameRecord } from './record.ts';
import { formatSgfPoint, parseSgfPoint } from './sgf-values.ts';
import { addNode, type Property, type RecordNode, walk } from './tree.ts';

/** The SGF properties that we only carry, and whose values are points or pairs of points. */
const POINT_PROPERTIES = ['AR', 'DD', 'LN', 'SL', 'TB', 'TW', 'VW'];

/**
 * Gives a copy of a game on a board of another size, or a point that has no room there. The stones
 * keep their distance from the corner at which the game's file starts counting.
 */
export function resized(record: GameRecord, size: number): Result<GameRecord, string> {
  let outside: string | undefined;
  const root = copyOf(record, size, (point) => {
    if (point === PASS) return point;
    const { column, row } = unwrap(parsePoint(point));
    const found = pointFromTop(column, (record.countsFromTop ? record.size : size) - 1 - row, size);
    if (!found) outside ??= point;
    return found ?? point;
  });
  return outside ? err(outside) : ok({ ...record, size, root });
}

/** Gives a copy of a game that is turned or mirrored. */
export function turned(record: GameRecord, orientation: Orientation): GameRecord {
  const grid = Grid.of(record.size);
  const turn = (point: string): string => grid.turn(point, orientation);
  const review = withPointsTurned(record.review, turn);
  const root = copyOf(record, record.size, turn);
  if (orientation !== UPRIGHT)
    walk(root, (node) => {
      node.comment &&= withNamesTurned(node.comment, turn);
    });
  return { ...record, review, root };
}

function copyOf(record: GameRecord, size: number, moved: (point: string) => string): RecordNode {
  const movedValue = (value: string): string =>
    value.replace(/[a-t]{2}/g, (letters) => {
      const point = parseSgfPoint(letters, record.size);
      return point ? formatSgfPoint(moved(point), size) : letters;
    });
  const movedProperty = (property: Property): Property =>
    POINT_PROPERTIES.includes(property.name)
      ? { ...property, values: property.values.map(movedValue) }
      : property;
  const root = addNode(null, null);
  let copy = root;
  const enter = (node: RecordNode): void => {
    const { parent, move, setup, labels, otherProperties, results } = node;
    if (parent) copy = addNode(copy, move && { ...move, point: moved(move.point) });
    copy.setup = setup && {
      black: setup.black.map(moved),
      white: setup.white.map(moved),
      empty: setup.empty.map(moved),
      toMove: setup.toMove,
    };
    copy.comment = node.comment;
    if (labels.length > 0)
      copy.labels = labels.map((each) => ({ ...each, point: moved(each.point) }));
    if (otherProperties.length > 0) copy.otherProperties = otherProperties.map(movedProperty);
    if (results) copy.results = results;
  };
  walk(record.root, enter, () => {
    copy = copy.parent ?? root;
  });
  return root;
}
