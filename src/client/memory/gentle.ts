// What Gentle shows in place of words. It is loaded only for a gentle game.
import { at, chunk, range } from '../../core/list.ts';
import { type DeckName, type DeckSource, deckSize, pairsOf } from '../../decks/deck-source.ts';
import { type Card, matches } from '../../games/memory/cards.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import type { MemoryGames } from './autosave.ts';
import { type DeckArt, deckTitle, type Face, facesOf } from './faces.ts';
import { readSaved } from './read-saved.ts';
import type { CardsScreen, MemoryIntent } from './screen.ts';

export type GentleIntent = { readonly type: 'chooseDeck' | 'cheer'; readonly place: number };

/** A button that shows a card's face. Its label is for a screen reader. */
interface PictureButton extends Button<GentleIntent> {
  readonly picture: Face;
}

export interface GentleScreen {
  readonly decks: readonly (PictureButton & { readonly art: DeckArt })[];
  /** Decks are offered only before the first card and after the last, so no tap ends a game. */
  readonly offersDecks: boolean;
  /** A place for each pair, filled in the order in which they are found. */
  readonly tray: readonly (Face | null)[];
  /** The one thing to press next, where that is not a card. */
  readonly go: Button<MemoryIntent | { readonly type: 'restart' }> | null;
  /** At the end, the pictures that were found. */
  readonly balloons: readonly PictureButton[];
}

/** Every built-in deck but the one that has to be read. */
const DECKS: readonly DeckName[] = ['fruit', 'animals', 'flags', 'letters', 'numbers'];
/** More pictures than this would be too small to enjoy. */
const MAX_PICTURES = 12;

export class Gentle {
  /** The last deck of the user's own with pictures that was played gently. */
  private ownDeck: DeckSource | undefined;

  constructor(
    private readonly app: App,
    private readonly games: MemoryGames,
  ) {
    for (const { data } of app.collection.list('memory')) {
      this.ownDeck ??= ownGentleDeck(data);
    }
  }

  screen({ statusButton, result }: CardsScreen<MemoryIntent>): GentleScreen {
    const texts = this.app.texts.memory;
    const { options, progress } = this.games.autosave.game;
    const { pairs } = options.layout;
    const found = this.found();
    const isBeginning = progress === 'untouched' && (statusButton !== null || !options.openingLook);
    const icon = progress === 'started' ? 'undo' : 'play';
    const go = result ? button(texts.playAgain, { type: 'restart' }) : statusButton;
    return {
      decks: this.decks().map((deck, place) => ({
        ...button(deckTitle(deck, texts), { type: 'chooseDeck', place }),
        ...this.coverOf(deck),
        pressed: idOf(deck) === idOf(options.deck),
      })),
      offersDecks: isBeginning || result !== null,
      tray: range(pairs > MAX_PICTURES ? 0 : pairs).map((place) => found[place] ?? null),
      go: go && { ...go, icon, look: 'primary' },
      balloons: found
        .slice(0, result ? MAX_PICTURES : 0)
        .map((picture, place) => ({ ...button(picture.name, { type: 'cheer', place }), picture })),
    };
  }

  send({ type, place }: GentleIntent): void {
    const { app, games } = this;
    if (type === 'cheer') {
      const face = this.found()[place];
      app.cue('match');
      if (face && app.settings.cues)
        games.device.say(face.own ?? { text: face.name, language: app.language });
      return;
    }
    const [deck, last] = [this.decks()[place], games.autosave.game.saved()];
    if (!deck) return;
    const options = { ...last.options, deck, ids: { min: 1, max: deckSize(deck) } };
    games.autosave.start(games.again({ ...last, options }));
    app.cue('flip');
  }

  private decks(): DeckSource[] {
    const { deck } = this.games.autosave.game.options;
    if (hasPictures(deck)) this.ownDeck = deck;
    // A front end loads one deck of the user's at a time.
    const own = typeof deck === 'string' || hasPictures(deck) ? this.ownDeck : undefined;
    const isKept = own && this.app.collection.get(idOf(own))?.deletedAt === null;
    return isKept ? [...DECKS, own] : [...DECKS];
  }

  private coverOf(deck: DeckSource): { picture: Face; art: DeckArt } {
    const picture = this.pictureOf(deck, pairsOf(deck).flat());
    const { pictures, files } = facesOf(deck, this.app.texts.memory).art;
    const file = picture.own?.picture;
    return { picture, art: { pictures, files: files && (file ? [file] : []) } };
  }

  private found(): Face[] {
    const { options, record } = this.games.autosave.game.saved();
    const turned = record.log.map((index) => at(record.setup.cards, Number(index)));
    return chunk(turned, 2)
      .filter(([one, other]) => one && other && matches(one, other))
      .map((pair) => this.pictureOf(options.deck, pair));
  }

  /** The first of these cards that has a picture, or else the first. */
  private pictureOf(deck: DeckSource, cards: readonly Card[]): Face {
    const faces = cards.map(facesOf(deck, this.app.texts.memory).faceOf);
    return faces.find(({ picture, own }) => picture ?? own?.picture) ?? at(faces, 0);
  }
}

function ownGentleDeck(data: unknown): DeckSource | undefined {
  // Reading a game replays it, which is too slow for a whole library.
  const { options } = (data ?? {}) as { options?: { preset?: unknown; deck?: unknown } };
  if (options?.preset !== 'gentle' || typeof options.deck === 'string') return undefined;
  const deck = readSaved(data)?.options.deck;
  return deck && hasPictures(deck) ? deck : undefined;
}

function hasPictures(deck: DeckSource): boolean {
  return typeof deck !== 'string' && deck.faces.some(({ picture }) => picture);
}

function idOf(deck: DeckSource): string {
  return typeof deck === 'string' ? deck : deck.id;
}
