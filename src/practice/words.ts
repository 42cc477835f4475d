import * as v from 'valibot';
import { unique } from '../core/list.ts';
import { DeckPartSchema } from '../decks/deck-part.ts';
import { formsOf } from '../decks/forms.ts';
import { idOf } from '../decks/pair-id.ts';
import { askedSide, completed, faceOf, lookOf } from '../decks/sides.ts';
import { type Deck, otherSide } from '../formats/decks/deck.ts';

const FaceSchema = DeckPartSchema.entries.faces.item;

/** No word keeps more of its other right answers than this. */
const MAX_OTHERS = 10;

/** A pair as practice asks it. */
export const WordSchema = v.object({
  id: v.string(),
  prompt: FaceSchema,
  answer: FaceSchema,
  note: v.optional(v.string()),
  /** The texts of the deck's other answers to the same prompt, which are right too. */
  others: v.optional(v.array(v.string())),
  /** In a room, which has it as a file, the built-in picture that the prompt had. */
  builtIn: v.optional(v.string()),
});

export type Word = Readonly<v.InferOutput<typeof WordSchema>>;

/** Each of a deck's pairs once, in the deck's order. */
export function wordsOf(deck: Deck): Word[] {
  const asked = askedSide(deck);
  const words = new Map<string, Word>();
  const answers = new Map<string, string[]>();
  for (const pair of completed(deck).pairs) {
    const side = !pair[asked].text && pair[otherSide(asked)].text ? otherSide(asked) : asked;
    const answer = faceOf(pair[side], deck.styles[side]);
    const prompt = faceOf(pair[otherSide(side)], deck.styles[otherSide(side)]);
    const id = idOf(pair);
    words.set(id, { id, prompt, answer, ...(pair.note && { note: pair.note }) });
    for (const meaning of meaningsOf(prompt)) {
      const texts = answers.get(meaning) ?? [];
      if (answer.text && texts.length <= MAX_OTHERS) answers.set(meaning, [...texts, answer.text]);
    }
  }
  return Array.from(words.values(), (word) => {
    const all = meaningsOf(word.prompt).flatMap((meaning) => answers.get(meaning) ?? []);
    const others = unique(all)
      .filter((text) => text !== word.answer.text)
      .slice(0, MAX_OTHERS);
    return others.length > 0 ? { ...word, others } : word;
  });
}

/** A remark in brackets may be just what tells two prompts apart, so such a prompt is taken whole. */
function meaningsOf(prompt: Word['prompt']): string[] {
  const { text = '' } = prompt;
  const isList = !/[(（[]/.test(text) && /[;；、,，/]/.test(text);
  const texts = isList ? formsOf(text, prompt.language).map(({ word }) => word) : [];
  return unique([meaningOf(prompt), ...texts.map((each) => meaningOf({ text: each }))]);
}

/** Whether a pupil could rightly take either word for the other. */
export function clash(one: Word, other: Word): boolean {
  const answers = (word: Word, { answer }: Word): boolean =>
    meaningOf(word.answer) === meaningOf(answer) || (word.others ?? []).includes(answer.text ?? '');
  return (
    meaningOf(one.prompt) === meaningOf(other.prompt) || answers(one, other) || answers(other, one)
  );
}

/** Whether a word is its own prompt, as in a spelling list. */
export function isTwin({ prompt, answer }: Word): boolean {
  return meaningOf(prompt) === meaningOf(answer);
}

/** Gives a title, or nothing if it lists these words' answers. */
export function withoutAnswers(title: string, words: readonly Word[]): string {
  const listed = title.replace(/…$/, '').split(', ');
  return listed.length > 1 && words.some(({ answer }) => listed.includes(answer.text ?? ''))
    ? ''
    : title;
}

/** A deck of these words, whose faces keep their own languages. */
export function deckOfWords(words: readonly Word[]): Deck {
  const pairs = words.map(({ answer, prompt, note }) => ({ a: answer, b: prompt, note }));
  return { title: '', pairs, styles: { a: {}, b: {} }, credits: [] };
}

/** Two faces with the same text mean the same, even if only one has a picture. */
function meaningOf(face: Word['prompt']): string {
  return lookOf(face.text?.trim() ? { text: face.text } : face);
}
