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
  /** The unmatched cards that are face up, and those still on their way down, by index. */
  readonly up: ReadonlyMap<number, Card>;
  readonly closing: ReadonlyMap<number, Card>;
  /** Where the players have names, each seat's. */
  readonly names?: readonly string[];
  /** Which side of its pair each card is. Only backs of different colours give that away. */
  readonly sides: readonly Card['side'][];
  readonly elapsedMs: number;
  readonly best: Best | null;
  readonly wasBeaten: boolean;
}
