import { unwrap } from '../../core/result.ts';
import { type Board, type Colour, opponent, pointsOf } from '../../games/gomoku/board.ts';
import { formatPoint, PASS } from '../../games/gomoku/notation.ts';
import { type Position, play, startPosition } from '../../games/gomoku/position.ts';
import type { GameRecord } from './record.ts';
import { LONGEST_GAME, lineFrom, movesTo, pathTo, type RecordNode, type Setup } from './tree.ts';

/**
 * Gives the position at a node. Records are lenient: either colour may move or pass at any time,
 * and play goes on past a five or a foul. So `ending` is only what the last move did. `moves`
 * leaves out setup stones.
 */
export function positionAt(record: GameRecord, node: RecordNode): Position {
  const position = pathTo(node).reduce(advance, unwrap(startPosition(record)));
  return { ...withTurnAt(node, position), moves: movesTo(node) };
}

/**
 * Gives the position before each move of the line through `node`, and the position after the
 * last. The line stops at the first five or foul, and where stones are set up in mid-game.
 */
export function positionsThrough(record: GameRecord, node = record.root): Position[] {
  const positions: Position[] = [];
  let position = unwrap(startPosition(record));
  let moves: string[] = [];
  for (const step of [...pathTo(node), ...lineFrom(node, LONGEST_GAME).slice(1)]) {
    const isRearranged = positions.length > 0 && step.setup && hasStones(step.setup);
    // A line longer than this is mostly passes, and no game.
    if (position.ending || isRearranged || moves.length > 2 * record.size ** 2) break;
    if (step.move) {
      positions.push({ ...setUp(position, step.setup), toMove: step.move.colour, moves });
      moves = [...moves, step.move.point];
    }
    position = advance(position, step);
  }
  return [...positions, { ...position, moves }];
}

/** Leaves `moves` empty, because copying it at each step would take quadratic time. */
function advance(before: Position, { setup, move }: RecordNode): Position {
  const position = setUp(before, setup);
  if (!move) return position;
  const open = { ...position, moves: [], toMove: move.colour, ending: null };
  if (move.point === PASS) return { ...open, toMove: opponent(move.colour) };
  // An edit higher up the tree can fill the point of a later move, which then changes nothing.
  const next = play(open, move.point);
  return next.ok ? next.value : { ...open, toMove: opponent(move.colour) };
}

function setUp(position: Position, setup: Setup | null): Position {
  if (!setup) return position;
  const toMove = setup.toMove ?? position.toMove;
  if (!hasStones(setup)) return { ...position, toMove };
  return { ...position, board: withSetup(position.board, setup), toMove, ending: null };
}

function hasStones({ black, white, empty }: Setup): boolean {
  return black.length + white.length + empty.length > 0;
}

function withSetup(board: Board, { black, white, empty }: Setup): Board {
  const stones = pointsOf(board).map((point, index): Colour | null => {
    const name = formatPoint(point);
    if (white.includes(name)) return 'white';
    if (black.includes(name)) return 'black';
    return empty.includes(name) ? null : (board.stones[index] ?? null);
  });
  return { ...board, stones };
}

/** Where no move or setup says whose turn it is, the next move does. */
function withTurnAt(node: RecordNode, position: Position): Position {
  if (node.move || node.setup?.toMove) return position;
  const next = lineFrom(node, LONGEST_GAME).find(({ move }) => move)?.move;
  return next ? { ...position, toMove: next.colour } : position;
}
