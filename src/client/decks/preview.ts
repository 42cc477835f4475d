import { at, range } from '../../core/list.ts';
import type { Result } from '../../core/result.ts';
import { canBePlayed } from '../../decks/dealer.ts';
import type { DeckWithFiles, Side } from '../../formats/decks/deck.ts';
import type { FileChoices, FileReading } from '../../formats/decks/file.ts';
import { readList, SEPARATORS } from '../../formats/decks/list.ts';
import type { Refusal } from '../../formats/decks/problem.ts';
import type { Language } from '../../locales/languages.ts';
import { type Control, check, choice } from '../shell/form.ts';
import { describeProblem } from './problems.ts';
import { DECK_TEXTS, type DeckTexts } from './texts.ts';

const SHOWN_PAIRS = 50;
const SHOWN_WARNINGS = 200;

type Outcome = Result<FileReading, Refusal>;

/** Something that can be read in several ways. Only a file has encodings to choose from. */
export interface Source {
  read(choices: FileChoices): Promise<Outcome> | Outcome;
  readonly encodings?: readonly NonNullable<FileChoices['encoding']>[];
}

export function pastedList(text: string): Source {
  return {
    read(given) {
      const list = readList(text, given);
      if (!list.ok) return list;
      const { deck, warnings, choices, columnNames } = list.value;
      const decks = [{ deck, files: new Map() }];
      return { ok: true, value: { decks, warnings, list: { choices, columnNames } } };
    },
  };
}

export interface PreviewScreen {
  readonly heading: string;
  readonly refusal: string;
  readonly warnings: readonly string[];
  /** The first pairs of a deck, or the decks of a backup. */
  readonly rows: readonly { readonly a: string; readonly b: string }[];
  readonly rest: string;
  readonly canKeep: boolean;
  readonly canPlay: boolean;
}

/** How a list or a file was read, before anything is kept. */
export class Preview {
  private source: Source | null = null;
  private choices: FileChoices = {};
  private outcome: Outcome | null = null;
  /** From the last reading that worked, so that a bad choice can be taken back. */
  private list: FileReading['list'] = null;

  constructor(private readonly redraw: () => void) {}

  get decks(): readonly DeckWithFiles[] {
    return this.outcome?.ok ? this.outcome.value.decks : [];
  }

  open(source: Source | null): Promise<void> {
    this.source = source;
    this.list = null;
    return this.read({});
  }

  screen(language: Language): PreviewScreen | null {
    const { outcome, decks } = this;
    if (!outcome) return null;
    const texts = DECK_TEXTS[language];
    const deck = decks.length === 1 ? at(decks, 0).deck : null;
    const rows = deck
      ? deck.pairs.map(({ a, b }) => ({ a: wordsFor(a), b: wordsFor(b) }))
      : decks.map(({ deck }) => ({ a: deck.title, b: texts.pairs(deck.pairs.length) }));
    const warnings = outcome.ok ? outcome.value.warnings : [];
    const canPlay = deck !== null && canBePlayed(deck);
    const count = deck ? texts.pairs(rows.length) : outcome.ok && texts.decks(rows.length);
    return {
      heading: [deck?.title, count].filter(Boolean).join(' · '),
      refusal: outcome.ok ? '' : describeProblem(outcome.error, language),
      warnings: [
        deck && !canPlay ? texts.tooFew : '',
        ...warnings.slice(0, SHOWN_WARNINGS).map((each) => describeProblem(each, language)),
        restOf(warnings, SHOWN_WARNINGS, texts),
      ].filter(Boolean),
      rows: rows.slice(0, SHOWN_PAIRS),
      rest: restOf(rows, SHOWN_PAIRS, texts),
      canKeep: decks.length > 0,
      canPlay,
    };
  }

  controls(language: Language): Control[] {
    if (!this.list) return [];
    const texts = DECK_TEXTS[language];
    const { columnNames, sheetNames = [] } = this.list;
    const { separator, encoding, sheet, header, columns } = {
      ...this.list.choices,
      ...this.choices,
    };
    const change = (choices: FileChoices): void => void this.read({ ...this.choices, ...choices });
    const column = (side: 0 | 1): Control =>
      choice('list', {
        label: texts.sides[side === 0 ? 'a' : 'b'],
        values: range(columnNames.length),
        value: columns[side],
        nameOf: (place) => `${place + 1} · ${columnNames[place]}`,
        choose: (place) =>
          change({ columns: side === 0 ? [place, columns[1]] : [columns[0], place] }),
      });
    // The columns chosen for one separator or sheet mean nothing under another.
    const anew = (choices: FileChoices): void =>
      void this.read({ encoding: this.choices.encoding, ...choices });
    const controls = [
      column(0),
      column(1),
      separator &&
        choice('list', {
          label: texts.separator,
          values: SEPARATORS,
          value: separator,
          nameOf: (name) => texts.separators[name],
          choose: (separator) => anew({ separator }),
        }),
      encoding &&
        choice('list', {
          label: texts.encoding,
          values: this.source?.encodings ?? [],
          value: encoding,
          nameOf: (name) => name.toUpperCase(),
          choose: (encoding) => change({ encoding }),
        }),
      sheetNames.length > 1 &&
        choice('list', {
          label: texts.sheet,
          values: range(sheetNames.length),
          value: sheet,
          nameOf: (place) => at(sheetNames, place),
          choose: (sheet) => anew({ sheet }),
        }),
      check(texts.header, header, (on) => change({ header: on })),
    ];
    return controls.filter((control) => typeof control === 'object');
  }

  private async read(choices: FileChoices): Promise<void> {
    this.choices = choices;
    const outcome = (await this.source?.read(choices)) ?? null;
    // A slow file must not replace what was opened after it.
    if (this.choices !== choices) return;
    this.outcome = outcome;
    if (outcome?.ok) this.list = outcome.value.list;
    this.redraw();
  }
}

function wordsFor({ text, name, picture, sound }: Side): string {
  return [picture && '🖼️', sound && '🔊', text || name].filter(Boolean).join(' ');
}

function restOf(items: readonly unknown[], shown: number, texts: DeckTexts): string {
  return items.length > shown ? texts.more(items.length - shown) : '';
}
