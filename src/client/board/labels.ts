import type { BoardModel, PointModel } from './board-model.ts';

/** Writes texts on points, by their names. A game has none, so its first load leaves this out. */
export function withLabels(board: BoardModel, labels: ReadonlyMap<string, string>): BoardModel {
  const labelled = (point: PointModel): PointModel => {
    const caption = labels.get(point.name);
    return caption ? { ...point, caption, label: `${point.label}, ${caption}` } : point;
  };
  return { ...board, rows: board.rows.map((row) => row.map(labelled)) };
}
