import { at } from '../../core/list.ts';
import { ok, type Result } from '../../core/result.ts';
import { canBePlayed } from '../../decks/dealer.ts';
import type { Deck, DeckWithFiles, Side } from '../../formats/decks/deck.ts';
import type { FileChoices, FileReading } from '../../formats/decks/file.ts';
import { clip, MAX_TITLE_LENGTH } from '../../formats/decks/limits.ts';
import { decksOf, readList } from '../../formats/decks/list.ts';
import type { Problem, Refusal } from '../../formats/decks/problem.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeDeckProblem } from '../../phrases/decks.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import { type Control, fieldsOf, text } from '../shell/form.ts';
import type { Button } from '../shell/page.ts';
import type { Field } from '../shell/sheet.ts';
import { Timers } from '../shell/timers.ts';
import { listControls, TOPICS } from './list-controls.ts';
import { offeredTitle, withAskedSide } from './named-list.ts';
import { PastedList } from './pasted-list.ts';

const SHOWN_PAIRS = 50;
const SHOWN_WARNINGS = 200;
/** Some keyboards hand a long text over a line at a time, and it is to be read only once. */
const READ_DELAY_MS = 40;

type Outcome = Result<FileReading, Refusal>;

/** Something that can be read in several ways. Only a file has encodings to choose from. */
interface Source {
  read(choices: FileChoices): Promise<Outcome> | Outcome;
  readonly encodings?: readonly string[];
}

function sourceOf(text: string): Source {
  return {
    read(given) {
      const list = readList(text, given);
      if (!list.ok) return list;
      const { deck, warnings, choices, columnNames, unitColumn } = list.value;
      const decks = decksOf(list.value, deck.title);
      return ok({ decks, warnings, list: { choices, columnNames, unitColumn } });
    },
  };
}

/** What follows once a list has been kept. */
export type AfterKeeping = 'play' | 'edit' | 'pictures' | 'stay';

export type PreviewIntent =
  { readonly type: 'keep'; readonly next: AfterKeeping } | { readonly type: 'clearPreview' };

/** The fields that have a list read in another way, and what was guessed for them, if anything. */
interface Question {
  readonly topic: string;
  readonly fields: readonly Field[];
  readonly guess: string;
}

export interface PreviewScreen {
  readonly heading: string;
  readonly refusal: string;
  readonly warnings: readonly string[];
  readonly questions: readonly Question[];
  /** The first pairs of a deck, or the decks of a backup. */
  readonly rows: readonly { readonly a: string; readonly b: string; readonly note: string }[];
  /** Says how many rows are not shown. */
  readonly rest: string;
  readonly play: Button<PreviewIntent> | null;
  readonly edit: Button<PreviewIntent> | null;
  readonly pictures: Button<PreviewIntent> | null;
  readonly keep: Button<PreviewIntent> | null;
  readonly cancel: Button<PreviewIntent>;
}

/** Shows how a pasted list or a file was read, before anything is kept. */
export class Preview {
  /** Counts the times that the pasted text was cleared by anything but typing. */
  clearings = 0;
  /** The pasted text as it was at the last of those times, or when the page was made. */
  pastedAtStart: string;
  private readonly pastedList: PastedList;
  private source: Source | null = null;
  private choices: FileChoices = {};
  /** What the user has typed in place of a list's own title, or its offered one. */
  private title: string | undefined;
  private outcome: Outcome | null = null;
  /** It is from a reading that worked, so that a bad choice can be taken back. */
  private list: FileReading['list'] = null;
  private readonly timers: Timers<'read'>;

  constructor(
    private readonly app: App,
    private readonly redraw: () => void,
  ) {
    this.timers = new Timers(app.host.clock);
    this.pastedList = new PastedList(app);
    this.pastedAtStart = this.pasted;
    if (this.pasted) this.openPasted();
  }

  get pasted(): string {
    return this.pastedList.text;
  }

  get isList(): boolean {
    return this.list !== null;
  }

  /** A list gets its title. The decks of a split one have their units' names, in a folder of that title. */
  get decks(): readonly DeckWithFiles[] {
    if (!this.outcome?.ok) return [];
    const { decks, list } = this.outcome.value;
    if (!list) return decks;
    const title = clip(this.title?.trim() || this.ownTitle, MAX_TITLE_LENGTH);
    return decks.map(({ deck, files }) => {
      const names =
        deck.folder === undefined ? { title } : { folder: title, title: deck.title || title };
      return { deck: { ...withAskedSide(deck, this.app.language), ...names }, files };
    });
  }

  paste(text: string): void {
    this.pastedList.type(text);
    if (text.trim()) this.timers.set('read', READ_DELAY_MS, () => this.openPasted());
    else this.openPasted();
  }

  /** Shows a file, or nothing, in place of the pasted text. */
  replaceWith(file: Source | null): Promise<void> {
    this.pastedList.clear();
    this.pastedAtStart = '';
    this.clearings++;
    this.title = undefined;
    return this.open(file, {});
  }

