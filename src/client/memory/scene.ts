import type { Status } from '../../core/game.ts';
import type { Card } from '../../games/memory/cards.ts';
import type { MemoryView } from '../../games/memory/game.ts';
import type { Effect } from '../../games/memory/presets.ts';
import type { CardPlace, Shape } from './arrangement.ts';
import type { Faces } from './faces.ts';

export type Phase = 'look' | 'play' | 'wrongPair' | 'result';

/** How one board of cards looks and behaves. */
export interface CardSettings extends Shape {
  /** Names the colour of the backs, for the stylesheets. Empty for the usual one. */
  readonly theme: string;
  /** Each card's own back, by index, where the deck has colours for them. */
  readonly backs: readonly (string | undefined)[];
  readonly effect: Effect;
  /** How long a wrong pair shows. With `null` it stays until tapped. */
  readonly revealMs: number | null;
  /** Whether a tap on a third card cuts that time short, or must wait. */
  readonly thirdCardCloses: boolean;
  /** Whether there is a score or a winner at all. */
  readonly scored: boolean;
}

export interface PlayerName {
  readonly name: string;
  /** Whether this is the only person at the screen, who is spoken to as "you". */
  readonly isYou: boolean;
}

/** A controller's state, before it is put into words. */
export interface Scene {
  readonly status: Status;
  readonly view: MemoryView;
  readonly settings: CardSettings;
  readonly faces: Faces;
  readonly players: readonly PlayerName[];
  readonly phase: Phase;
  /** Where each card is drawn, by index. */
  readonly drawnAt: readonly CardPlace[];
  /** The unmatched cards that are face up, and those still on their way down, by index. */
  readonly up: ReadonlyMap<number, Card>;
  readonly closing: ReadonlyMap<number, Card>;
}

/** While a wrong pair waits to close by itself, taps may be ignored, so it is nobody's turn yet. */
export function isWaiting({ phase, settings }: Scene): boolean {
  return phase === 'wrongPair' && settings.revealMs !== null;
}
