import {
  type Deck,
  type DeckPair,
  isBlank,
  type Side,
  type SideStyle,
} from '../../../formats/decks/deck.ts';

export type SideName = 'a' | 'b';

const UNDO_DEPTH = 200;

const EMPTY_PAIR: DeckPair = { a: {}, b: {} };

export function emptyDeck(): Deck {
  return { title: '', pairs: [EMPTY_PAIR], styles: { a: {}, b: {} }, credits: [] };
}

/** A deck being edited. Every change is handed to `onChange` at once, and can be undone. */
export class Draft {
  private readonly history: Deck[] = [];
  /** The field that the last change typed into. Typing in one field is one step to undo. */
  private field: string | undefined;

  constructor(
    public deck: Deck,
    private readonly onChange: (deck: Deck) => void,
  ) {}

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  undo(): void {
    this.deck = this.history.pop() ?? this.deck;
    this.field = undefined;
    this.onChange(this.deck);
  }

  setTitle(title: string): void {
    this.change({ title }, 'title');
  }

  setStyle(side: SideName, style: SideStyle): void {
    const { styles } = this.deck;
    this.change({ styles: { ...styles, [side]: { ...styles[side], ...style } } });
  }

  setSide(place: number, side: SideName, parts: Side): void {
    const isTyped = !('picture' in parts || 'sound' in parts);
    const field = isTyped ? [place, side, Object.keys(parts)].join() : undefined;
    this.replace(place, (pair) => [{ ...pair, [side]: { ...pair[side], ...parts } }], field);
  }

  swap(place: number): void {
    this.replace(place, (pair) => [swapped(pair)]);
  }

  swapAll(): void {
    const { pairs, styles } = this.deck;
    this.change({ pairs: pairs.map(swapped), styles: { a: styles.b, b: styles.a } });
  }

  remove(place: number): void {
    this.replace(place, () => []);
  }

  addBlank(): void {
    this.change({ pairs: [...this.deck.pairs, EMPTY_PAIR] });
  }

  /** The new pairs take the place of the blank pairs. */
  add(pairs: readonly DeckPair[]): void {
    const kept = this.deck.pairs.filter(({ a, b }) => !isBlank(a) || !isBlank(b));
    this.change({ pairs: kept.concat(pairs) });
  }

  /** The pair may be gone, after a double tap or while a photo was loading. */
  private replace(place: number, by: (pair: DeckPair) => DeckPair[], field?: string): void {
    const pair = this.deck.pairs[place];
    if (!pair) return;
    const pairs = this.deck.pairs.slice();
    pairs.splice(place, 1, ...by(pair));
    this.change({ pairs }, field);
  }

  private change(parts: Partial<Deck>, field?: string): void {
    if (field === undefined || field !== this.field) this.history.push(this.deck);
    if (this.history.length > UNDO_DEPTH) this.history.shift();
    this.field = field;
    this.deck = { ...this.deck, ...parts };
    this.onChange(this.deck);
  }
}

function swapped(pair: DeckPair): DeckPair {
  return { ...pair, a: pair.b, b: pair.a };
}
