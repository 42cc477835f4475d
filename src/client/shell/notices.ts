import type { TextFile, Texts } from '../../locales/texts.ts';

/** The `notices` table of a text file. */
type NoticesIn<File extends TextFile> = Texts[File] extends { notices: infer All } ? All : never;
type DetailsOf<Wording> = Wording extends (...details: infer Details) => string ? Details : [];

/** Something that went wrong. It is put into words only when it is shown. */
export interface Notice {
  readonly file: TextFile;
  readonly code: string;
  readonly details: readonly unknown[];
}

export interface NoticeBoard {
  notify(notice: Notice): void;
  dismiss(code: string): void;
}

/** The notice that a text file words under `code`, with the details that the wording takes. */
export function notice<File extends TextFile, Code extends keyof NoticesIn<File> & string>(
  file: File,
  code: Code,
  ...details: DetailsOf<NoticesIn<File>[Code]>
): Notice {
  return { file, code, details };
}

export function describeNotice({ file, code, details }: Notice, texts: Texts): string {
  // `notice` has checked the code and the details against this table.
  const { notices } = texts[file] as { notices?: Record<string, unknown> };
  const wording = notices?.[code];
  return typeof wording === 'function' ? wording(...details) : String(wording);
}
