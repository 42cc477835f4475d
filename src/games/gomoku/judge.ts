import { err, type Result } from '../../core/result.ts';
import type { Colour } from './board.ts';
import { formatPoint, splitPos } from './notation.ts';
import {
  foulsIn,
  type Position,
  playAll,
  type RefusedMove,
  type SetupRefusal,
  startPosition,
} from './position.ts';
import type { FoulKind } from './renju.ts';
import { DEFAULT_SETUP, type GomokuSetup } from './rules.ts';

/** Several times the longest game, with a separator after every move. */
export const MAX_POS_LENGTH = 20_000;

export type PosRefusal = { readonly cause: SetupRefusal | 'tooLong' } | RefusedMove;

export interface Verdict {
  readonly result: Colour | 'draw' | null;
  /** By point, under Renju with Black to move. */
  readonly forbidden: Readonly<Record<string, FoulKind>>;
}

/** The position after a pos such as `h8i9j10`, by default on 15×15 under the freestyle rule. */
export function parsePosition(
  pos: string,
  { rule = DEFAULT_SETUP.rule, size = DEFAULT_SETUP.size }: Partial<GomokuSetup> = {},
): Result<Position, PosRefusal> {
  if (pos.length > MAX_POS_LENGTH) return err({ cause: 'tooLong' });
  const start = startPosition({ rule, size });
  return start.ok ? playAll(start.value, splitPos(pos)) : err({ cause: start.error });
}

export function judge(position: Position): Verdict {
  const forbidden: Record<string, FoulKind> = {};
  for (const { point, kind } of foulsIn(position)) forbidden[formatPoint(point)] = kind;
  return { result: position.ending && (position.ending.winner ?? 'draw'), forbidden };
}
