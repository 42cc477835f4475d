import type { App } from './app.ts';
import { button } from './button.ts';
import { describeNotice, type Notice } from './notices.ts';
import type { AnswerIntent, Button } from './page.ts';
import type { Bounds, Field, FormModel, Sheet } from './sheet.ts';

/** A field, with what answering it does. */
export interface Control {
  readonly field: Field;
  /** Takes the place of a choice, or the typed text. Any answer toggles a check. */
  answer(value: string): void;
}

export interface Form {
  rows(): Control[][];
  /** Acts on the answers, or says what is wrong with them. */
  submit(): Notice | null;
  /** "New game", unless this says otherwise. */
  readonly submitLabel?: string;
  readonly links?: readonly Button[];
}

interface Choices<Value> {
  readonly label: string;
  /** Needed only where two fields on a page have the same label. */
  readonly id?: string;
  readonly values: readonly Value[];
  readonly value: Value | undefined;
  nameOf(value: Value): string;
  noteOf?(value: Value): string;
  choose(value: Value): void;
}

export function choice<Value>(kind: 'chips' | 'list', from: Choices<Value>): Control {
  const { label, id = label, values } = from;
  const choices = values.map((each) => ({
    name: from.nameOf(each),
    note: from.noteOf?.(each) ?? '',
  }));
  const chosen = from.value === undefined ? -1 : values.indexOf(from.value);
  return {
    field: { kind, label, intent: intentFor(id), choices, chosen },
    answer(place) {
      const value = values[Number(place)];
      // Choosing again must not undo what has been changed since, as a preset would.
      if (value !== undefined && Number(place) !== chosen) from.choose(value);
    },
  };
}

/** The number is kept as text, so that whatever is typed reaches our own check and message. */
export function number(
  label: string,
  typed: string,
  type: (text: string) => void,
  bounds?: Bounds,
): Control {
  const field = { kind: 'number', label, intent: intentFor(label), typed } as const;
  return { field: bounds ? { ...field, bounds } : field, answer: type };
}

export function text(label: string, typed: string, type: (text: string) => void): Control {
  return { field: { kind: 'text', label, intent: intentFor(label), typed }, answer: type };
}

export function check(label: string, on: boolean, turn: (on: boolean) => void): Control {
  return { field: { kind: 'check', label, intent: intentFor(label), on }, answer: () => turn(!on) };
}

export function intentFor(field: string): AnswerIntent {
  return { type: 'answer', field, value: '' };
}

export function fieldsOf(controls: readonly Control[]): Field[] {
  return controls.map(({ field }) => field);
}

/** Hands an answer to the control that it is for. */
export function answer(controls: readonly Control[], { field, value }: AnswerIntent): void {
  controls.find((control) => control.field.intent.field === field)?.answer(value);
}

export function formSheet<Intent>(
  app: App,
  title: string,
  form: Form,
  moreLinks: readonly Button<Intent>[] = [],
): Sheet<{ kind: 'form'; form: FormModel<Intent | Button['intent']> }> {
  let refusal: Notice | null = null;
  return {
    title,
    content: () => ({
      kind: 'form',
      form: {
        rows: form.rows().map(fieldsOf),
        refusal: refusal && { code: refusal.code, text: describeNotice(refusal, app.texts) },
        submit: button(
          form.submitLabel ?? app.texts.shell.start,
          { type: 'submit' },
          { look: 'primary' },
        ),
        links: [...(form.links ?? []), ...moreLinks],
      },
    }),
    answer(intent) {
      refusal = null;
      answer(form.rows().flat(), intent);
    },
    submit() {
      refusal = form.submit();
      return refusal === null;
    },
  };
}
