import { at } from '../../core/list.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import type { Texts } from '../../locales/texts.ts';
import type { Verdict } from '../../practice/judge.ts';
import { MAX_REPLY_LENGTH, type Mark, type QuizView } from '../../practice/quiz.ts';
import { isTwin } from '../../practice/words.ts';
import type { DeckArt, Face } from '../memory/faces.ts';
import type { CardsScreen, MemoryIntent } from '../memory/screen.ts';
import { button } from '../shell/button.ts';
import type { AnswerIntent, Button } from '../shell/page.ts';
import { describeWord, drawnFace, nameOfFace } from './faces.ts';

export type Column = 'prompts' | 'options';

export type QuizIntent =
  | AnswerIntent
  | MemoryIntent
  | { readonly type: 'submit' | 'giveUp' | 'next' | 'hear' | 'reveal' | 'playGame' }
  | { readonly type: 'pick'; readonly column: Column; readonly place: number };

/** A face that can be picked. */
export interface Tile extends Button<QuizIntent> {
  readonly face: Face;
  readonly isMatched: boolean;
}

export interface Question {
  /** It changes with each new question, and not while a board is being matched. */
  readonly key: number;
  readonly progress: { readonly done: number; readonly total: number; readonly label: string };
  readonly instruction: string;
  readonly prompt: Face | null;
  /** These stand with the prompt, or in its place. */
  readonly sounds: readonly Button<QuizIntent>[];
  /** A board has two columns, and a choice one. */
  readonly columns: readonly (readonly Tile[])[];
  readonly entry: {
    readonly label: string;
    readonly typed: string;
    readonly language: string;
    readonly maxLength: number;
    readonly intent: AnswerIntent;
    /** What Enter does. */
    readonly submit: Button<QuizIntent>;
  } | null;
  /** It is about the last reply, which may have been to the question before. */
  readonly feedback: {
    readonly verdict: Verdict | 'waiting';
    readonly text: string;
    readonly answer: Face | null;
    readonly note: string;
  } | null;
  readonly buttons: readonly Button<QuizIntent>[];
}

export interface QuizResult<Intent> {
  readonly title: string;
  readonly score: string;
  readonly buttons: readonly Button<Intent | QuizIntent>[];
  readonly groups: readonly {
    readonly heading: string;
    readonly pairs: readonly { readonly faces: readonly Face[]; readonly note: string }[];
  }[];
}

/** It has one of a question, the result, and the game that follows. */
export interface QuizScreen<Intent> {
  readonly art: DeckArt;
  readonly question: Question | null;
  readonly result: QuizResult<Intent> | null;
  readonly game: CardsScreen<Intent | QuizIntent> | null;
}

/** A controller's state, before it is put into words. */
export interface Scene {
  readonly view: QuizView;
  /** The reply that this screen saw judged last. */
  readonly last: Mark | null;
  /** A miss stays on screen with its right answer until the pupil goes on. */
  readonly isReviewing: boolean;
  readonly picked: { readonly column: Column; readonly place: number } | null;
  readonly typed: string;
  /** Whether a word that is to be heard has been asked for in writing. */
  readonly isRevealed: boolean;
  /** Whether a reply has been on its way for long enough to say so. */
  readonly isWaiting: boolean;
  canSay(face: OwnFace): boolean;
  nameOfLanguage(tag: string): string;
}

