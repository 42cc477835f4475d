import type { Seat } from '../core/game.ts';
import { at } from '../core/list.ts';
import { excerpt } from '../core/typed-text.ts';
import { type Colour, opponent } from '../games/gomoku/board.ts';
import type { GomokuView } from '../games/gomoku/game.ts';
import { MAX_POS_LENGTH, type PosRefusal } from '../games/gomoku/judge.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import type { Foul } from '../games/gomoku/renju.ts';
import { MAX_SIZE, MIN_SIZE } from '../games/gomoku/rules.ts';
import type { Texts } from '../locales/texts.ts';
import type { Snapshot, Termination } from '../match/match.ts';

type GomokuTexts = Texts['gomoku'];

export interface GomokuResult {
  readonly winner: Colour | null;
  readonly title: string;
  readonly detail: string;
}

/** What the board does not tell of a game. */
export interface Circumstances {
  /** The players' names, by seat. A player with no name is called by their colour. */
  readonly names?: readonly string[];
  /** The seat of the one person who is being told. */
  readonly you?: Seat;
  /** After a player left a room, the other claimed the game or called it off. */
  readonly abandoned?: 'claim' | 'callOff';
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

/** Who won and how, or `null` while the game goes on. */
export function describeOutcome(
  { view, stop }: Snapshot<GomokuView>,
  { names, you, abandoned }: Circumstances,
  texts: GomokuTexts,
): GomokuResult | null {
  if (abandoned === 'callOff') return { winner: null, ...texts.calledOff };
  const result = stop
    ? describeTermination(abandoned ?? stop.kind, at(view.colours, stop.seat), texts)
    : describeEnding(view, texts);
  if (!result?.winner) return result;
  const seat = view.colours.indexOf(result.winner);
  if (you !== undefined) return { ...result, title: seat === you ? texts.youWin : texts.youLose };
  const name = names?.[seat];
  return name ? { ...result, title: texts.wins(name) } : result;
}

function describeTermination(
  kind: Termination['kind'] | 'claim',
  colour: Colour,
  texts: GomokuTexts,
): GomokuResult {
  const winner = kind === 'draw' ? null : opponent(colour);
  return describeResult(winner, texts.terminations[kind](texts.colours[colour]), texts);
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

function describeResult(winner: Colour | null, detail: string, texts: GomokuTexts): GomokuResult {
  return { winner, title: winner ? texts.wins(texts.colours[winner]) : texts.draw, detail };
}
