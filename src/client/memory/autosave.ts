import { err, ok, type Result, unwrap } from '../../core/result.ts';
import type { Dealer } from '../../decks/dealer.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { memory } from '../../games/memory/game.ts';
import { Match } from '../../match/match.ts';
import type { App } from '../shell/app.ts';
import { Autosave } from '../shell/autosave.ts';
import type { Notice } from '../shell/notices.ts';
import type { Route } from '../shell/route.ts';
import {
  choicesOfLink,
  defaultChoices,
  defaultPreset,
  layoutNotice,
  type MemoryChoices,
  readChoices,
} from './choices.ts';
import { filesOf } from './faces.ts';
import { parseDeal } from './link.ts';
import { LocalMemory } from './local-game.ts';
import { dealGame, type MemoryOptions, readSaved, type SavedMemory } from './saved.ts';

/** What a front end lends to Memory, all of it for the user's own decks. */
export interface MemoryDevice {
  /** It is called only once a deck of the user's is needed, and may reject. */
  openDealer(): Promise<Dealer>;
  /** Plays a card's sound, or speaks its text. */
  say(face: OwnFace): void;
  /** Where a shared page should lead, for a front end that has a share menu. */
  routeToDeck?(id: string): Route;
}

const ALL = new WeakMap<App, MemoryGames>();

/** The app's one `MemoryGames`. The decks page starts games too, and they must not be lost. */
export function memoryGames(app: App, device: MemoryDevice): MemoryGames {
  const games = ALL.get(app) ?? new MemoryGames(app, device);
  ALL.set(app, games);
  return games;
}

/** Starts the game that a deck's Play button means. The deck must be one that can be played. */
export function playDeck(app: App, device: MemoryDevice, dealer: Dealer, id: string): void {
  const games = memoryGames(app, device);
  const deck = dealer.beginningOf(id);
  games.dealer = dealer;
  games.start({ ...defaultChoices('study', {}), deck, pairs: `${dealer.usualPairs(deck)}` });
}

/** Deals games of Memory into their autosave. */
export class MemoryGames {
  readonly autosave: Autosave<SavedMemory, LocalMemory>;
  /** Without it, a user's deck deals the same part again. */
  dealer: Dealer | undefined;

  constructor(
    private readonly app: App,
    readonly device: MemoryDevice,
  ) {
    this.autosave = new Autosave(app, {
      name: 'memory',
      read: readSaved,
      filesOf: ({ options }) => filesOf(options.deck),
      config: () => JSON.stringify(app.config.memory),
      modeOf: ({ options }) => options.preset === 'gentle',
      fresh: () => unwrap(this.deal(defaultChoices(defaultPreset(app.config), app.config))),
      again: ({ options, record }) =>
        this.dealNext(options, unwrap(Match.open(memory, record)).snapshot().view.missed),
      fromLink: (query) => {
        if (query.deal !== undefined) return parseDeal(query);
        const choices = choicesOfLink(query, app.config);
        return choices ? this.deal(choices) : ok(null);
      },
      open: (saved, context) => {
        if (typeof saved.options.deck !== 'string') void this.openDealer();
        return new LocalMemory(saved, context, device.say);
      },
    });
  }

  async openDealer(): Promise<void> {
    this.dealer ??= await this.device.openDealer().catch(() => undefined);
  }

  /** Starts the chosen game, or says what is wrong and leaves the current one alone. */
  start(choices: MemoryChoices): Notice | null {
    const game = this.deal(choices);
    if (!game.ok) return game.error;
    this.autosave.start(game.value);
    return null;
  }

  private deal(choices: MemoryChoices): Result<SavedMemory, Notice> {
    const options = readChoices(choices, this.app.config);
    return options.ok ? ok(this.dealNext(options.value, [])) : err(layoutNotice(options.error));
  }

  /** A user's deck moves on to its next part, which brings back the missed pairs. */
  private dealNext(options: MemoryOptions, missed: readonly string[]): SavedMemory {
    const { random } = this.app.host;
    if (typeof options.deck === 'string' || !this.dealer) return dealGame(options, random);
    const deck = this.dealer.next(options.deck, options.layout.pairs, missed);
    return dealGame({ ...options, deck, ids: { min: 1, max: deck.pairs.length } }, random);
  }
}
