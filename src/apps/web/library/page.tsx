import '../ui/workspace.css';
import './library.css';
import type { VNode } from 'preact';
import { loadBackups } from '../../../client/library/backup/index.ts';
import {
  createLibraryPage,
  type LibraryIntent,
  type LibraryScreen,
  type LibrarySheet,
} from '../../../client/library/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { OneFileOffer } from '../one-file/offer.tsx';
import { ButtonView } from '../ui/button.tsx';
import { Frame } from '../ui/frame.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { BackupView } from './backup.tsx';
import { backupDevice } from './device.ts';
import { RowView } from './row.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createLibraryPage(app, await loadBackups(app, backupDevice)), Library);
}

function Library({ screen, send }: ViewProps<LibraryScreen, LibraryIntent>): VNode {
  const { isBin, search, rows, empty, warning, backup, sheet } = screen;
  return (
    <Frame {...{ screen, send }}>
      <div class="library" key={isBin}>
        {warning && <small>{warning}</small>}
        {backup && <BackupView screen={backup} send={send} />}
        <div class="with-button">
          <label class="field">
            <span class="unseen">{search.label}</span>
            <input
              type="search"
              value={search.typed}
              placeholder={search.label}
              onInput={({ currentTarget: { value } }) => send({ ...search.intent, value })}
            />
          </label>
          <ButtonView button={screen.bin} send={send} />
        </div>
        {empty ? (
          <p class="library-empty">{empty}</p>
        ) : (
          <ul>
            {rows.map((row) => (
              <RowView key={row.id} screen={row} {...{ send, isBin }} />
            ))}
          </ul>
        )}
        <ButtonView button={screen.more} send={send} />
        <OneFileOffer />
      </div>
      {sheet && (
        <Sheet screen={sheet} send={send}>
          <Question screen={sheet.content} send={send} />
        </Sheet>
      )}
    </Frame>
  );
}

function Question({ screen, send }: ViewProps<LibrarySheet>): VNode {
  const { question, name, submit, cancel } = screen;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    send(submit.intent);
  };
  return (
    <form class="options library-question" onSubmit={onSubmit}>
      {question && <p>{question}</p>}
      {name && (
        <label class="field">
          <span>{name.label}</span>
          <input
            autofocus
            dir="auto"
            value={name.typed}
            maxLength={name.maxLength}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget: { value } }) => send({ ...name.intent, value })}
          />
        </label>
      )}
      <div class="actions">
        <ButtonView button={submit} send={send} />
        <ButtonView button={cancel} send={send} />
      </div>
    </form>
  );
}
