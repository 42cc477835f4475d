import type { Notice } from './notices.ts';

interface Choice {
  readonly name: string;
  readonly note: string;
}

/** One question of a form, in words and plain JSON. Chips are all in sight; a list opens. */
export type Field = { readonly label: string } & (
  | {
      readonly kind: 'chips' | 'list';
      readonly choices: readonly Choice[];
      readonly chosen: number;
    }
  | { readonly kind: 'number'; readonly typed: string }
  | { readonly kind: 'check'; readonly on: boolean }
);

export interface Control {
  readonly field: Field;
  /** Takes the place of a choice, or the typed text. Any answer toggles a check. */
  answer(reply: string): void;
}

/** A game's options, for a front end to draw. It must draw them again after each call. */
export interface OptionsForm {
  /** The controls of a row may share a line. */
  rows(): Control[][];
  readonly refusal: Notice | null;
  /** Where `submit` does not start a new game. */
  readonly submitLabel?: string;
  /** Other pages, for those who look further than the game. */
  readonly links?: readonly { readonly page: string; readonly label: string }[];
  /** Starts the form's game, or gives `false` and a refusal. */
  submit(): boolean;
}

interface Choices<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value | undefined;
  nameOf(value: Value): string;
  noteOf?(value: Value): string;
  choose(value: Value): void;
}

export function choice<Value>(kind: 'chips' | 'list', from: Choices<Value>): Control {
  const { label, values } = from;
  const choices = values.map((each) => ({
    name: from.nameOf(each),
    note: from.noteOf?.(each) ?? '',
  }));
  return {
    field: {
      kind,
      label,
      choices,
      chosen: from.value === undefined ? -1 : values.indexOf(from.value),
    },
    answer(place) {
      const value = values[Number(place)];
      if (value !== undefined) from.choose(value);
    },
  };
}

/** Kept as text, so that whatever is typed reaches our own check and message. */
export function number(label: string, typed: string, type: (text: string) => void): Control {
  return { field: { kind: 'number', label, typed }, answer: type };
}

export function check(label: string, on: boolean, turn: (on: boolean) => void): Control {
  return { field: { kind: 'check', label, on }, answer: () => turn(!on) };
}
