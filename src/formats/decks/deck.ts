import type { Level, PresetName } from '../../games/memory/presets.ts';

export const SIDES = ['a', 'b'] as const;
export type SideName = (typeof SIDES)[number];

/** The ways to practise a deck: face-up matching, listening and choosing, and typing. */
export const PRACTICE_MODES = ['match', 'listen', 'type'] as const;
export type PracticeMode = (typeof PRACTICE_MODES)[number];

/** One card of a pair: any mix of text, a picture and a sound. */
export interface Side {
  readonly text?: string;
  /** The name of one of the deck's files, or `builtin:ID` for a picture that comes with Pairfive. */
  readonly picture?: string;
  /** The name of one of the deck's files. */
  readonly sound?: string;
  /** What a screen reader says of the picture or the sound. */
  readonly name?: string;
}

/** In a pair of twins the two sides are equal. */
export interface DeckPair {
  readonly a: Side;
  readonly b: Side;
  /** Shown with the pair at the end of a game. */
  readonly note?: string;
  /** It is set once an edit would have changed the id that follows from the pair's words. */
  readonly id?: string;
}

/** What the first cards of all the pairs, or all the second ones, have in common. */
export interface SideStyle {
  /** A tag such as `de`. With one, the device's voice speaks the text. */
  readonly language?: string;
  /** The colour of the backs, as `#rrggbb`. */
  readonly back?: string;
}

/** What was last chosen for a game of Memory with a deck. */
export interface GameSettings {
  readonly preset: PresetName;
  readonly rivals: readonly ('person' | Level)[];
  readonly revealMs: number | null;
  readonly openingLook: boolean;
  readonly timed: boolean;
}

/** Plain JSON. */
export interface Deck {
  readonly title: string;
  readonly pairs: readonly DeckPair[];
  readonly styles: { readonly a: SideStyle; readonly b: SideStyle };
  /** Who made the pictures and sounds and under which licence, a line each. */
  readonly credits: readonly string[];
  /** How many pairs the author wants dealt at a time. */
  readonly pairsPerGame?: number;
  readonly game?: GameSettings;
  /** The side that practice asks for. */
  readonly asks?: SideName;
  /** The practice that a shared link or page opens with. Without one, it opens a game. */
  readonly opens?: PracticeMode;
  readonly folder?: string;
  /** For a deck that a link brought, the fingerprint of its content at that time. */
  readonly received?: string;
}

export interface DeckWithFiles {
  readonly deck: Deck;
  /** The pictures and sounds that the sides name. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export function isBlank(side: Side): boolean {
  return !(side.text?.trim() || side.picture || side.sound);
}

export function otherSide(side: SideName): SideName {
  return side === 'a' ? 'b' : 'a';
}

export function builtInPicture(id: string): string {
  return `builtin:${id}`;
}

/** Gives `undefined` for the name of a file. */
export function builtInIdOf(name = ''): string | undefined {
  return /^builtin:([a-z\d-]+)$/.exec(name)?.[1];
}

/** Each picture and sound once, in the order of the cards. */
export function mediaOf({ pairs }: Pick<Deck, 'pairs'>): string[] {
  const names = new Set<string>();
  for (const { a, b } of pairs) {
    for (const name of [a.picture, a.sound, b.picture, b.sound]) if (name) names.add(name);
  }
  return Array.from(names);
}

/** The pictures and sounds that have to be stored and sent with a deck. */
export function fileNamesOf(deck: Deck): string[] {
  return mediaOf(deck).filter((name) => !builtInIdOf(name));
}
