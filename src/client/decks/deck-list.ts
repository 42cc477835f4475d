import { unique } from '../../core/list.ts';
import { canBePlayed, type KeptDeck } from '../../decks/dealer.ts';
import { completed } from '../../decks/sides.ts';
import type { Texts } from '../../locales/texts.ts';
import { button, link } from '../shell/button.ts';
import { BIN_DAYS } from '../shell/item.ts';
import type { Button, ShellIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { KeptDecks } from './kept/kept-decks.ts';
import type { Preview, PreviewScreen } from './preview.ts';
import { type TextField, textField } from './text-field.ts';

const SAMPLE_WORDS = 6;

export type ListIntent =
  | { readonly type: 'paste'; readonly value: string }
  | {
      readonly type: 'playDeck' | 'editDeck' | 'shareDeck' | 'removeDeck' | 'restoreDeck';
      readonly id: string;
    };

export interface DeckEntry {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly remove: Button<ListIntent>;
  readonly edit: Button<ListIntent> | null;
  readonly share: Button<ListIntent | ShellIntent>;
  /** Practice, and the ways to use it with a class. */
  readonly uses: readonly Button[];
  readonly play: Button<ListIntent>;
  /**
   * It is set on a deck that has just been deleted, and is then the only button to show. The entry
   * keeps its place and size, so that no other deck's Delete moves under the finger.
   */
  readonly undo: Button<ListIntent> | null;
}

export interface Folder {
  readonly name: string;
  readonly summary: string;
  readonly decks: readonly DeckEntry[];
}

/** The field for a new word list, and the decks that are kept. */
export interface DeckList {
  readonly paste: TextField<ListIntent>;
  /** It changes when the field is cleared, for a front end that cannot set the field's text. */
  readonly pasteNumber: number;
  /** The text that such a front end makes the field with. */
  readonly pasteStart: string;
  readonly preview: PreviewScreen | null;
  readonly privacy: string;
  /** The decks that are in no folder. */
  readonly decks: readonly DeckEntry[];
  /** The folder with the newest deck comes first. */
  readonly folders: readonly Folder[];
  readonly library: Button;
}

interface Abilities {
  readonly canEdit: boolean;
  /** See `MemoryDevice`. The route has no `play` if the deck is too long for a share card. */
  readonly routeToDeck: ((id: string) => Route) | undefined;
}

export function deckList(
  keptDecks: KeptDecks,
  removedIds: ReadonlySet<string>,
  preview: Preview,
  abilities: Abilities,
  texts: Texts['decks'],
): DeckList {
  const removed = Array.from(removedIds).flatMap((id) => keptDecks.findInBin(id) ?? []);
  const decks = [...keptDecks.all, ...removed].sort((one, other) => other.number - one.number);
  const entriesIn = (folder: string): DeckEntry[] =>
    decks
      .filter(({ deck }) => (deck.folder ?? '') === folder)
      .map((kept) => {
        const entry = entryOf(kept, abilities, texts);
        if (!removed.includes(kept)) return entry;
        const undo = button(texts.undo, { type: 'restoreDeck', id: kept.id });
        return { ...entry, summary: texts.removed(BIN_DAYS), undo };
      });
  return {
    paste: textField(
      texts.paste,
      preview.pasted,
      { type: 'paste' },
      { placeholder: texts.example },
    ),
    pasteNumber: preview.clearings,
    pasteStart: preview.pastedAtStart,
    preview: preview.screen(abilities.canEdit),
    privacy: texts.privacy,
    library: link(texts.library, { page: 'library' }, { look: 'link' }),
    decks: entriesIn(''),
    folders: unique(decks.flatMap(({ deck }) => deck.folder || [])).map((name) => {
      const entries = entriesIn(name);
      return { name, summary: texts.decks(entries.length), decks: entries };
    }),
  };
}

/** The ways to use a deck with a class are offered only where there is an editor. */
export function usesOf(id: string, canEdit: boolean, texts: Texts['decks']): Button[] {
  const withClass = [
    link(texts.whiteboard, { page: 'whiteboard', query: { deck: id } }),
    link(texts.race, { page: 'online', game: 'race', deck: id }),
    link(texts.homework, { page: 'online', game: 'homework', deck: id }),
  ];
  return [
    link(texts.practise, { page: 'practice', query: { deck: id } }),
    ...(canEdit ? withClass : []),
  ];
}

function entryOf(
  { id, deck }: KeptDeck,
  { canEdit, routeToDeck }: Abilities,
  texts: Texts['decks'],
): DeckEntry {
  const { pairs } = completed(deck);
  const words = pairs.slice(0, SAMPLE_WORDS).map(({ a }) => a.text ?? a.name);
  const summary = [texts.pairs(pairs.length), ...words].filter(Boolean).join(' · ');
  const route = routeToDeck?.(id);
  const card = route && 'play' in route && { title: deck.title || summary, route };
  return {
    id,
    title: deck.title || texts.untitled,
    summary,
    remove: button(texts.remove, { type: 'removeDeck', id }, { icon: 'remove' }),
    edit: canEdit ? button(texts.edit, { type: 'editDeck', id }, { icon: 'edit' }) : null,
    share: button(texts.share, card ? { type: 'share', card } : { type: 'shareDeck', id }, {
      icon: 'share',
    }),
    uses: canBePlayed(deck) ? usesOf(id, canEdit, texts) : [],
    play: button(texts.play, { type: 'playDeck', id }, { look: 'primary' }),
    undo: null,
  };
}
