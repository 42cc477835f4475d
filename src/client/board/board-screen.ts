import { type Colour, opponent } from '../../games/gomoku/board.ts';
import type { GomokuView } from '../../games/gomoku/game.ts';
import { formatPoint, PASS } from '../../games/gomoku/notation.ts';
import type { Foul } from '../../games/gomoku/renju.ts';
import type { GomokuTexts } from '../gomoku/texts.ts';
import type { IconName } from '../shell/icons.ts';
import { type BoardModel, foulOn } from './board-model.ts';

/** A button under the board. Its name is both its icon's and the round's method's. */
export interface Action<Name extends IconName> {
  readonly name: Name;
  readonly label: string;
  readonly enabled: boolean;
}

/** What every screen with a board has, in words and plain JSON. */
export interface BoardScreen<Name extends IconName> {
  readonly subtitle: string;
  readonly board: BoardModel;
  /** The stone to show beside `turn`, and under the pointer. */
  readonly toMove: Colour;
  readonly turn: string;
  /** What the last tap or move calls for: a second tap, or a rule explained. */
  readonly hint: string;
  /** For screen readers. */
  readonly announcement: string;
  readonly actions: readonly Action<Name>[];
}

export interface GomokuResult {
  readonly winner: Colour | null;
  readonly title: string;
  readonly detail: string;
}

export function isForbidden(view: GomokuView, point: string): boolean {
  return foulOn(view, point) !== undefined;
}

export function explainAim(view: GomokuView, point: string, texts: GomokuTexts): string {
  const foul = foulOn(view, point);
  return foul ? explainFoul(foul, texts) : texts.confirm(point);
}

function explainFoul({ point, kind }: Foul, texts: GomokuTexts): string {
  return texts.forbidden(formatPoint(point), texts.fouls[kind]);
}

export function lastMoveOf({ moves, toMove }: GomokuView, texts: GomokuTexts): string {
  const move = moves[moves.length - 1];
  const mover = texts.colours[opponent(toMove)];
  if (move === undefined) return '';
  return move === PASS ? texts.passed(mover) : texts.played(mover, move);
}

/** The result as far as the board itself shows it. */
export function endingOf({ ending, moves }: GomokuView, texts: GomokuTexts): GomokuResult | null {
  switch (ending?.by) {
    case 'five':
      return result(ending.winner, texts.byFive(moves.length), texts);
    case 'foul':
      return result(ending.winner, explainFoul(ending.foul, texts), texts);
    case 'fullBoard':
      return result(null, texts.byFullBoard, texts);
    case 'passes':
      return result(null, texts.byPasses, texts);
    case undefined:
      return null;
  }
}

export function result(winner: Colour | null, detail: string, texts: GomokuTexts): GomokuResult {
  return { winner, title: winner ? texts.wins(texts.colours[winner]) : texts.draw, detail };
}
