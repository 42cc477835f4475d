import type { Texts } from '../../../locales/texts.ts';
import { button } from '../../shell/button.ts';
import type { AnswerIntent, Button } from '../../shell/page.ts';
import type { LinkModel, Sheet } from '../../shell/sheet.ts';

const FORMATS = ['sgf', 'psq', 'pos', 'png'] as const;

export interface SaveIntent {
  readonly type: 'saveAs';
  readonly format: (typeof FORMATS)[number];
}

export interface MergeTextIntent {
  readonly type: 'mergeText';
  readonly text: string;
}

export type FileSheet =
  | {
      readonly kind: 'open';
      /** The front end sends the chosen file in an `openFile` intent. */
      readonly fileLabel: string;
      /** The front end sends the chosen files in a `mergeFiles` intent. */
      readonly mergeLabel: string;
      readonly note: string;
      readonly paste: { readonly label: string; readonly intent: AnswerIntent };
      readonly submit: Button;
      readonly mergePasted: Button<MergeTextIntent>;
    }
  | {
      readonly kind: 'save';
      readonly formats: readonly (Button<SaveIntent> & { readonly note: string })[];
      readonly link: LinkModel;
    };

export function openSheet(
  texts: Texts['studyEditor'],
  open: (text: string) => void,
): Sheet<FileSheet> {
  let pasted = '';
  return {
    title: texts.open,
    content: () => ({
      kind: 'open',
      fileLabel: texts.openFile,
      mergeLabel: texts.mergeFiles,
      note: texts.kinds,
      paste: { label: texts.paste, intent: { type: 'answer', field: 'paste', value: '' } },
      submit: button(texts.open, { type: 'submit' }, { look: 'primary' }),
      mergePasted: button(
        texts.mergePasted,
        { type: 'mergeText', text: pasted },
        { enabled: pasted.trim() !== '' },
      ),
    }),
    answer({ value }) {
      pasted = value;
    },
    submit() {
      open(pasted);
      return true;
    },
  };
}

export function saveSheet(texts: Texts['studyEditor'], linkOf: () => LinkModel): Sheet<FileSheet> {
  const formats = FORMATS.map((format) => {
    const { name, note } = texts.formats[format];
    return { ...button(name, { type: 'saveAs', format }), note };
  });
  return {
    title: texts.save,
    content: () => ({ kind: 'save', formats, link: linkOf() }),
  };
}
