import { cached } from '../../core/cached.ts';
import { localTime } from '../../core/local-time.ts';
import type { KeptDeck } from '../../decks/dealer.ts';
import { deckWithId } from '../../decks/joined.ts';
import type { Deck } from '../../formats/decks/deck.ts';
import { type Word, wordsOf } from '../../practice/words.ts';
import { builtInDecks } from '../decks/kept/built-in.ts';
import type { KeptDecks } from '../decks/kept/kept-decks.ts';
import { type Answer, type Answers, answersOf, latestAnswer } from '../learners/answers.ts';
import type { Learner } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';

const WORDS = new WeakMap<Deck, Word[]>();

/** The words of every deck on the device, as one learner knows them today. It needs the words of `memory`. */
export class Vocabulary {
  readonly today: number;
  readonly own: readonly KeptDeck[];
  readonly builtIn: readonly KeptDeck[];
  private readonly answers: Answers;

  constructor(app: App, keptDecks: KeptDecks, learner: Learner) {
    this.today = localTime(app.host.date()).dayNumber;
    this.own = keptDecks.all;
    this.builtIn = builtInDecks(app);
    this.answers = answersOf(learner);
  }

  deck(id: string): Deck | undefined {
    return deckWithId(id, (each) => this.decks.find((kept) => kept.id === each)?.deck);
  }

  /** Without a deck, the words that have been practised, of all decks. */
  words(deck?: Deck): Word[] {
    if (deck) return cached(WORDS, deck, wordsOf);
    if (this.answers.size === 0) return [];
    // Of a pair that is in several decks, the newest deck has the latest correction.
    const all = [...this.decks].reverse().flatMap((kept) => this.words(kept.deck));
    const practised = all.filter(({ id }) => this.answers.has(id));
    return Array.from(new Map(practised.map((word) => [word.id, word])).values());
  }

  latest({ id }: Word): Answer | undefined {
    return latestAnswer(this.answers, id);
  }

  /** The one that has waited longest comes first. */
  due(deck?: Deck): Word[] {
    return this.sorted(this.words(deck), ({ dueDay }) => dueDay <= this.today && dueDay);
  }

  /** The order to practise a deck in: due words, new ones, and then those not asked for longest. */
  inTurn(deck: Deck): Word[] {
    const words = this.words(deck);
    const waiting = this.sorted(words, ({ day, dueDay }) => dueDay > this.today && day);
    return [...this.due(deck), ...words.filter((word) => !this.latest(word)), ...waiting];
  }

  /** The words that were asked today. The missed ones come first. */
  ofToday(): Word[] {
    return this.sorted(
      this.words(),
      ({ day, recall }) => day === this.today && Number(recall !== 'missed'),
    );
  }

  /** Other words of the decks that these are in. */
  beside(words: readonly Word[]): Word[] {
    const ids = new Set(words.map(({ id }) => id));
    return this.decks
      .map(({ deck }) => this.words(deck))
      .filter((all) => all.some(({ id }) => ids.has(id)))
      .flatMap((all) => all.filter(({ id }) => !ids.has(id)));
  }

  private get decks(): KeptDeck[] {
    return [...this.own, ...this.builtIn];
  }

  /** Sorts by the rank of each word's latest answer, and leaves out those with none. */
  private sorted(words: readonly Word[], rankOf: (answer: Answer) => number | false): Word[] {
    return words
      .flatMap((word, place) => {
        const answer = this.latest(word);
        const rank = answer ? rankOf(answer) : false;
        return rank === false ? [] : { word, rank, place };
      })
      .sort((one, other) => one.rank - other.rank || one.place - other.place)
      .map(({ word }) => word);
  }
}
