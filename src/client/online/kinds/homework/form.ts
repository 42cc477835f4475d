import * as v from 'valibot';
import { at } from '../../../../core/list.ts';
import { endOfDay } from '../../../../core/local-time.ts';
import { err, ok } from '../../../../core/result.ts';
import { wholeNumber } from '../../../../core/typed-text.ts';
import {
  builtInIdOf,
  type Deck,
  PRACTICE_MODES,
  type PracticeMode,
} from '../../../../formats/decks/deck.ts';
import { isTwin, type Word, withoutAnswers, wordsOf } from '../../../../practice/words.ts';
import { filesOfFaces } from '../../../../rooms/card-setup.ts';
import { ROOM_BYTES } from '../../../../rooms/create-request.ts';
import { MAX_WORDS } from '../../../../rooms/kinds/homework/kind.ts';
import { askedControls } from '../../../decks/kept/asked.ts';
import { builtInDecks } from '../../../decks/kept/built-in.ts';
import { describeWord } from '../../../quiz/faces.ts';
import { type Control, choice, number } from '../../../shell/form.ts';
import { notice } from '../../../shell/notices.ts';
import type { CardDevice, RoomDecks } from '../../cards/device.ts';
import { faceInRoom, readFiles } from '../../cards/upload.ts';
import type { FormContext, KindForm } from '../../kind.ts';
import { Remembered } from '../../remembered.ts';
import { troubleNotice } from '../../troubles.ts';
import { deadlineControl } from './deadline.ts';

const USUAL_DAYS = 7;
/** Of a deck with more words than twice this, the form starts with so many. */
const USUAL_WORDS = 15;

const ANSWERS = { mode: v.picklist(PRACTICE_MODES) };

export async function homeworkForm(context: FormContext, device: CardDevice): Promise<KindForm> {
  return new HomeworkForm(context, await device.openDecks(context.app).catch(() => null));
}

class HomeworkForm implements KindForm {
  private readonly decks: readonly Deck[];
  private listed: Deck;
  /** The listed deck, with the side that this homework asks for. */
  private deck: Deck;
  private words: readonly Word[] = [];
  private span = { from: '', to: '' };
  private dueAt: number;
  private readonly kept: Remembered<typeof ANSWERS>;

  constructor(
    private readonly context: FormContext,
    private readonly own: RoomDecks | null,
  ) {
    const ids = own?.dealer.beginnings(context.deck).map(({ id }) => id) ?? [];
    const builtIn = builtInDecks(context.app).map(({ deck }) => deck);
    this.decks = [...ids.flatMap((id) => own?.dealer.deckWith(id) ?? []), ...builtIn];
    this.listed = at(this.decks, Math.max(0, ids.indexOf(context.deck ?? '')));
    this.deck = this.listed;
    this.dueAt = endOfDay(context.app.host.date(), USUAL_DAYS);
    this.kept = new Remembered(context, 'homework', ANSWERS);
    this.chooseDeck(this.listed);
  }

  rows(): Control[][] {
    const { app } = this.context;
    const { homework: texts, practice, decks } = app.texts;
    const deck = choice('list', {
      label: texts.deck,
      values: this.decks,
      value: this.listed,
      nameOf: ({ title }) => title || decks.untitled,
      choose: (each) => this.chooseDeck(each),
    });
    const span = (['from', 'to'] as const).map((end) =>
      number(texts[end], this.span[end], (typed) => {
        this.span[end] = typed;
      }),
    );
    const mode = choice('chips', {
      label: texts.task,
      values: PRACTICE_MODES,
      value: this.mode,
      nameOf: (each) => practice.modes[each],
      choose: (each) => this.kept.change({ mode: each }),
    });
    const asked = askedControls(this.deck, decks, (asks) => {
      this.deck = { ...this.deck, asks };
      this.words = wordsOf(this.deck);
    });
    const deadline = deadlineControl(app, this.dueAt, (dueAt) => {
      this.dueAt = dueAt;
    });
    return [[deck], span, [mode], asked, [deadline]].filter((row) => row.length > 0);
  }

  note(): string {
    const words = this.chosenWords();
    const ends = [words[0], words[words.length - 1]].map((word) =>
      word ? describeWord(word) : '',
    );
    const texts = this.context.app.texts.homework;
    const isHeard = (word: Word): boolean =>
      this.mode === 'listen' || (this.mode === 'type' && isTwin(word));
    const isSilent = words.some(
      (word) => isHeard(word) && !word.answer.language && !word.answer.sound,
    );
    return words.length > 0
      ? `${texts.chosen(words.length, ends)} ${isSilent ? texts.silent : ''}`.trim()
      : '';
  }

  async read(): ReturnType<KindForm['read']> {
    const { deck, mode, dueAt, own } = this;
    const chosen = this.chosenWords();
    if (chosen.length === 0) return err(notice('homework', 'badSpan', this.words.length));
    if (chosen.length > MAX_WORDS) return err(notice('homework', 'tooManyWords', MAX_WORDS));
    const faces = chosen.flatMap(({ prompt, answer }) => [prompt, answer]);
    const files = await readFiles(filesOfFaces(faces), own ?? {}, ROOM_BYTES.allFiles);
    if (!files.ok) return err(troubleNotice(files.error));
    const words = chosen.map((word) => ({
      ...word,
      builtIn: builtInIdOf(word.prompt.picture) && word.prompt.picture,
      prompt: faceInRoom(word.prompt),
      answer: faceInRoom(word.answer),
    }));
    return ok({
      setup: { game: 'homework', title: withoutAnswers(deck.title, words), mode, words, dueAt },
      files: files.value,
    });
  }

  private get mode(): PracticeMode {
    return this.kept.answers.mode ?? 'type';
  }

  private chooseDeck(deck: Deck): void {
    this.listed = deck;
    this.deck = deck;
    this.words = wordsOf(deck);
    const { length } = this.words;
    this.span = { from: '1', to: `${length > 2 * USUAL_WORDS ? USUAL_WORDS : length}` };
  }

  /** There are none if the span is no span of this deck. */
  private chosenWords(): readonly Word[] {
    const [from, to] = [wholeNumber(this.span.from), wholeNumber(this.span.to)];
    return from >= 1 && to <= this.words.length ? this.words.slice(from - 1, to) : [];
  }
}
