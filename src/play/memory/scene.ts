import type { Card } from '../../games/memory/cards.ts';
import type { MemoryView } from '../../games/memory/game.ts';
import type { Snapshot } from '../../match/match.ts';
import type { Best } from './best-results.ts';
import type { MemoryOptions } from './saved.ts';

export type Phase = 'look' | 'play' | 'wrongPair' | 'result';

/** A moment of a round, before it is put into words. */
export interface Scene extends Snapshot<MemoryView> {
  readonly options: MemoryOptions;
  readonly phase: Phase;
  /** The unmatched cards that are face up. */
  readonly up: readonly number[];
  /** Those cards, and the ones still on their way down, by index. */
  readonly faces: ReadonlyMap<number, Card>;
  /** Which side of its pair each card is. Only backs of different colours give that away. */
  readonly sides: readonly Card['side'][];
  readonly elapsedMs: number;
  readonly best: Best | null;
  readonly wasBeaten: boolean;
}
