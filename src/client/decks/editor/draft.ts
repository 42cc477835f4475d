import { isSame } from '../../../core/json.ts';
import { edited } from '../../../decks/pair-id.ts';
import { swapped, swappedDeck } from '../../../decks/sides.ts';
import {
  type Deck,
  type DeckPair,
  isBlank,
  type Side,
  type SideName,
  type SideStyle,
} from '../../../formats/decks/deck.ts';

export interface SidePlace {
  readonly place: number;
  readonly side: SideName;
}

const UNDO_DEPTH = 200;

const EMPTY_PAIR: DeckPair = { a: {}, b: {} };

export function emptyDeck(): Deck {
  return { title: '', pairs: [EMPTY_PAIR], styles: { a: {}, b: {} }, credits: [] };
}

/** Where the deck that is being edited lives. */
export interface DeckHome {
  read(): Deck;
  write(deck: Deck): void;
}

/**
 * Edits a deck, and can undo its edits. Each one is made to the deck as its home has it at that
 * moment and is written at once, so it never brings back an older version.
 */
export class Draft {
  private history: Deck[] = [];
  /** The field that the last change typed into. Typing in one field is one step to undo. */
  private field: string | undefined;
  /** Whether that typing began in an unfinished pair, which has no id to keep yet. */
  private isMakingPair = false;
  /** The deck as it was last read or written, to tell when someone else has changed it. */
  private known: Deck;
  /** Counts the changes after which a side may be in another place. */
  private moves = 0;

  constructor(private readonly home: DeckHome) {
    this.known = home.read();
  }

  get deck(): Deck {
    this.catchUp();
    return this.known;
  }

  get canUndo(): boolean {
    this.catchUp();
    return this.history.length > 0;
  }

  undo(): void {
    const before = this.canUndo && this.history.pop();
    if (!before) return;
    this.field = undefined;
    this.moves++;
    this.write(before);
  }

  /** Gives a way to find a side again after other edits. It finds none if its pair is gone. */
  track(start: SidePlace): () => SidePlace | undefined {
    let [found, pair, moves]: [SidePlace | undefined, DeckPair | undefined, number] = [
      start,
      this.deck.pairs[start.place],
      this.moves,
    ];
    return () => {
      const { pairs } = this.deck;
      if (found && pair && moves !== this.moves) found = findSide(pairs, pair, found);
      pair = found && pairs[found.place];
      moves = this.moves;
      return pair && found;
    };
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
    const change = (pair: DeckPair): DeckPair[] => {
      const blanks = [pair.a, pair.b].filter(isBlank).length;
      if (!field || field !== this.field) this.isMakingPair = blanks > (isTyped ? 0 : 1);
      const after = { ...pair, [side]: { ...pair[side], ...parts } };
      if (side === 'a' && 'text' in parts && this.isSpellingList)
        after.b = asTwinOf(after.a, pair.b);
      return [this.isMakingPair ? after : edited(pair, after)];
    };
    this.replace(place, change, field);
  }

  /** What is typed next is a new edit, even in the same field. */
  endTyping(): void {
    this.field = undefined;
  }

  replaceDeck(deck: Deck): void {
    if (!isSame(deck, this.deck)) this.change(deck);
  }

  setNote(place: number, note: string | undefined): void {
    this.replace(place, (pair) => [{ ...pair, note }], `note ${place}`);
  }

  swap(place: number): void {
    this.moves++;
    this.replace(place, (pair) => [swapped(pair)]);
  }

  swapAll(): void {
    this.moves++;
    this.change(swappedDeck(this.deck));
  }

  remove(place: number): void {
    this.moves++;
    this.replace(place, () => []);
  }

  addBlank(): void {
    this.change({ pairs: [...this.deck.pairs, EMPTY_PAIR] });
  }

  /** Pairs of one `batch` are one step to undo. The first replaces a new deck's blank pair. */
  add(pair: DeckPair, batch: number): void {
    const { pairs } = this.deck;
    const kept = isSame(pairs, [EMPTY_PAIR]) ? [] : pairs;
    if (kept !== pairs) this.moves++;
    this.change({ pairs: [...kept, pair] }, `batch ${batch}`);
  }

  /** Whether each pair has one word, which its second card repeats or names a picture by. */
  private get isSpellingList(): boolean {
    const { pairs } = this.deck;
    return (
      pairs.every(({ a, b }) => isBlank(b) || a.text === (b.text ?? b.name)) &&
      pairs.some(({ b }) => b.text)
    );
  }

  /** The pair may be gone, after a double tap. */
  private replace(place: number, by: (pair: DeckPair) => DeckPair[], field?: string): void {
    const pair = this.deck.pairs[place];
    if (!pair) return;
    const pairs = this.deck.pairs.slice();
    pairs.splice(place, 1, ...by(pair));
    this.change({ pairs }, field);
  }

  private change(parts: Partial<Deck>, field?: string): void {
    const { deck } = this;
    if (field === undefined || field !== this.field) this.history.push(deck);
    if (this.history.length > UNDO_DEPTH) this.history.shift();
    this.field = field;
    this.write({ ...deck, ...parts });
  }

  private write(deck: Deck): void {
    this.known = deck;
    this.home.write(deck);
  }

  /** The steps to undo are older versions, so they end when someone else changes the deck. */
  private catchUp(): void {
    const deck = this.home.read();
    if (!isSame(deck, this.known)) {
      this.history = [];
      this.field = undefined;
      this.moves++;
    }
    this.known = deck;
  }
}

function asTwinOf({ text }: Side, twin: Side): Side {
  return isBlank(twin) ? twin : { ...twin, [twin.text ? 'text' : 'name']: text };
}

/** Finds a side of `wanted` by what the pair holds, and prefers the place where it was. */
function findSide(
  pairs: readonly DeckPair[],
  wanted: DeckPair,
  was: SidePlace,
): SidePlace | undefined {
  const contentOf = ({ a, b }: DeckPair): string =>
    JSON.stringify([a, b].map(({ text, picture, sound }) => [text, picture, sound]));
  const [same, reversed] = [wanted, swapped(wanted)].map(contentOf);
  for (const place of [was.place, ...pairs.keys()]) {
    const pair = pairs[place];
    const content = pair && contentOf(pair);
    if (content === same) return { place, side: was.side };
    if (content === reversed) return { place, side: was.side === 'a' ? 'b' : 'a' };
  }
  return undefined;
}
