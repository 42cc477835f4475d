import { type Colour, opponent } from '../../games/gomoku/board.ts';
import type { GomokuView } from '../../games/gomoku/game.ts';
import { namedOpening } from '../../games/gomoku/named-openings.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Texts } from '../../locales/texts.ts';
import type { GomokuResult } from '../../phrases/gomoku.ts';
import type { Button } from '../shell/page.ts';
import type { BoardModel } from './board-model.ts';

/** The opening's name is shown only for the first few moves. */
const LAST_NAMED_MOVE = 6;

/** A stone board with its panel, as play, rooms, study and puzzles all show it. */
export interface BoardScreen<Intent> {
  readonly board: BoardModel;
  /** The stone to show beside `turn`, and under the pointer. */
  readonly toMove: Colour;
  /** Whether a tap can place a stone just now. */
  readonly isOpen: boolean;
  readonly turn: string;
  /** What the last tap or move calls for: a second tap, or a rule explained. */
  readonly statusLine: string;
  readonly statusButton: Button<Intent> | null;
  /** The replies to a question in `turn`. The status line then says what to weigh. */
  readonly answers: readonly Button<Intent>[];
  readonly tools: readonly Button<Intent>[];
  /** It takes the place of the turn and the status line. */
  readonly result: (GomokuResult & { readonly again: Button<Intent> | null }) | null;
}

export function describeLastMove({ moves, toMove }: GomokuView, texts: Texts['gomoku']): string {
  const move = moves[moves.length - 1];
  const mover = texts.colours[opponent(toMove)];
  if (move === undefined) return '';
  return move === PASS ? texts.passed(mover) : texts.played(mover, move);
}

export function describeOpening(position: Position, texts: Texts['gomoku']): string {
  const named = position.moves.length <= LAST_NAMED_MOVE && namedOpening(position);
  return named ? texts.opening.named(named) : '';
}
