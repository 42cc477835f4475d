import { at } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import { parsePoint } from '../../games/gomoku/notation.ts';
import type { Threat } from '../../games/gomoku/threats.ts';
import type { BoardModel, Spot, Stroke } from './board-model.ts';

/** Draws a stroke through the stones of each four or three. */
export function withThreats(
  board: BoardModel,
  threats: readonly Threat[],
  kind: Stroke['kind'],
): BoardModel {
  const spotOf = (name: string): Spot => {
    const { column, row } = unwrap(parsePoint(name));
    return { x: column, y: board.size - 1 - row };
  };
  // The two ways to carry a threat out have the same stones.
  const distinct = new Map(threats.map(({ stones }) => [`${stones}`, stones]));
  const strokes = Array.from(distinct.values(), (stones) => ({
    kind,
    from: spotOf(at(stones, 0)),
    to: spotOf(at(stones, stones.length - 1)),
  }));
  return { ...board, strokes: [...board.strokes, ...strokes] };
}
