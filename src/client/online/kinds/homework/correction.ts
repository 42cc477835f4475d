import { at, range } from '../../../../core/list.ts';
import { clip, MAX_TEXT_LENGTH } from '../../../../formats/decks/limits.ts';
import type { Texts } from '../../../../locales/texts.ts';
import { isTwin, type Word } from '../../../../practice/words.ts';
import type { Action } from '../../../../rooms/protocol.ts';
import { describeWord } from '../../../quiz/faces.ts';
import { type Control, choice, text } from '../../../shell/form.ts';

type Part = 'answer' | 'prompt';

/** The fields in which a teacher mends one word of a homework that has been set. */
export class Correction {
  private place: number | null = null;
  private typed = { answer: '', prompt: '' };

  controls(words: readonly Word[], texts: Texts['homework']): Control[] {
    const word = choice('list', {
      label: texts.correct,
      values: [null, ...range(words.length)],
      value: this.place,
      nameOf: (place) =>
        place === null ? texts.chooseWord : `${place + 1} · ${describeWord(at(words, place))}`,
      choose: (place) => {
        const { answer, prompt } = words[place ?? -1] ?? {};
        this.place = place;
        this.typed = { answer: answer?.text ?? '', prompt: prompt?.text ?? '' };
      },
    });
    const field = (part: Part): Control =>
      text(texts.parts[part], this.typed[part], (typed) => {
        this.typed[part] = clip(typed, MAX_TEXT_LENGTH);
      });
    const chosen = words[this.place ?? -1];
    const parts: Part[] = chosen && !isTwin(chosen) ? ['answer', 'prompt'] : ['answer'];
    return [word, ...parts.filter((part) => chosen?.[part].text).map(field)];
  }

  /** It is `null` until a word has been chosen. */
  action(): Action | null {
    const { place, typed } = this;
    return place === null ? null : { kind: 'correct', place, ...typed };
  }

  clear(): void {
    this.place = null;
  }
}
