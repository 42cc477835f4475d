import * as v from 'valibot';
import { err, ok, type Result } from '../../../core/result.ts';
import { wholeNumber } from '../../../core/typed-text.ts';
import type { DeckPart } from '../../../decks/deck-part.ts';
import { DECK_NAMES, DEFAULT_DECK, type DeckSource } from '../../../decks/deck-source.ts';
import { compactLayout } from '../../../games/memory/layout.ts';
import { PRESETS } from '../../../games/memory/presets.ts';
import type { CreateRoomRequest } from '../../../rooms/create-request.ts';
import type { RoomSetup } from '../../../rooms/registry.ts';
import { layoutNotice } from '../../memory/choices.ts';
import { deckControl, revealControl } from '../../memory/options.ts';
import { type Control, number } from '../../shell/form.ts';
import type { Notice } from '../../shell/notices.ts';
import type { FormContext, KindForm } from '../kind.ts';
import { Remembered } from '../remembered.ts';
import type { CardDevice, RoomDecks } from './device.ts';
import { uploadOf } from './upload.ts';

const REVEAL_TIMES = [1000, 2000, 4000];
const USUAL_REVEAL_MS = 2000;

const ANSWERS = {
  /** A built-in deck's name, or the id of one of the user's. */
  deck: v.string(),
  /** What was typed for `deck`. With `null`, the deck's usual number holds. */
  pairs: v.nullable(v.string()),
  revealMs: v.picklist(REVEAL_TIMES),
};

type CardChoices = Omit<Extract<RoomSetup, { game: 'memory' }>, 'game' | 'seats'>;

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
    async read() {
      const read = await fields.read();
      if (!read.ok) return read;
      const { files, ...cards } = read.value;
      return ok({ setup: setupOf(cards), files });
    },
    onMade: () => fields.dealt && decks?.dealer.played(fields.dealt, [], false),
  };
}

/** The deck, the number of pairs and the pace. */
class CardFields {
  deck: DeckSource = DEFAULT_DECK;
  /** The part that was read last, with the device's own names for its files. */
  dealt: DeckPart | undefined;
  private typedPairs = '';
  private readonly decks: readonly DeckSource[];
  private readonly kept: Remembered<typeof ANSWERS>;

  constructor(
    private readonly context: FormContext,
    private readonly own: RoomDecks | null,
  ) {
    this.kept = new Remembered(context, 'cards', ANSWERS);
    this.decks = [...DECK_NAMES, ...(own?.dealer.beginnings(context.deck) ?? [])];
    const { deck: lastId, pairs } = this.kept.answers;
    const [asked, last] = [context.deck, lastId].map((id) =>
      this.decks.find((deck) => idOf(deck) === id),
    );
    if (asked && asked !== last) this.chooseDeck(asked);
    else this.show(last ?? context.app.config.memory?.deck ?? DEFAULT_DECK, last && pairs);
  }

  rows(): Control[][] {
    const { app } = this.context;
    const deck = deckControl(app, this.decks, this.deck, (deck) => this.chooseDeck(deck));
    const pairs = number(app.texts.memoryOptions.pairs, this.typedPairs, (pairs) => {
      this.typedPairs = pairs;
      this.kept.change({ deck: idOf(this.deck), pairs });
    });
    const reveal = revealControl(app, REVEAL_TIMES, this.revealMs, (revealMs) =>
      this.kept.change({ revealMs }),
    );
    return [[deck], [pairs, reveal]];
  }

  async read(): Promise<Result<CardChoices & Pick<CreateRoomRequest, 'files'>, Notice>> {
    const { deck, revealMs, own } = this;
    this.dealt = undefined;
    const layout = compactLayout(wholeNumber(this.typedPairs));
    if (!layout.ok) return err(layoutNotice(layout.error));
    const { pairs } = layout.value;
    if (typeof deck === 'string' || !own) return ok({ deck, pairs, revealMs, files: {} });
    this.dealt = own.dealer.next(deck, pairs);
    const upload = await uploadOf(this.dealt, own);
    return upload.ok ? ok({ ...upload.value, pairs, revealMs }) : upload;
  }

  private get revealMs(): number {
    return this.kept.answers.revealMs ?? USUAL_REVEAL_MS;
  }

  private chooseDeck(deck: DeckSource): void {
    this.kept.change({ deck: idOf(deck), pairs: null });
    this.show(deck);
  }

  private show(deck: DeckSource, typedPairs?: string | null): void {
    const usual = typeof deck === 'string' ? undefined : this.own?.dealer.usualPairs(deck);
    this.deck = deck;
    this.typedPairs = typedPairs ?? `${usual ?? PRESETS.study.pairs}`;
  }
}

function idOf(deck: DeckSource): string {
  return typeof deck === 'string' ? deck : deck.id;
}
