import type { VNode } from 'preact';
import type { FileSheet, StudyPageIntent, StudyPageScreen } from '../../../client/study/index.ts';
import { ButtonView } from '../ui/button.tsx';
import { DownloadAdvice } from '../ui/download-advice.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Fields } from '../ui/form.tsx';
import { LinkBox } from '../ui/link-box.tsx';
import { NotedButtons } from '../ui/noted-buttons.tsx';
import { CommonContent, Sheet } from '../ui/sheet.tsx';
import type { ViewProps } from '../view.tsx';

type SheetProps = ViewProps<NonNullable<StudyPageScreen['sheet']>, StudyPageIntent>;
type ContentProps<Kind> = ViewProps<Extract<FileSheet, { kind: Kind }>, StudyPageIntent>;

export function StudySheet({ screen, send }: SheetProps): VNode {
  const { content } = screen;
  return (
    <Sheet {...{ screen, send }}>
      {content.kind === 'open' ? (
        <Open screen={content} send={send} />
      ) : content.kind === 'save' ? (
        <Save screen={content} send={send} />
      ) : (
        <CommonContent screen={content} send={send} />
      )}
    </Sheet>
  );
}

function Open({ screen, send }: ContentProps<'open'>): VNode {
  const { fileLabel, merge, note, paste, submit } = screen;
  const take = (files: File[]): void => {
    const [file] = files;
    if (file) send(merge.on ? { type: 'mergeFiles', files } : { type: 'openFile', file });
  };
  return (
    <div class="options">
      <Fields screen={[merge]} send={send} />
      <div class="actions">
        <FileButton icon="file" label={fileLabel} multiple={merge.on} onFiles={take} />
      </div>
      <small>{note}</small>
      <label class="field">
        <span>{paste.label}</span>
        <textarea
          rows={3}
          placeholder="h8i9j10"
          onInput={({ currentTarget: { value } }) => send({ ...paste.intent, value })}
        />
      </label>
      <ButtonView button={submit} send={send} />
    </div>
  );
}

function Save({ screen: { formats, link, noLink }, send }: ContentProps<'save'>): VNode {
  return (
    <div class="options">
      <DownloadAdvice about="library" />
      {noLink && <small>{noLink}</small>}
      <NotedButtons screen={formats} send={send} />
      {link && <LinkBox screen={link} send={send} />}
    </div>
  );
}