  screen(canEdit: boolean): PreviewScreen | null {
    const { outcome, decks } = this;
    if (!outcome) return null;
    const { decks: texts, deckProblems } = this.app.texts;
    const describe = (problem: Problem): string => describeDeckProblem(problem, deckProblems);
    const deck = decks.length === 1 ? at(decks, 0).deck : null;
    const rows = deck
      ? deck.pairs.map(({ a, b, note = '' }) => ({ a: wordsFor(a), b: wordsFor(b), note }))
      : decks.map(({ deck }) => ({ a: deck.title, b: texts.pairs(deck.pairs.length), note: '' }));
    const all = outcome.ok ? outcome.value.warnings : [];
    const groups = this.controlGroups();
    const warnings = all.filter(({ code }) => !groups.some(([topic]) => topic === TOPICS[code]));
    const canPlay = deck !== null && canBePlayed(deck);
    const count = deck ? texts.pairs(rows.length) : outcome.ok && texts.decks(rows.length);
    return {
      heading: [deck && this.first?.title, count].filter(Boolean).join(' · '),
      refusal: outcome.ok ? '' : describe(outcome.error),
      warnings: [
        deck && !canPlay ? texts.notices.tooFewPairs : '',
        ...warnings.slice(0, SHOWN_WARNINGS).map(describe),
        restOf(warnings, SHOWN_WARNINGS, texts),
      ].filter(Boolean),
      questions: groups.map(([topic, controls]) => ({
        topic,
        fields: fieldsOf(controls),
        guess: all
          .filter(({ code }) => TOPICS[code] === topic)
          .map(describe)
          .join(' '),
      })),
      rows: rows.slice(0, SHOWN_PAIRS),
      rest: restOf(rows, SHOWN_PAIRS, texts),
      play: canPlay
        ? button(texts.play, { type: 'keep', next: 'play' }, { look: 'primary' })
        : null,
      edit: deck && canEdit ? button(texts.edit, { type: 'keep', next: 'edit' }) : null,
      pictures:
        deck && canEdit ? button(texts.addPictures, { type: 'keep', next: 'pictures' }) : null,
      keep: decks.length > 0 ? button(texts.keep, { type: 'keep', next: 'stay' }) : null,
      cancel: button(texts.cancel, { type: 'clearPreview' }),
    };
  }

  controls(): Control[] {
    return this.controlGroups().flatMap(([, controls]) => controls);
  }

  private controlGroups(): [topic: string, controls: Control[]][] {
    const { list, choices, source } = this;
    if (!list) return [];
    const read = (chosen: FileChoices): void => {
      if (this.pasted) this.pastedList.choose(chosen);
      void this.read(chosen);
    };
    const encodings = source?.encodings ?? [];
    const groups = listControls({ list, choices, encodings, read }, this.app.texts.decks);
    const all = { title: this.titleControls(), ...groups };
    return Object.entries(all).filter(([, controls]) => controls.length > 0);
  }

  /** The first deck as it was read. */
  private get first(): Deck | undefined {
    return this.outcome?.ok ? this.outcome.value.decks[0]?.deck : undefined;
  }

  /** The list's own title, or else the one that is offered. */
  private get ownTitle(): string {
    const { first, app } = this;
    return first
      ? (first.folder ?? first.title) || offeredTitle(withAskedSide(first, app.language))
      : '';
  }

  private titleControls(): Control[] {
    const { first } = this;
    const texts = this.app.texts.decks;
    const type = (title: string): void => {
      this.title = title;
      if (this.pasted) this.pastedList.name(title);
    };
    const label = first?.folder === undefined ? texts.deckTitle : texts.folder;
    return first ? [text(label, this.title ?? this.ownTitle, type)] : [];
  }

  private openPasted(): void {
    const { text, choices, title } = this.pastedList;
    this.title = title;
    void this.open(text.trim() ? sourceOf(text) : null, { ...choices });
  }

  private open(source: Source | null, choices: FileChoices): Promise<void> {
    this.timers.cancel('read');
    this.source = source;
    this.list = null;
    if (!source) this.outcome = null;
    return this.read(choices);
  }

  private async read(choices: FileChoices): Promise<void> {
    const { source } = this;
    this.choices = choices;
    const outcome = (await source?.read(choices)) ?? null;
    const isBadChoice = !outcome?.ok && !this.list && Object.keys(choices).length > 0;
    const usable = isBadChoice ? await source?.read({}) : outcome;
    // A slow file must not replace what was opened after it.
    if (this.choices !== choices) return;
    this.outcome = outcome;
    if (usable?.ok) this.list = usable.value.list;
    this.redraw();
  }
}

function wordsFor({ text, name, picture, sound }: Side): string {
  return [picture && '🖼️', sound && '🔊', text || name].filter(Boolean).join(' ');
}

function restOf(items: readonly unknown[], shown: number, texts: Texts['decks']): string {
  return items.length > shown ? texts.more(items.length - shown) : '';
}
