import { range } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { wholeNumber } from '../../core/typed-text.ts';
import type { DeckPart, OwnDecks } from '../../decks/deck-part.ts';
import { DECK_NAMES, DEFAULT_DECK, type DeckSource } from '../../decks/deck-source.ts';
import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import { compactLayout } from '../../games/memory/layout.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import { MAX_SEATS } from '../../games/memory/rules.ts';
import { inEachLanguage } from '../../locales/languages.ts';
import type { TimeControl } from '../../match/clocks.ts';
import type { RoomSetup } from '../../rooms/registry.ts';
import { seatControl, setupControls } from '../gomoku/options.ts';
import { newSeed } from '../gomoku/saved.ts';
import { deckTitle } from '../memory/screen.ts';
import { MEMORY_TEXTS } from '../memory/texts.ts';
import type { App } from '../shell/app.ts';
import { type Control, choice, number } from '../shell/form.ts';
import type { Notice } from '../shell/notices.ts';
import type { Query } from '../shell/query.ts';
import { ONLINE_TEXTS } from './texts.ts';

const GAMES = ['gomoku', 'memory', 'race'] as const;
const REVEAL_TIMES = [1000, 2000, 4000];
const TIME_CONTROLS = (
  [
    [1, 2],
    [3, 2],
    [5, 0],
    [5, 5],
    [10, 5],
    [20, 10],
    [60, 30],
  ] as const
).map(([minutes, seconds]) => ({ bankMs: minutes * 60_000, incrementMs: seconds * 1000 }));

/** The user's decks, with how many pairs each would deal by itself. */
export interface RoomDecks extends OwnDecks {
  usualPairs(deck: DeckPart): number;
}

interface Choices {
  readonly game: RoomSetup['game'];
  readonly setup: OpeningSetup;
  readonly timeControl: TimeControl | null;
  readonly makersSeat: 0 | 1;
  readonly seats: number;
  readonly deck: DeckSource;
  /** As typed. */
  readonly pairs: string;
  readonly revealMs: number;
}

/** The choices for a new room. Left alone, it is freestyle Gomoku with no clock, as Black. */
export class RoomForm {
  private choices: Choices;
  private readonly decks: readonly DeckSource[];

  constructor(
    private readonly app: App,
    private readonly own: RoomDecks | null,
    query: Query,
  ) {
    this.decks = [...DECK_NAMES, ...(own?.beginnings() ?? [])];
    const asked = this.decks.find(
      (deck) => typeof deck !== 'string' && deck.id === query.get('deck'),
    );
    this.choices = {
      game: GAMES.find((game) => game === query.get('game')) ?? 'gomoku',
      setup: DEFAULT_SETUP,
      timeControl: null,
      makersSeat: 0,
      seats: 2,
      revealMs: 2000,
      ...this.withDeck(asked ?? app.config.memory?.deck ?? DEFAULT_DECK),
    };
  }

  /** What the user should know before making this room. */
  get note(): string {
    const { game, deck } = this.choices;
    const isOwn = game !== 'gomoku' && typeof deck !== 'string';
    return isOwn ? ONLINE_TEXTS[this.app.language].uploaded : '';
  }

  rows(): Control[][] {
    const texts = ONLINE_TEXTS[this.app.language];
    const game = choice('chips', {
      label: texts.game,
      values: GAMES,
      value: this.choices.game,
      nameOf: (game) => texts.games[game],
      noteOf: (game) => texts.gameNotes[game],
      choose: (game) => this.change({ game }),
    });
    return [[game], ...(this.choices.game === 'gomoku' ? this.gomokuRows() : this.cardRows())];
  }

  read(): Result<RoomSetup, Notice> {
    const { game, setup, timeControl, makersSeat, seats, deck, revealMs } = this.choices;
    if (game === 'gomoku') return ok({ game, setup, timeControl, makersSeat });
    const layout = compactLayout(wholeNumber(this.choices.pairs));
    if (!layout.ok) {
      const code = layout.error;
      return err({ code, text: inEachLanguage((each) => MEMORY_TEXTS[each].refusals[code]) });
    }
    const { pairs } = layout.value;
    const part = typeof deck === 'string' ? deck : (this.own?.next(deck, pairs, []) ?? deck);
    const cards = { deck: part, pairs, revealMs };
    const seed = newSeed(this.app.host.random);
    return ok(game === 'memory' ? { game, seats, ...cards } : { game, seed, ...cards });
  }

  private change(choices: Partial<Choices>): void {
    this.choices = { ...this.choices, ...choices };
  }

  private withDeck(deck: DeckSource): Pick<Choices, 'deck' | 'pairs'> {
    const pairs = typeof deck === 'string' ? undefined : this.own?.usualPairs(deck);
    return { deck, pairs: `${pairs ?? PRESETS.study.pairs}` };
  }

  private gomokuRows(): Control[][] {
    const { language } = this.app;
    const texts = ONLINE_TEXTS[language];
    const { setup, timeControl, makersSeat } = this.choices;
    const clock = choice<TimeControl | null>('list', {
      label: texts.clock,
      values: [null, ...TIME_CONTROLS],
      value: timeControl,
      nameOf: (control) => (control ? texts.clockChoice(control) : texts.noClock),
      choose: (timeControl) => this.change({ timeControl }),
    });
    const seat = seatControl(makersSeat, setup, language, (makersSeat) =>
      this.change({ makersSeat }),
    );
    return [...setupControls(setup, language, (setup) => this.change({ setup })), [clock, seat]];
  }

  private cardRows(): Control[][] {
    const texts = MEMORY_TEXTS[this.app.language];
    const { choices } = this;
    const seats = choice('chips', {
      label: texts.players,
      values: range(MAX_SEATS + 1).slice(2),
      value: choices.seats,
      nameOf: String,
      choose: (seats) => this.change({ seats }),
    });
    const deck = choice('list', {
      label: texts.deck,
      values: this.decks,
      value: choices.deck,
      nameOf: (deck) => deckTitle(deck, texts),
      choose: (deck) => this.change(this.withDeck(deck)),
    });
    const pairs = number(texts.pairs, choices.pairs, (pairs) => this.change({ pairs }));
    const reveal = choice<number>('list', {
      label: texts.reveal,
      values: REVEAL_TIMES,
      value: choices.revealMs,
      nameOf: texts.revealFor,
      choose: (revealMs) => this.change({ revealMs }),
    });
    return [...(choices.game === 'memory' ? [[seats]] : []), [deck], [pairs, reveal]];
  }
}
