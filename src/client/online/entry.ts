import type { Texts } from '../../locales/texts.ts';
import { MAX_NAME_LENGTH } from '../../rooms/room.ts';
import { button } from '../shell/button.ts';
import type { AnswerIntent, AnyIntent, Button } from '../shell/page.ts';

/** One line of text and its button. Each change of the text is sent as an answer. */
export interface EntryModel {
  readonly kind: 'text';
  readonly label: string;
  readonly placeholder: string;
  readonly intent: AnswerIntent;
  readonly submit: Button<AnyIntent>;
}

export interface NicknameModel extends EntryModel {
  /** This does not follow the typing, because rewriting a field can break an input method. */
  readonly initial: string;
  readonly maxLength: number;
  /** A front end may press this when the field loses the focus. It closes no sheet. */
  readonly keep: Button<AnyIntent>;
}

export function entryModel(
  label: string,
  placeholder: string,
  submit: Button<AnyIntent>,
): EntryModel {
  const intent = { type: 'answer', field: label, value: '' } as const;
  return { kind: 'text', label, placeholder, intent, submit: { ...submit, look: 'outlined' } };
}

/** A nickname as it is being typed. */
export class NicknameField {
  text: string;
  private isSaved = true;

  constructor(
    private readonly initial: string,
    private readonly rename: (name: string) => void,
  ) {
    this.text = initial;
  }

  model({ room: texts }: Texts): NicknameModel {
    return {
      ...entryModel(texts.nickname, texts.optional, button(texts.save, { type: 'submit' })),
      initial: this.initial,
      maxLength: MAX_NAME_LENGTH,
      keep: button(texts.save, { type: 'saveNickname' }),
    };
  }

  answer({ value }: AnswerIntent): void {
    this.text = value;
    this.isSaved = false;
  }

  save(): void {
    if (!this.isSaved) this.rename(this.text);
    this.isSaved = true;
  }
}
