// A pasted list is not a deck until it is kept. Until then it waits in the synchronous storage.
import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { type ListChoices, SEPARATORS } from '../../formats/decks/list.ts';
import type { App } from '../shell/app.ts';
import type { SaveSlot } from '../shell/save-slot.ts';

/** A longer text could fill the storage, which the games need too. */
const LONGEST_STORED = 500_000;

const PastedSchema = v.object({
  text: v.string(),
  choices: v.object({
    separator: v.optional(v.picklist(SEPARATORS)),
    keepNumbers: v.optional(v.boolean()),
    header: v.optional(v.boolean()),
    columns: v.optional(v.tuple([v.number(), v.number()])),
    note: v.optional(v.nullable(v.number())),
    split: v.optional(v.nullable(v.number())),
  }),
  title: v.optional(v.string()),
});

/** The text in the paste field, and what the user has chosen about how it is read. */
export class PastedList {
  text = '';
  choices: ListChoices = {};
  /** It is set once the user has typed one. */
  title: string | undefined;
  private readonly slot: SaveSlot<Pick<PastedList, 'text' | 'choices'> & { title?: string }>;

  constructor(app: App) {
    const read = (data: unknown) => validated(PastedSchema, data);
    this.slot = app.slot({ key: 'pairfive.decks.pasted', version: 1, read });
    Object.assign(this, this.slot.load());
  }

  /** The choices last through edits, until the field is emptied or holds another list. */
  type(text: string): void {
    const isSameList = text.trim() !== '' && isEditOf(this.text, text);
    this.text = text;
    if (!isSameList) this.title = undefined;
    this.choose(isSameList ? this.choices : {});
  }

  choose(choices: ListChoices): void {
    this.choices = choices;
    const { text, title } = this;
    this.slot.save({ text: text.length > LONGEST_STORED ? '' : text, choices, title });
  }

  name(title: string): void {
    this.title = title;
    this.choose(this.choices);
  }

  /** A list that another tab has pasted since stays in the storage. */
  clear(): void {
    if (this.text && !this.slot.loadIfChanged()) this.slot.save({ text: '', choices: {} });
    this.text = '';
    this.title = undefined;
    this.choices = {};
  }
}

/** An edit leaves the first line or the last as it was, unless there is only one. */
function isEditOf(before: string, after: string): boolean {
  const [first = '', ...rest] = before.trim().split('\n');
  return after.includes(first) || after.includes(rest.pop() ?? '');
}
