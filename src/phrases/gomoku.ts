import { excerpt } from '../core/typed-text.ts';
import type { Colour } from '../games/gomoku/board.ts';
import type { GomokuView } from '../games/gomoku/game.ts';
import { MAX_POS_LENGTH, type PosRefusal } from '../games/gomoku/judge.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import type { Foul } from '../games/gomoku/renju.ts';
import { MAX_SIZE, MIN_SIZE } from '../games/gomoku/rules.ts';
import type { Texts } from '../locales/texts.ts';

type GomokuTexts = Texts['gomoku'];

export interface GomokuResult {
  readonly winner: Colour | null;
  readonly title: string;
  readonly detail: string;
}

/** A clause with no capital or full stop. */
export function describeRefusal(refusal: PosRefusal, texts: GomokuTexts): string {
  if ('move' in refusal)
    return texts.badMove(refusal.number, excerpt(refusal.move), texts.refusals[refusal.cause]);
  if (refusal.cause === 'badSize') return texts.badSize(MIN_SIZE, MAX_SIZE);
  return refusal.cause === 'tooLong'
    ? texts.tooLong(MAX_POS_LENGTH)
    : texts.refusals[refusal.cause];
}

export function describeFoul({ point, kind }: Foul, texts: GomokuTexts): string {
  return texts.forbidden(formatPoint(point), texts.fouls[kind]);
}

/** The result, as far as the board itself shows it. */
export function describeEnding(
  { ending, moves }: GomokuView,
  texts: GomokuTexts,
): GomokuResult | null {
  switch (ending?.by) {
    case 'five':
      return describeResult(ending.winner, texts.byFive(moves.length), texts);
    case 'foul':
      return describeResult(ending.winner, describeFoul(ending.foul, texts), texts);
    case 'fullBoard':
      return describeResult(null, texts.byFullBoard, texts);
    case 'passes':
      return describeResult(null, texts.byPasses, texts);
    case undefined:
      return null;
  }
}

export function describeResult(
  winner: Colour | null,
  detail: string,
  texts: GomokuTexts,
): GomokuResult {
  return { winner, title: winner ? texts.wins(texts.colours[winner]) : texts.draw, detail };
}
