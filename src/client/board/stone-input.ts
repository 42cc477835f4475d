import { unwrap } from '../../core/result.ts';
import { isEmpty } from '../../games/gomoku/board.ts';
import type { GomokuView } from '../../games/gomoku/game.ts';
import { PASS, parsePoint } from '../../games/gomoku/notation.ts';
import { describeFoul } from '../../phrases/gomoku.ts';
import type { App } from '../shell/app.ts';
import { foulOn } from './board-model.ts';

export interface TapPointIntent {
  readonly type: 'tapPoint';
  readonly point: string;
  readonly by: 'touch' | 'pointer';
}

/** A refused point is aimed at, so that the screen can say why. An ignored one changes nothing. */
export type PointVerdict = 'legal' | 'refused' | 'ignored';

/** What the plain rules say of a stone on this point. */
export function judgePoint(view: GomokuView, point: string): PointVerdict {
  if (view.ending || !isEmpty(view.board, unwrap(parsePoint(point)))) return 'ignored';
  return foulOn(view, point) ? 'refused' : 'legal';
}

/** Turns taps into stones. A finger is wider than a point, so by touch the first tap only aims. */
export class StoneInput {
  /** The point that is shown but not played: it awaits a second tap, was refused, or is a hint. */
  aimed: string | null = null;
  isHint = false;

  constructor(private readonly app: App) {}

  /** Gives whether the stone is to be placed. It stays aimed until its owner clears that. */
  tap(intent: TapPointIntent, verdict: PointVerdict): boolean {
    if (verdict === 'ignored') return false;
    const isConfirmed = this.isConfirmed(intent);
    this.aimed = intent.point;
    this.isHint = false;
    if (verdict === 'refused') this.app.cue('refusal');
    return verdict === 'legal' && isConfirmed;
  }

  isConfirmed({ point, by }: TapPointIntent): boolean {
    return by === 'pointer' || this.aimed === point;
  }

  /** Aims at a move as a hint, so that one tap plays it. */
  suggest(move: string | null): void {
    this.aimed = move;
    this.isHint = true;
  }

  /** Gives the hint, asks for the second tap, or explains a foul. Empty while nothing is aimed. */
  describe(view: GomokuView): string {
    if (this.aimed === null) return '';
    const texts = this.app.texts.gomoku;
    if (this.isHint) return texts.suggestion(this.aimed === PASS ? texts.pass : this.aimed);
    const foul = foulOn(view, this.aimed);
    return foul ? describeFoul(foul, texts) : texts.confirm(this.aimed);
  }
}
