// Sheets are the dialogs that open over a page. These are the kinds that any page may show.
import type { AnswerIntent, Button, ShellIntent } from './page.ts';
import type { Route } from './route.ts';

interface Choice {
  readonly name: string;
  readonly note: string;
}

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** One question of a form. Chips are all in sight, and a list opens. */
export type Field = { readonly label: string; readonly intent: AnswerIntent } & (
  | {
      readonly kind: 'chips' | 'list';
      readonly choices: readonly Choice[];
      readonly chosen: number;
    }
  /** With `bounds`, a front end that has no keyboard can step the number. */
  | { readonly kind: 'number' | 'text'; readonly typed: string; readonly bounds?: Bounds }
  | { readonly kind: 'check'; readonly on: boolean }
);

export interface FormModel<Intent = ShellIntent> {
  /** The fields of a row may share a line. */
  readonly rows: readonly (readonly Field[])[];
  readonly refusal: { readonly code: string; readonly text: string } | null;
  readonly submit: Button;
  /** Other places to go, under the form. */
  readonly links: readonly Button<Intent>[];
}

export interface HelpPicture {
  /** No other picture has it, so a front end that cannot draw SVG can make a file of it beforehand. */
  readonly name: string;
  readonly url: string;
  readonly caption: string;
}

export interface HelpTopic {
  readonly heading: string;
  readonly text: string;
  readonly pictures?: readonly HelpPicture[];
  /** The page that it is about, if that is another one. */
  readonly about?: Route['page'];
}

/** An address to pass on. Without a clipboard there is no `copy`, and the user selects the text. */
export interface LinkModel {
  readonly label: string;
  readonly link: string;
  readonly copy: Button | null;
}

export type SheetContent<Intent = ShellIntent> =
  | { readonly kind: 'form'; readonly form: FormModel<Intent> }
  | { readonly kind: 'help'; readonly topics: readonly HelpTopic[] }
  | { readonly kind: 'link'; readonly link: LinkModel };

/** An open sheet, as its page holds it. */
export interface Sheet<Content> {
  readonly title: string;
  content(): Content;
  answer?(intent: AnswerIntent): void;
  /** Gives whether the sheet has done its job, and can close. */
  submit?(): boolean;
}
