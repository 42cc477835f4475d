import { err, ok, type Result, unwrap } from '../../core/result.ts';
import type { Dealer } from '../../decks/dealer.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { memory } from '../../games/memory/game.ts';
import { compactLayout } from '../../games/memory/layout.ts';
import { nextGentlePairs } from '../../games/memory/presets.ts';
import { Match } from '../../match/match.ts';
import type { App } from '../shell/app.ts';
import { Autosave } from '../shell/autosave.ts';
import type { Notice } from '../shell/notices.ts';
import { openForReading, type Reader } from '../shell/reader.ts';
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
import { LocalMemory } from './local-game.ts';
import { dealGame, type MemoryOptions, type SavedMemory } from './saved.ts';

/** What a front end lends to Memory, all of it for the user's own decks. */
export interface MemoryDevice {
  /** It is called only once a deck of the user's is needed, and may reject. */
  openDealer(): Promise<Dealer>;
  /** Plays a card's sound, or speaks its text. */
  say(face: OwnFace): void;
  /** These say where a shared page should lead, for a front end that has a share menu. */
  routeToGame?(saved: SavedMemory): Route;
  routeToDeck?(id: string): Route;
}

const ALL = new WeakMap<App, Promise<MemoryGames>>();

/** The app's one `MemoryGames`. The decks page starts games too, and they must not be lost. */
export function memoryGames(app: App, device: MemoryDevice): Promise<MemoryGames> {
  const importReader = async (): Promise<Reader<SavedMemory>> =>
    (await import('./read-saved.ts')).readSaved;
  const games =
    ALL.get(app) ??
    openForReading(app, importReader).then((read) => new MemoryGames(app, device, read));
  ALL.set(app, games);
  return games;
}

/** Deals games of Memory into their autosave. */
export class MemoryGames {
  readonly autosave: Autosave<SavedMemory, LocalMemory>;
  /** Without it, a user's deck deals the same part again. */
  dealer: Dealer | undefined;

  constructor(
    private readonly app: App,
    readonly device: MemoryDevice,
    read: Reader<SavedMemory>,
  ) {
    this.autosave = new Autosave(app, {
      name: 'memory',
      read,
      // A built-in picture is not stored.
      filesOf: ({ options }) =>
        filesOf(options.deck).filter((name) => !name.startsWith('builtin:')),
      isOutdated: ({ config }) => config !== this.config,
      modeOf: ({ options }) => options.preset === 'gentle',
      fresh: (last) => this.fresh(last),
      again: (last) => (last.config === this.config ? this.again(last) : this.fresh(last)),
      fromLink: (query) => {
        if (query.deal !== undefined)
          return import('./read-link.ts').then(({ parseDeal }) => parseDeal(query, this.config));
        const choices = choicesOfLink(query, app.config);
        return choices ? this.deal(this.withGentleDeck(choices)) : ok(null);
      },
      open: (saved, context) => {
        const { deck } = saved.options;
        if (typeof deck !== 'string') void this.openDealer();
        return new LocalMemory(saved, context, device.say, ({ status, view }) => {
          if (typeof deck !== 'string')
            this.dealer?.played(deck, view.missed, status.kind === 'over');
        });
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

  /** The game after `last`, with the same choices. Gentle's board follows how the child did. */
  again({ options, record }: SavedMemory): SavedMemory {
    const { status, view } = unwrap(Match.open(memory, record)).snapshot();
    const grows = options.preset === 'gentle' && status.kind === 'over';
    const layout = grows
      ? unwrap(compactLayout(nextGentlePairs(options.layout.pairs, view.attempts)))
      : options.layout;
    return this.dealNext({ ...options, layout });
  }

  private get config(): string | undefined {
    return JSON.stringify(this.app.config.memory);
  }

  /** What was chosen for `last` holds until its deck is deleted or the configuration changes. */
  private fresh(last?: SavedMemory): SavedMemory {
    const { config, collection } = this.app;
    const deck = last?.options.deck ?? '';
    const isKept = typeof deck === 'string' || collection.get(deck.id)?.deletedAt === null;
    if (last && isKept && last.config === this.config) return this.again(last);
    const preset = last?.options.preset === 'gentle' ? 'gentle' : defaultPreset(config);
    return unwrap(this.deal(defaultChoices(preset, config)));
  }

  /** A link to Gentle names only a size, so the pictures stay the child's own choice. */
  private withGentleDeck(choices: MemoryChoices): MemoryChoices {
    const { options, config } = this.autosave.game.saved();
    const staysGentle = choices.preset === 'gentle' && options.preset === 'gentle';
    return staysGentle && config === this.config ? { ...choices, deck: options.deck } : choices;
  }

  private deal(choices: MemoryChoices): Result<SavedMemory, Notice> {
    const options = readChoices(choices, this.app.config);
    return options.ok ? ok(this.dealNext(options.value)) : err(layoutNotice(options.error));
  }

  /** Of a user's deck, the dealer gives the part whose turn it is. */
  private dealNext(options: MemoryOptions): SavedMemory {
    const deal = (dealt: MemoryOptions): SavedMemory => ({
      ...dealGame(dealt, this.app.host.random),
      config: this.config,
    });
    if (typeof options.deck === 'string' || !this.dealer) return deal(options);
    const deck = this.dealer.next(options.deck, options.layout.pairs);
    return deal({ ...options, deck, ids: { min: 1, max: deck.pairs.length } });
  }
}