export function questionOf(scene: Scene, texts: Texts['practice']): Question | null {
  const { view, last, isReviewing } = scene;
  const { question, done, total } = view;
  const common = {
    key:
      question?.kind === 'match'
        ? done - question.prompts.filter(({ isMatched }) => isMatched).length
        : view.step,
    progress: { done, total, label: texts.progress(done, total) },
    feedback: scene.isWaiting
      ? ({ verdict: 'waiting', text: texts.waiting, answer: null, note: '' } as const)
      : last && feedbackOf(last, texts),
  };
  const hear = button(texts.hear, { type: 'hear' }, { icon: 'sound' });
  if (last && isReviewing) {
    return {
      ...common,
      instruction: '',
      prompt: isTwin(last.word) ? null : drawnFace(last.word.prompt),
      sounds: scene.canSay(last.word.answer) ? [hear] : [],
      columns: [],
      entry: last.kind === 'type' ? entryOf(scene, last.word.answer.language ?? '', texts) : null,
      buttons: [button(texts.next, { type: 'next' }, { look: 'primary' })],
    };
  }
  if (!question) return null;
  const { kind, isHeard, language } = question;
  const tiles = (column: Column): Tile[] =>
    question[column].map(({ face, isMatched }, place) => ({
      ...button(
        nameOfFace(face) || texts.unnamed(place + 1),
        { type: 'pick', column, place },
        { enabled: !isMatched },
      ),
      ...(kind === 'match' && {
        pressed: scene.picked?.column === column && scene.picked.place === place,
      }),
      face: drawnFace(face),
      isMatched,
    }));
  if (kind === 'match') {
    const columns = [tiles('prompts'), tiles('options')];
    return {
      ...common,
      instruction: texts.instructions.match,
      prompt: null,
      sounds: [],
      columns,
      entry: null,
      buttons: [],
    };
  }
  const { face } = at(question.prompts, 0);
  const isAudible = scene.canSay(face) && (isHeard || !face.text);
  const isHidden = isHeard && isAudible && !scene.isRevealed;
  // Showing a dictated word would answer it.
  const reveal =
    isHidden && kind === 'choose'
      ? [button(texts.reveal, { type: 'reveal' }, { look: 'link' })]
      : [];
  const entry = kind === 'type' ? entryOf(scene, language, texts) : null;
  const task = isHeard ? (`${kind}Heard` as const) : kind;
  const whySilent = face.language ? texts.noVoice : texts.noLanguage;
  const giveUp = button(texts.giveUp, { type: 'giveUp' });
  return {
    ...common,
    instruction:
      isHeard && !isAudible ? `${whySilent} ${texts.instead[kind]}` : texts.instructions[task],
    prompt: isHidden ? null : drawnFace(face),
    sounds: isAudible ? [hear, ...reveal] : [],
    columns: entry ? [] : [tiles('options')],
    entry,
    buttons: entry ? [giveUp, entry.submit] : [giveUp],
  };
}

function entryOf(
  scene: Scene,
  language: string,
  texts: Texts['practice'],
): NonNullable<Question['entry']> {
  return {
    label: texts.yourAnswer(language && scene.nameOfLanguage(language)),
    typed: scene.typed,
    language,
    maxLength: MAX_REPLY_LENGTH,
    intent: { type: 'answer', field: 'typed', value: '' },
    submit: button(texts.check, { type: 'submit' }, { look: 'primary' }),
  };
}

/** A wrong match gives nothing away, because its word is still on the board. */
function feedbackOf(
  { verdict, kind, given, word }: Mark,
  texts: Texts['practice'],
): Question['feedback'] {
  const plain = { verdict, answer: null, note: '' };
  if (verdict === 'right')
    return { ...plain, text: `✓ ${describeWord(word) || texts.verdicts.right}` };
  if (kind === 'match') return { ...plain, text: `✗ ${texts.noMatch}` };
  const text = given === '' ? texts.itIs : texts.verdicts[verdict];
  return { verdict, text, answer: drawnFace(word.answer), note: word.note ?? '' };
}

export function resultOf<Intent>(
  { score, marks }: NonNullable<QuizView['result']>,
  buttons: QuizResult<Intent>['buttons'],
  { practice: texts, memory }: Texts,
): QuizResult<Intent> {
  const listed = (isRight: boolean) =>
    marks
      .filter(({ verdict }) => (verdict === 'right') === isRight)
      .map(({ word, kind, verdict, given }) => ({
        faces: (isTwin(word) ? [word.answer] : [word.answer, word.prompt]).map(drawnFace),
        note:
          kind === 'type' && verdict !== 'right' && given
            ? texts.youTyped(given)
            : (word.note ?? ''),
      }));
  const known = listed(true);
  return {
    title: texts.knew(known.length, marks.length),
    score: memory.score(score),
    buttons,
    groups: [
      { heading: texts.toLearn, pairs: listed(false) },
      { heading: texts.known, pairs: known },
    ].filter(({ pairs }) => pairs.length > 0),
  };
}
