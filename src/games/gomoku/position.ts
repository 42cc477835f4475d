import { isOneOf } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import {
  type Board,
  type Colour,
  contains,
  emptyBoard,
  isEmpty,
  opponent,
  type Point,
  withStone,
} from './board.ts';
import { PASS, parsePoint } from './notation.ts';
import { type Foul, forbiddenPoints, foulAt } from './renju.ts';
import { type GomokuSetup, isBoardSize, RULE_NAMES, RULES, type Rule } from './rules.ts';
import { isFive, isOverline, type Line, runsThrough } from './runs.ts';

export type Ending =
  | { readonly by: 'five'; readonly winner: Colour; readonly lines: readonly Line[] }
  | { readonly by: 'foul'; readonly winner: Colour; readonly foul: Foul }
  | { readonly by: 'fullBoard' | 'passes'; readonly winner: null };

export interface Position {
  readonly rule: Rule;
  readonly board: Board;
  readonly moves: readonly string[];
  readonly toMove: Colour;
  readonly ending: Ending | null;
}

export type SetupRefusal = 'unknownRule' | 'badSize';
export type MoveRefusal = 'gameOver' | 'unreadable' | 'offBoard' | 'occupied' | 'noPassing';

export interface RefusedMove {
  readonly cause: MoveRefusal;
  /** It counts moves from 1. */
  readonly number: number;
  readonly move: string;
}

export function startPosition({ rule, size }: GomokuSetup): Result<Position, SetupRefusal> {
  if (!isOneOf(RULE_NAMES, rule)) return err('unknownRule');
  if (!isBoardSize(size)) return err('badSize');
  return ok({ rule, board: emptyBoard(size), moves: [], toMove: 'black', ending: null });
}

/** A forbidden move is played, and loses. A board that wants to refuse it asks `foulsIn` first. */
export function play(position: Position, move: string): Result<Position, MoveRefusal> {
  if (position.ending) return err('gameOver');
  const { moves, toMove } = position;
  const next = { ...position, moves: moves.concat(move), toMove: opponent(toMove) };
  if (move === PASS) {
    if (!canPass(position)) return err('noPassing');
    const bothPassed = moves[moves.length - 1] === PASS;
    return ok({ ...next, ending: bothPassed ? { by: 'passes', winner: null } : null });
  }
  const point = parsePoint(move);
  if (!point.ok) return point;
  if (!contains(position.board, point.value)) return err('offBoard');
  if (!isEmpty(position.board, point.value)) return err('occupied');
  const board = withStone(position.board, point.value, toMove);
  return ok({ ...next, board, ending: endingAfter(position, point.value, board) });
}

export function playAll(start: Position, moves: readonly string[]): Result<Position, RefusedMove> {
  let position = start;
  for (const move of moves) {
    const next = play(position, move);
    if (!next.ok) return err({ cause: next.error, number: position.moves.length + 1, move });
    position = next.value;
  }
  return ok(position);
}

export function canPass({ rule, moves, ending }: Position): boolean {
  const { passAfter } = RULES[rule];
  return !ending && passAfter !== null && moves.length >= passAfter;
}

/** Every point that is forbidden to the player to move. */
export function foulsIn(position: Position): Foul[] {
  return canFoul(position) ? forbiddenPoints(position.board) : [];
}

/** The lines with which the stone on `point`, of this colour, wins. */
export function winningLines(board: Board, point: Point, colour: Colour, rule: Rule): Line[] {
  const overlineWins = RULES[rule].overlineWinsFor.includes(colour);
  return runsThrough(board, point)
    .filter((run) => isFive(run) || (overlineWins && isOverline(run)))
    .map((run) => run.stones);
}

function canFoul({ rule, toMove, ending }: Position): boolean {
  return !ending && toMove === 'black' && RULES[rule].blackCanFoul;
}

function endingAfter(before: Position, point: Point, board: Board): Ending | null {
  const lines = winningLines(board, point, before.toMove, before.rule);
  if (lines.length > 0) return { by: 'five', winner: before.toMove, lines };
  const foul = canFoul(before) && foulAt(before.board, point);
  if (foul) return { by: 'foul', winner: 'white', foul };
  return board.stones.includes(null) ? null : { by: 'fullBoard', winner: null };
}
