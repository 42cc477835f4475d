import type { Texts } from '../../../locales/texts.ts';
import { button } from '../../shell/button.ts';
import { intentFor } from '../../shell/form.ts';
import type { AnswerIntent, Button } from '../../shell/page.ts';
import type { NotedButton } from '../../shell/share.ts';
import type { Field, LinkModel, Sheet } from '../../shell/sheet.ts';

const FORMATS = ['sgf', 'psq', 'pos', 'png'] as const;

export interface SaveIntent {
  readonly type: 'saveAs';
  readonly format: (typeof FORMATS)[number];
}

export type FileSheet =
  | {
      readonly kind: 'open';
      /** The front end sends an `openFile` intent or, while `merge` is on, `mergeFiles`. */
      readonly fileLabel: string;
      readonly merge: Field & { readonly kind: 'check' };
      readonly note: string;
      readonly paste: { readonly label: string; readonly intent: AnswerIntent };
      readonly submit: Button;
    }
  | {
      readonly kind: 'save';
      readonly formats: readonly NotedButton<SaveIntent>[];
      readonly link: LinkModel | null;
      /** Says why there is no link. */
      readonly noLink: string;
    };

export function openSheet(
  texts: Texts['studyEditor'],
  take: (text: string, isMerge: boolean) => void,
): Sheet<FileSheet> {
  let pasted = '';
  let isMerge = false;
  return {
    title: texts.open,
    content: () => ({
      kind: 'open',
      fileLabel: isMerge ? texts.mergeFiles : texts.openFile,
      merge: { kind: 'check', label: texts.mergeInto, intent: intentFor('merge'), on: isMerge },
      note: texts.kinds,
      paste: { label: texts.paste, intent: intentFor('paste') },
      submit: button(isMerge ? texts.merge : texts.open, { type: 'submit' }, { look: 'primary' }),
    }),
    answer({ field, value }) {
      if (field === 'merge') isMerge = !isMerge;
      else pasted = value;
    },
    submit() {
      take(pasted, isMerge);
      return true;
    },
  };
}

export function saveSheet(
  { studyEditor: texts, oneFile }: Texts,
  linkOf: () => LinkModel | null,
): Sheet<FileSheet> {
  const formats = FORMATS.map((format) => {
    const { name, note } = texts.formats[format];
    return { ...button(name, { type: 'saveAs', format }), note };
  });
  return {
    title: texts.save,
    content() {
      const link = linkOf();
      return { kind: 'save', formats, link, noLink: link ? '' : oneFile.noLink };
    },
  };
}
