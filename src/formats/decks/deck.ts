/** One card of a pair: any mix of text, a picture and a sound. */
export interface Side {
  readonly text?: string;
  /** The name of one of the deck's files. */
  readonly picture?: string;
  /** Likewise. */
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
}

/** What the first cards of all the pairs, or all the second ones, have in common. */
export interface SideStyle {
  /** A tag such as `de`. With one, the device's voice speaks the text. */
  readonly language?: string;
  /** The colour of the backs, as `#rrggbb`. */
  readonly back?: string;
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
}

export interface DeckWithFiles {
  readonly deck: Deck;
  /** The pictures and sounds that the sides name. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export function isBlank(side: Side): boolean {
  return !(side.text?.trim() || side.picture || side.sound);
}

/** Each picture and sound once, in the order of the cards. */
export function fileNamesOf({ pairs }: Deck): string[] {
  const names = new Set<string>();
  for (const { a, b } of pairs) {
    for (const name of [a.picture, a.sound, b.picture, b.sound]) if (name) names.add(name);
  }
  return Array.from(names);
}
