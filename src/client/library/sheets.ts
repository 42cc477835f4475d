import { clip, MAX_TITLE_LENGTH } from '../../formats/decks/limits.ts';
import { parseDeck } from '../../formats/decks/schema.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { Sheet } from '../shell/sheet.ts';
import type { CatalogueEntry } from './catalogue.ts';
import type { LibrarySheet } from './screen.ts';

export function renameSheet(app: App, { item, title }: CatalogueEntry): Sheet<LibrarySheet> {
  const texts = app.texts.library;
  let typed = title;
  return {
    title: texts.rename,
    content: () => ({
      question: '',
      name: {
        ...{ kind: 'text', label: texts.name, typed, maxLength: MAX_TITLE_LENGTH },
        intent: { type: 'answer', field: 'name', value: '' },
      },
      ...buttonsOf(app, texts.save),
    }),
    answer({ value }) {
      typed = value;
    },
    submit() {
      if (typed !== title) rename(app, item.id, clip(typed.trim(), MAX_TITLE_LENGTH));
      return true;
    },
  };
}

/** A deck's name is its title. Another tab may have changed the item since the sheet opened. */
function rename({ collection }: App, id: string, name: string): void {
  const item = collection.get(id);
  if (!item) return;
  const { kind, deletedAt } = item;
  const deck = kind === 'deck' && parseDeck(item.data);
  if (deck) collection.save({ id, kind, deletedAt, data: { ...deck, title: name } });
  else collection.save({ id, kind, name });
}

/** Asks before these entries of the bin are deleted for good. */
export function eraseSheet(app: App, entries: readonly CatalogueEntry[]): Sheet<LibrarySheet> {
  const { collection, texts } = app;
  const { erase, askOne, askMany } = texts.library;
  const [first] = entries;
  const question = first && entries.length === 1 ? askOne(first.title) : askMany(entries.length);
  return {
    title: erase,
    content: () => ({ question, name: null, ...buttonsOf(app, erase) }),
    submit() {
      // Another tab may have taken some of them out of the bin since the sheet opened.
      const ids = entries.map(({ item }) => item.id);
      const binned = ids.filter((id) => collection.get(id)?.deletedAt !== null);
      void collection.store().then((store) => store.erase(binned));
      return true;
    },
  };
}

function buttonsOf({ texts }: App, label: string): Pick<LibrarySheet, 'submit' | 'cancel'> {
  return {
    submit: button(label, { type: 'submit' }, { look: 'primary' }),
    cancel: button(texts.library.cancel, { type: 'closeSheet' }),
  };
}
