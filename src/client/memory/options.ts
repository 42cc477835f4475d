import { isSame } from '../../core/json.ts';
import { range } from '../../core/list.ts';
import { wholeNumber } from '../../core/typed-text.ts';
import { usualPart } from '../../decks/dealer.ts';
import { DECK_NAMES, type DeckSource } from '../../decks/deck-source.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../../games/memory/layout.ts';
import { DIFFICULTIES, difficultyAt, PRESET_NAMES, PRESETS } from '../../games/memory/presets.ts';
import { MAX_SEATS } from '../../games/memory/rules.ts';
import type { App } from '../shell/app.ts';
import { type Control, check, choice, type Form, number } from '../shell/form.ts';
import type { Notice } from '../shell/notices.ts';
import type { MemoryGames } from './autosave.ts';
import { canBeTimed, choicesOf, defaultChoices, type MemoryChoices } from './choices.ts';
import { deckTitle } from './faces.ts';
import { PLAYER_KINDS } from './saved.ts';

/** The largest board may be all in two rows, or all in two columns. */
const BOUNDS = { min: MIN_PAIRS, max: MAX_PAIRS };

export function deckControl(
  { texts }: App,
  values: readonly DeckSource[],
  value: DeckSource,
  choose: (deck: DeckSource) => void,
): Control {
  const nameOf = (deck: DeckSource): string => deckTitle(deck, texts.memory);
  return choice('list', { label: texts.memoryOptions.deck, values, value, nameOf, choose });
}

/** Asks how long a wrong pair shows. */
export function revealControl<Ms extends number | null>(
  { texts }: App,
  values: readonly Ms[],
  value: Ms,
  choose: (revealMs: Ms) => void,
): Control {
  const { reveal: label, revealFor: nameOf } = texts.memoryOptions;
  return choice<Ms>('list', { label, values, value, nameOf, choose });
}

export class MemoryOptionsForm implements Form {
  private choices: MemoryChoices;
  private readonly decks: readonly DeckSource[];

  constructor(
    private readonly app: App,
    private readonly games: MemoryGames,
  ) {
    this.choices = choicesOf(games.autosave.game.options);
    // The deck in play carries on from its present part, even if it has been deleted.
    const { deck } = this.choices;
    const inPlay = typeof deck === 'string' ? [] : [deck];
    const others = games.dealer?.beginnings().filter(({ id }) => id !== inPlay[0]?.id) ?? [];
    this.decks = [...DECK_NAMES, ...inPlay, ...others];
  }

  rows(): Control[][] {
    return [
      [this.preset()],
      ...this.size(),
      ...this.players().map((control) => [control]),
      this.deckAndPace(),
    ];
  }

  submit(): Notice | null {
    const refusal = this.games.start(this.choices);
    if (!refusal) this.keepWithDeck();
    return refusal;
  }

  /** A deck of the user's is played in the same way next time, and by whoever it is shared with. */
  private keepWithDeck(): void {
    const { collection } = this.app;
    const { deck, preset, rivals, revealMs, openingLook, timed } = this.choices;
    const item = typeof deck === 'string' ? undefined : collection.get(deck.id);
    const kept = item?.deletedAt === null && this.games.dealer?.deckWith(item.id);
    if (!item || !kept) return;
    const { pairs } = this.games.autosave.game.options.layout;
    const isUsual = pairs === usualPart(kept.pairs.length);
    const game = { preset, rivals, revealMs, openingLook, timed };
    const data = { ...kept, game, pairsPerGame: isUsual ? undefined : pairs };
    if (!isSame(data, kept)) collection.save({ id: item.id, kind: item.kind, data });
  }

  private change(fields: Partial<MemoryChoices>): void {
    this.choices = { ...this.choices, ...fields };
  }

  private preset(): Control {
    const { memory, memoryOptions: texts } = this.app.texts;
    const { deck, rivals } = this.choices;
    return choice('chips', {
      label: texts.preset,
      values: PRESET_NAMES,
      value: this.choices.preset,
      nameOf: (preset) => memory.presets[preset],
      // A preset brings its own size and pace. The deck and the players stay.
      choose: (preset) => this.change({ ...defaultChoices(preset, this.app.config), deck, rivals }),
    });
  }

  private size(): Control[][] {
    const { memory, memoryOptions: texts } = this.app.texts;
    const { choices } = this;
    const typed = (name: 'rows' | 'columns' | 'pairs'): Control =>
      number(texts[name], choices[name], (text) => this.change({ [name]: text }), BOUNDS);
    if (PRESETS[choices.preset].sizedBy === 'pairs') return [[typed('pairs')]];
    const difficulty = choice('chips', {
      label: texts.difficulty,
      values: DIFFICULTIES,
      value: difficultyAt(wholeNumber(choices.rows), wholeNumber(choices.columns)),
      nameOf: ({ name }) => memory.difficulties[name],
      noteOf: ({ rows, columns }) => `${rows}×${columns}`,
      choose: ({ rows, columns }) => this.change({ rows: `${rows}`, columns: `${columns}` }),
    });
    return [[difficulty], [typed('rows'), typed('columns')]];
  }

  private players(): Control[] {
    const { shell, memoryOptions: texts } = this.app.texts;
    const { rivals } = this.choices;
    const count = choice('chips', {
      label: texts.players,
      values: range(MAX_SEATS),
      value: rivals.length,
      nameOf: (others) => `${others + 1}`,
      choose: (others) =>
        this.change({ rivals: range(others).map((place) => rivals[place] ?? 'person') }),
    });
    const kinds = rivals.map((rival, place) =>
      choice('list', {
        label: shell.player(place + 2),
        values: PLAYER_KINDS,
        value: rival,
        nameOf: (kind) => texts.playerKinds[kind],
        choose: (kind) =>
          this.change({ rivals: rivals.map((other, n) => (n === place ? kind : other)) }),
      }),
    );
    return [count, ...kinds];
  }

  private deckAndPace(): Control[] {
    const { app, choices } = this;
    const texts = app.texts.memoryOptions;
    const deck = deckControl(app, this.decks, choices.deck, (deck) => this.change({ deck }));
    const reveal = revealControl(app, revealTimes(choices), choices.revealMs, (revealMs) =>
      this.change({ revealMs }),
    );
    const tick = (name: 'openingLook' | 'timed'): Control =>
      check(texts[name], choices[name], (on) => this.change({ [name]: on }));
    return [deck, reveal, tick('openingLook'), ...(canBeTimed(choices) ? [tick('timed')] : [])];
  }
}

/** From quick to "until I tap", with the chosen time among them. */
function revealTimes({ revealMs }: MemoryChoices): (number | null)[] {
  const times = new Set([500, 1000, 2000, 4000, revealMs ?? 500]);
  return [...Array.from(times).sort((a, b) => a - b), null];
}
