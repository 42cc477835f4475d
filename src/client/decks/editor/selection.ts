import { unique } from '../../../core/list.ts';
import { canBePlayed } from '../../../decks/dealer.ts';
import { joinIds } from '../../../decks/joined.ts';
import { clip, MAX_TITLE_LENGTH } from '../../../formats/decks/limits.ts';
import { button } from '../../shell/button.ts';
import { choice, type Form, text } from '../../shell/form.ts';
import type { Button, ShellIntent } from '../../shell/page.ts';
import { type ListIntent, usesOf } from '../deck-list.ts';
import type { EditorContext } from './context.ts';

export type SelectionIntent =
  | { readonly type: 'select'; readonly ids: readonly string[] }
  | { readonly type: 'clearSelection' | 'moveSelection' };

export interface SelectionBar {
  readonly summary: string;
  readonly buttons: readonly Button<SelectionIntent | ListIntent | ShellIntent>[];
  readonly clear: Button<SelectionIntent>;
}

/** The decks that are ticked in the list, to be used together or moved to a folder. */
export class Selection {
  private readonly ticked = new Set<string>();

  constructor(private readonly context: EditorContext) {}

  /** In the order of the list. A deck that has been deleted is no longer among them. */
  get ids(): string[] {
    return this.context.keptDecks.all.map(({ id }) => id).filter((id) => this.ticked.has(id));
  }

  toggle(ids: readonly string[]): void {
    const isTicked = ids.every((id) => this.ticked.has(id));
    for (const id of ids) this.ticked[isTicked ? 'delete' : 'add'](id);
  }

  clear(): void {
    this.ticked.clear();
  }

  bar(): SelectionBar | null {
    const { app, keptDecks } = this.context;
    const { decks, deckEditor: texts } = app.texts;
    const { ids } = this;
    const id = joinIds(ids);
    const deck = keptDecks.dealer.deckWith(id);
    if (!deck) return null;
    const label = ids.length > 1 ? texts.playTogether : decks.play;
    const play = button(label, { type: 'playDeck', id }, { look: 'primary' });
    return {
      summary: `${texts.selected(ids.length)} · ${decks.pairs(deck.pairs.length)}`,
      buttons: [
        ...(canBePlayed(deck) ? [play, ...usesOf(id, true, decks)] : []),
        button(texts.moveToFolder, { type: 'moveSelection' }),
      ],
      clear: button(texts.clearSelection, { type: 'clearSelection' }, { icon: 'close' }),
    };
  }

  /** A folder is only a name that its decks share, so moving them all renames it. */
  folderForm(): Form {
    const { app, keptDecks } = this.context;
    const texts = app.texts.deckEditor;
    const folders = unique(['', ...keptDecks.all.map(({ deck }) => deck.folder ?? '')]);
    let folder = keptDecks.find(this.ids[0] ?? '')?.deck.folder ?? '';
    const choose = (name: string): void => {
      folder = name;
    };
    const nameOf = (name: string): string => name || texts.noFolder;
    return {
      submitLabel: texts.move,
      rows: () => {
        const value = folders.includes(folder.trim()) ? folder.trim() : '';
        const known = choice('list', {
          label: texts.knownFolders,
          values: folders,
          value,
          nameOf,
          choose,
        });
        return [
          [text(app.texts.decks.folder, folder, choose)],
          ...(folders.length > 1 ? [[known]] : []),
        ];
      },
      submit: () => {
        for (const id of this.ids)
          keptDecks.change(id, { folder: clip(folder.trim(), MAX_TITLE_LENGTH) || undefined });
        this.clear();
        return null;
      },
    };
  }
}
