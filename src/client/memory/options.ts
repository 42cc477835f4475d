import { range } from '../../core/list.ts';
import { wholeNumber } from '../../core/typed-text.ts';
import { DECK_NAMES, type DeckSource } from '../../decks/deck-source.ts';
import { DIFFICULTIES, difficultyAt, PRESET_NAMES, PRESETS } from '../../games/memory/presets.ts';
import { MAX_SEATS } from '../../games/memory/rules.ts';
import { type Control, check, choice, number, type OptionsForm } from '../shell/form.ts';
import type { Notice } from '../shell/notices.ts';
import type { MemoryPresenter } from './autosave.ts';
import { canBeTimed, defaultForm, type MemoryForm } from './form.ts';
import { PLAYER_KINDS } from './saved.ts';
import { deckTitle } from './screen.ts';
import { MEMORY_TEXTS, type MemoryTexts } from './texts.ts';

export class MemoryOptionsForm implements OptionsForm {
  refusal: Notice | null = null;
  private form: MemoryForm;
  private readonly decks: readonly DeckSource[];

  constructor(private readonly presenter: MemoryPresenter) {
    this.form = presenter.form;
    // The deck in play carries on from its present part, even if it has been deleted.
    const { deck } = this.form;
    const inPlay = typeof deck === 'string' ? [] : [deck];
    const others =
      presenter.shelf.decks?.beginnings().filter(({ id }) => id !== inPlay[0]?.id) ?? [];
    this.decks = [...DECK_NAMES, ...inPlay, ...others];
  }

  rows(): Control[][] {
    const texts = MEMORY_TEXTS[this.presenter.app.language];
    return [
      [this.preset(texts)],
      ...this.size(texts),
      ...this.players(texts).map((control) => [control]),
      this.deckAndPace(texts),
    ];
  }

  submit(): boolean {
    this.refusal = this.presenter.submit(this.form);
    return this.refusal === null;
  }

  private change(fields: Partial<MemoryForm>): void {
    this.form = { ...this.form, ...fields };
    this.refusal = null;
  }

  private preset(texts: MemoryTexts): Control {
    const { deck, rivals } = this.form;
    return choice('chips', {
      label: texts.preset,
      values: PRESET_NAMES,
      value: this.form.preset,
      nameOf: (preset) => texts.presets[preset],
      // A preset brings its own size and pace. The deck and the players stay.
      choose: (preset) =>
        this.change({ ...defaultForm(preset, this.presenter.app.config), deck, rivals }),
    });
  }

  private size(texts: MemoryTexts): Control[][] {
    const { form } = this;
    const typed = (name: 'rows' | 'columns' | 'pairs'): Control =>
      number(texts[name], form[name], (text) => this.change({ [name]: text }));
    if (PRESETS[form.preset].sizedBy === 'pairs') return [[typed('pairs')]];
    const difficulty = choice('chips', {
      label: texts.difficulty,
      values: DIFFICULTIES,
      value: difficultyAt(wholeNumber(form.rows), wholeNumber(form.columns)),
      nameOf: ({ name }) => texts.difficulties[name],
      noteOf: ({ rows, columns }) => `${rows}×${columns}`,
      choose: ({ rows, columns }) => this.change({ rows: `${rows}`, columns: `${columns}` }),
    });
    return [[difficulty], [typed('rows'), typed('columns')]];
  }

  private players(texts: MemoryTexts): Control[] {
    const { rivals } = this.form;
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
        label: texts.player(place + 2),
        values: PLAYER_KINDS,
        value: rival,
        nameOf: (kind) => texts.playerKinds[kind],
        choose: (kind) =>
          this.change({ rivals: rivals.map((other, n) => (n === place ? kind : other)) }),
      }),
    );
    return [count, ...kinds];
  }

  private deckAndPace(texts: MemoryTexts): Control[] {
    const { form } = this;
    const deck = choice('list', {
      label: texts.deck,
      values: this.decks,
      value: form.deck,
      nameOf: (deck) => deckTitle(deck, texts),
      choose: (deck) => this.change({ deck }),
    });
    const reveal = choice('list', {
      label: texts.reveal,
      values: revealTimes(form),
      value: form.revealMs,
      nameOf: texts.revealFor,
      choose: (revealMs) => this.change({ revealMs }),
    });
    const tick = (name: 'openingLook' | 'timed'): Control =>
      check(texts[name], form[name], (on) => this.change({ [name]: on }));
    return [deck, reveal, tick('openingLook'), ...(canBeTimed(form) ? [tick('timed')] : [])];
  }
}

/** From quick to "until I tap", with the form's own time among them. */
function revealTimes({ revealMs }: MemoryForm): (number | null)[] {
  const times = new Set([500, 1000, 2000, 4000, revealMs ?? 500]);
  return [...Array.from(times).sort((a, b) => a - b), null];
}
