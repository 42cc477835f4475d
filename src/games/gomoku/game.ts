import type { Game, Seat } from '../../core/game.ts';
import type { Board, Colour } from './board.ts';
import { parsePoint } from './notation.ts';
import { canPass, type Ending, foulsIn, type Position, play, startPosition } from './position.ts';
import type { Foul } from './renju.ts';
import type { GomokuSetup, Rule } from './rules.ts';
import { isOverline, type Line, runsThrough } from './runs.ts';

export interface GomokuView {
  readonly rule: Rule;
  readonly board: Board;
  readonly moves: readonly string[];
  readonly toMove: Colour;
  readonly ending: Ending | null;
  /** The colour that each seat plays. */
  readonly colours: readonly Colour[];
  readonly canPass: boolean;
  readonly forbidden: readonly Foul[];
  /** Six or more in a row that the last move made without winning. */
  readonly overlines: readonly Line[];
}

const COLOURS: readonly Colour[] = ['black', 'white'];

export const gomoku: Game<GomokuSetup, Position, GomokuView> = {
  start: startPosition,
  seatCount: () => COLOURS.length,
  apply: play,
  status: ({ ending, toMove }) =>
    ending
      ? { kind: 'over', winners: ending.winner ? [seatOf(ending.winner)] : [] }
      : { kind: 'playing', seat: seatOf(toMove) },
  view: (position) => ({
    rule: position.rule,
    board: position.board,
    moves: position.moves,
    toMove: position.toMove,
    ending: position.ending,
    colours: COLOURS,
    canPass: canPass(position),
    forbidden: foulsIn(position),
    overlines: idleOverlines(position),
  }),
};

function seatOf(colour: Colour): Seat {
  return COLOURS.indexOf(colour);
}

function idleOverlines({ board, moves, ending }: Position): Line[] {
  const last = parsePoint(moves[moves.length - 1] ?? '');
  if (ending || !last.ok) return [];
  return runsThrough(board, last.value)
    .filter(isOverline)
    .map((run) => run.stones);
}
