import { err, ok, type Result } from '../../../core/result.ts';
import { wholeNumber } from '../../../core/typed-text.ts';
import { DECK_NAMES, DEFAULT_DECK, type DeckSource } from '../../../decks/deck-source.ts';
import { compactLayout } from '../../../games/memory/layout.ts';
import { PRESETS } from '../../../games/memory/presets.ts';
import { deckFiles } from '../../../rooms/card-setup.ts';
import { type CreateRoomRequest, ROOM_BYTES } from '../../../rooms/create-request.ts';
import type { RoomSetup } from '../../../rooms/registry.ts';
import { layoutNotice } from '../../memory/choices.ts';
import { deckControl, revealControl } from '../../memory/options.ts';
import { type Control, number } from '../../shell/form.ts';
import type { Notice } from '../../shell/notices.ts';
import type { FormContext, KindForm } from '../kind.ts';
import { troubleNotice } from '../troubles.ts';
import type { CardDevice, RoomDecks } from './device.ts';

const REVEAL_TIMES = [1000, 2000, 4000];

interface CardChoices {
  readonly deck: DeckSource;
  readonly pairs: number;
  readonly revealMs: number;
}

/** The kinds in one lobby share their fields, so the answers survive a change of game. */
const SHARED = new WeakMap<FormContext, CardFields>();

/** Gives the form of a kind that has cards. `setupOf` adds the kind's own part of the setup. */
export async function cardForm(
  context: FormContext,
  device: CardDevice,
  setupOf: (cards: CardChoices) => RoomSetup,
): Promise<KindForm> {
  const [decks] = await Promise.all([
    device.openDecks(context.app).catch(() => null),
    context.app.loadTexts('memoryOptions'),
  ]);
  const fields = SHARED.get(context) ?? new CardFields(context, decks);
  SHARED.set(context, fields);
  return {
    rows: () => fields.rows(),
    note: () => (typeof fields.deck === 'string' ? '' : context.app.texts.online.uploaded),
    read() {
      const cards = fields.read();
      return cards.ok ? ok(setupOf(cards.value)) : cards;
    },
    readFiles: (setup: RoomSetup & CardChoices) => readFiles(setup, decks),
  };
}

/** The deck, the number of pairs and the pace. */
class CardFields {
  deck: DeckSource = DEFAULT_DECK;
  private typedPairs = '';
  private revealMs = 2000;
  private readonly decks: readonly DeckSource[];

  constructor(
    private readonly context: FormContext,
    private readonly own: RoomDecks | null,
  ) {
    const beginnings = own?.dealer.beginnings() ?? [];
    const asked = beginnings.find(({ id }) => id === context.deck);
    this.decks = [...DECK_NAMES, ...beginnings];
    this.chooseDeck(asked ?? context.app.config.memory?.deck ?? DEFAULT_DECK);
  }

  rows(): Control[][] {
    const { app } = this.context;
    const deck = deckControl(app, this.decks, this.deck, (deck) => this.chooseDeck(deck));
    const pairs = number(app.texts.memoryOptions.pairs, this.typedPairs, (text) => {
      this.typedPairs = text;
    });
    const reveal = revealControl(app, REVEAL_TIMES, this.revealMs, (ms) => {
      this.revealMs = ms;
    });
    return [[deck], [pairs, reveal]];
  }

  /** Of a user's deck, only the pairs in play go to the server. */
  read(): Result<CardChoices, Notice> {
    const { deck, revealMs, own } = this;
    const layout = compactLayout(wholeNumber(this.typedPairs));
    if (!layout.ok) return err(layoutNotice(layout.error));
    const { pairs } = layout.value;
    const part = typeof deck === 'string' || !own ? deck : own.dealer.next(deck, pairs, []);
    return ok({ deck: part, pairs, revealMs });
  }

  private chooseDeck(deck: DeckSource): void {
    const pairs = typeof deck === 'string' ? undefined : this.own?.dealer.usualPairs(deck);
    this.deck = deck;
    this.typedPairs = `${pairs ?? PRESETS.study.pairs}`;
  }
}

/** Reads one file at a time, so that a deck past the limit is refused before it is all read. */
async function readFiles(
  cards: CardChoices,
  decks: RoomDecks | null,
): Promise<Result<CreateRoomRequest['files'], Notice>> {
  const files: Record<string, string> = {};
  let bytes = 0;
  for (const file of deckFiles(cards)) {
    const base64 = await decks?.readFile?.(file).catch(() => undefined);
    if (!base64) return err(troubleNotice('badFile'));
    files[file.name] = base64;
    bytes += (base64.length * 3) / 4;
    if (bytes > ROOM_BYTES.allFiles) return err(troubleNotice('tooLarge'));
  }
  return ok(files);
}
