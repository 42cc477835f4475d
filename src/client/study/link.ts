import { err, ok, type Result } from '../../core/result.ts';
import { positionAt } from '../../formats/records/position-at.ts';
import { type GameRecord, newRecord, treeOf } from '../../formats/records/record.ts';
import { formatSetup, parseSetup } from '../../formats/records/setup-link.ts';
import { movesTo, pathTo, type RecordNode } from '../../formats/records/tree.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { formatPos, splitPos } from '../../games/gomoku/notation.ts';
import { type Position, playAll } from '../../games/gomoku/position.ts';
import type { GomokuSetup } from '../../games/gomoku/rules.ts';
import type { Query } from '../shell/query.ts';

/** The query that opens a position in a game, or `null` if moves alone do not lead to it. */
export function movesQueryOf(position: Position): Query | null {
  const { rule, board, moves } = position;
  const start = parsePosition('', { rule, size: board.size });
  const isReached = start.ok && leadsTo(position, start.value, moves);
  return isReached ? { rule, size: `${board.size}`, moves: formatPos(moves) } : null;
}

/** The query that opens any position on the study board: its last set-up, and the moves since. */
export function queryOf(record: GameRecord, node: RecordNode): Query {
  const position = positionAt(record, node);
  const byMoves = movesQueryOf(position);
  if (byMoves) return byMoves;
  const setUp =
    pathTo(node)
      .reverse()
      .find(({ setup }) => setup) ?? record.root;
  const start = positionAt(record, setUp);
  const since = movesTo(node).slice(start.moves.length);
  const stones = leadsTo(position, { ...start, moves: [] }, since)
    ? { ...formatSetup(start), moves: formatPos(since) }
    : formatSetup(position);
  return { rule: record.rule, size: `${record.size}`, ...stones };
}

/** Gives `null` if the query sets no stones up, and refuses with the text that is at fault. */
export function parseSetupLink(
  query: Query,
  board: GomokuSetup,
): Result<GameRecord | null, string> {
  const setup = parseSetup(query, board.size);
  if (!setup.ok || !setup.value) return setup.ok ? ok(null) : setup;
  const moves = splitPos(query.moves ?? '');
  const record = { ...newRecord(board), root: treeOf([], { setup: setup.value }) };
  const end = playAll(positionAt(record, record.root), moves);
  return end.ok
    ? ok({ ...record, root: treeOf(moves, { setup: setup.value }) })
    : err(end.error.move);
}

function leadsTo({ board, toMove }: Position, start: Position, moves: readonly string[]): boolean {
  const end = playAll(start, moves);
  return end.ok && end.value.toMove === toMove && `${end.value.board.stones}` === `${board.stones}`;
}
