import { unique } from '../../../core/list.ts';
import { DECK_LANGUAGES } from '../../../decks/picture-names.ts';
import { type DeckPair, isBlank, type SideName } from '../../../formats/decks/deck.ts';
import { MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from '../../../formats/decks/limits.ts';
import type { Texts } from '../../../locales/texts.ts';
import { button, link } from '../../shell/button.ts';
import { type Control, choice } from '../../shell/form.ts';
import type { Button, PageScreen } from '../../shell/page.ts';
import type { Field } from '../../shell/sheet.ts';
import type { ListIntent } from '../deck-list.ts';
import { type TextField, textField } from '../text-field.ts';
import type { EditorContext } from './context.ts';
import { type FilePicker, filePicker } from './device.ts';
import type { Draft } from './draft.ts';
import { type DraftIntent, type OpenDeck, PAGE_SIZE, type SideIntent } from './open-deck.ts';

const USUAL_BACK = '#c23b22';

export interface SideCell {
  readonly text: TextField<DraftIntent>;
  readonly media: Button<SideIntent>;
  /** The name of one of the device's files. */
  readonly picture: string | null;
  readonly hasSound: boolean;
}

export interface PairRow {
  readonly place: number;
  /** How many pairs the deck has. It changes when another pair moves into this place. */
  readonly total: number;
  readonly sides: readonly SideCell[];
  readonly note: TextField<DraftIntent>;
  readonly swap: Button<DraftIntent>;
  readonly remove: Button<DraftIntent>;
}

/** The voice and the back that all first cards, or all second ones, have. */
export interface StyleFields {
  readonly heading: string;
  readonly voice: Field;
  readonly back: TextField<DraftIntent>;
}

export interface DraftScreen {
  readonly id: string;
  readonly title: TextField<DraftIntent>;
  readonly styles: readonly StyleFields[];
  readonly tools: readonly Button<{ readonly type: 'addPictures' | 'recordWords' }>[];
  readonly progress: {
    readonly text: string;
    readonly done: number;
    readonly total: number;
  } | null;
  readonly pager: {
    readonly text: string;
    readonly earlier: Button<DraftIntent>;
    readonly later: Button<DraftIntent>;
  } | null;
  readonly pairs: readonly PairRow[];
  readonly addPair: Button<DraftIntent>;
  readonly addPhotos: FilePicker<'addFiles'>;
  readonly swapAll: Button<DraftIntent>;
  readonly credits: string;
}

/** The open deck, with the bar above it. */
export interface DraftContent
  extends Pick<PageScreen<DraftIntent | ListIntent>, 'title' | 'back' | 'buttons'> {
  readonly draft: DraftScreen;
}

export function draftContent(open: OpenDeck, context: EditorContext): DraftContent {
  const { id, draft } = open;
  const { decks: texts, deckEditor } = context.app.texts;
  return {
    title: deckEditor.editor,
    back: link(texts.title, { page: 'decks' }, { icon: 'back' }),
    buttons: [
      button(texts.undo, { type: 'undo' }, { icon: 'undo', enabled: draft.canUndo }),
      button(texts.share, { type: 'shareDeck', id }, { icon: 'share' }),
      button(texts.play, { type: 'playDeck', id }, { look: 'primary' }),
    ],
    draft: draftScreen(open, context),
  };
}

export function voiceControl(
  draft: Draft,
  side: SideName,
  { app, device }: EditorContext,
): Control {
  const texts = app.texts.deckEditor;
  const { language = '' } = draft.deck.styles[side];
  return choice('list', {
    label: texts.voice,
    id: `voice ${side}`,
    values: unique(['', ...DECK_LANGUAGES, language]),
    value: language,
    nameOf(tag) {
      if (!tag) return texts.silent;
      const name = DECK_LANGUAGES.includes(tag) ? device.nameOfLanguage(tag) : tag;
      return tag !== language || device.hasVoice(tag) ? name : texts.noVoice(name);
    },
    choose: (tag) => draft.setStyle(side, { language: tag || undefined }),
  });
}

export function labelOfSide(place: number, side: SideName, { decks, deckEditor }: Texts): string {
  return deckEditor.side(place + 1, decks.sides[side]);
}

function draftScreen(
  { id, draft, first, progress }: OpenDeck,
  context: EditorContext,
): DraftScreen {
  const { decks, deckEditor: texts } = context.app.texts;
  const { title, styles, pairs, credits } = draft.deck;
  const shown = pairs.slice(first, first + PAGE_SIZE);
  const turnTo = (label: string, place: number, icon: 'back' | 'next'): Button<DraftIntent> =>
    button(label, { type: 'showPair', place }, { icon, enabled: place in pairs });
  const pager = {
    text: texts.shown(first + 1, first + shown.length, pairs.length),
    earlier: turnTo(texts.earlier, first - PAGE_SIZE, 'back'),
    later: turnTo(texts.later, first + PAGE_SIZE, 'next'),
  };
  return {
    id,
    title: textField(decks.deckTitle, title, { type: 'setTitle' }, { maxLength: MAX_TITLE_LENGTH }),
    styles: (['a', 'b'] as const).map((side) => ({
      heading: decks.sides[side],
      voice: voiceControl(draft, side, context).field,
      back: textField(texts.back, styles[side].back ?? USUAL_BACK, { type: 'setBack', side }),
    })),
    tools: [
      button(decks.addPictures, { type: 'addPictures' }, { icon: 'picture' }),
      button(texts.recordWords, { type: 'recordWords' }, { icon: 'microphone' }),
    ],
    progress: progress && { ...progress, text: texts.adding(progress.done + 1, progress.total) },
    pager: pairs.length > PAGE_SIZE ? pager : null,
    pairs: shown.map((pair, row) => pairRow(pair, first + row, pairs.length, context.app.texts)),
    addPair: button(texts.addPair, { type: 'addPair' }, { icon: 'add' }),
    addPhotos: filePicker(texts.addPhotos, 'addFiles', 'photos'),
    swapAll: button(texts.swapAll, { type: 'swapAll' }, { icon: 'swap' }),
    credits: credits.length > 0 ? `${texts.credits}: ${credits.join('; ')}` : '',
  };
}

function pairRow(pair: DeckPair, place: number, total: number, allTexts: Texts): PairRow {
  const texts = allTexts.deckEditor;
  const cell = (side: SideName, other: SideName): SideCell => {
    const { text = '', name = '', picture = null, sound } = pair[side];
    const label = labelOfSide(place, side, allTexts);
    const placeholder = isBlank(pair[side]) && !isBlank(pair[other]) ? texts.same : name;
    const details = { placeholder, maxLength: MAX_TEXT_LENGTH };
    return {
      text: textField(label, text, { type: 'setText', place, side }, details),
      media: button(texts.media(label), { type: 'openSide', place, side }),
      picture,
      hasSound: Boolean(sound),
    };
  };
  return {
    place,
    total,
    sides: [cell('a', 'b'), cell('b', 'a')],
    note: textField(
      texts.note(place + 1),
      pair.note ?? '',
      { type: 'setNote', place },
      { placeholder: texts.noteHint, maxLength: MAX_TEXT_LENGTH },
    ),
    swap: button(texts.swap(place + 1), { type: 'swapPair', place }, { icon: 'swap' }),
    remove: button(texts.removePair(place + 1), { type: 'removePair', place }, { icon: 'remove' }),
  };
}
