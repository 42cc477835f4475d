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
  readonly race: Button | null;
  readonly play: Button<ListIntent>;
  /**
   * It is set on a deck that has just been deleted, and is then the only button to show. The entry
   * keeps its place and size, so that no other deck's Delete moves under the finger.
   */
  readonly undo: Button<ListIntent> | null;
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
  readonly decks: readonly DeckEntry[];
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
    decks: decks.map((kept) => {
      const entry = entryOf(kept, abilities, texts);
      if (!removed.includes(kept)) return entry;
      const undo = button(texts.undo, { type: 'restoreDeck', id: kept.id });
      return { ...entry, summary: texts.removed(BIN_DAYS), undo };
    }),
  };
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
  const race = link(texts.race, { page: 'online', game: 'race', deck: id });
  return {
    id,
    title: deck.title || texts.untitled,
    summary,
    remove: button(texts.remove, { type: 'removeDeck', id }, { icon: 'remove' }),
    edit: canEdit ? button(texts.edit, { type: 'editDeck', id }, { icon: 'edit' }) : null,
    share: button(texts.share, card ? { type: 'share', card } : { type: 'shareDeck', id }, {
      icon: 'share',
    }),
    race: canEdit && canBePlayed(deck) ? race : null,
    play: button(texts.play, { type: 'playDeck', id }, { look: 'primary' }),
    undo: null,
  };
}
