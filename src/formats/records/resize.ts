import { err, ok, type Result, unwrap } from '../../core/result.ts';
import { PASS, parsePoint } from '../../games/gomoku/notation.ts';
import { pointFromTop } from './grid.ts';
import type { GameRecord } from './record.ts';
import { addNode, type RecordNode, walk } from './tree.ts';

/**
 * Gives a copy of a game on a board of another size, or a point that has no room there. The stones
 * keep their distance from the corner at which the game's file starts counting.
 */
export function resized(record: GameRecord, size: number): Result<GameRecord, string> {
  let outside: string | undefined;
  const moved = (point: string): string => {
    if (point === PASS) return point;
    const { column, row } = unwrap(parsePoint(point));
    const found = pointFromTop(column, (record.countsFromTop ? record.size : size) - 1 - row, size);
    if (!found) outside ??= point;
    return found ?? point;
  };
  const root = addNode(null, null);
  let copy = root;
  const enter = ({ parent, move, setup, comment, labels, otherProperties }: RecordNode): void => {
    if (parent) copy = addNode(copy, move && { ...move, point: moved(move.point) });
    copy.setup = setup && {
      black: setup.black.map(moved),
      white: setup.white.map(moved),
      empty: setup.empty.map(moved),
      toMove: setup.toMove,
    };
    copy.comment = comment;
    copy.labels = labels.map(({ point, text }) => ({ point: moved(point), text }));
    copy.otherProperties = otherProperties;
  };
  walk(record.root, enter, () => {
    copy = copy.parent ?? root;
  });
  return outside ? err(outside) : ok({ ...record, size, root });
}
