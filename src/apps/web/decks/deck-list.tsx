import type { VNode } from 'preact';
import type { DecksScreen, PreviewScreen } from '../../../client/decks/index.ts';
import { hyphenate } from '../../../decks/fit.ts';
import { OneFileOffer } from '../one-file/offer.tsx';
import { Buttons, ButtonView } from '../ui/button.tsx';
import { DownloadAdvice } from '../ui/download-advice.tsx';
import { Entries, FolderView, SelectionBar } from './entries.tsx';
import { Picker, type Props, typing } from './parts.tsx';
import { Questions } from './questions.tsx';

export function DeckListView({ screen, send }: Props<NonNullable<DecksScreen['list']>>): VNode {
  const { paste, preview, privacy, files, decks, folders, homework } = screen;
  const selected = files?.selected ?? [];
  return (
    <>
      <section class="box">
        <label class="field">
          <span>{paste.label}</span>
          <textarea rows={5} dir="auto" {...typing(paste, send)} />
        </label>
        {preview && <Preview screen={preview} send={send} />}
        {!preview && files && (
          <>
            <div class="actions">
              <ButtonView button={files.topics} send={send} />
              <Picker screen={files.openFile} send={send} />
              <Picker screen={files.fromPhotos} send={send} />
              <ButtonView button={files.newDeck} send={send} />
            </div>
            <small>
              {files.note} {privacy}
            </small>
          </>
        )}
      </section>
      {homework.links.length > 0 && (
        <details class="box homework-list" open>
          <summary>
            <b>{homework.heading}</b>
          </summary>
          <div class="actions">
            <Buttons buttons={homework.links} send={send} />
          </div>
        </details>
      )}
      {files?.selectionHint && <small>{files.selectionHint}</small>}
      <Entries screen={decks} {...{ send, selected }} />
      {folders.map((folder, place) => (
        <FolderView
          key={folder.name}
          screen={folder}
          isNewest={place === 0}
          {...{ send, selected }}
        />
      ))}
      {files?.backUp && <DownloadAdvice about="library" />}
      {files && <ButtonView button={files.backUp} send={send} />}
      <ButtonView button={screen.library} send={send} />
      <OneFileOffer />
      {files?.selection && <SelectionBar screen={files.selection} send={send} />}
    </>
  );
}

function Preview({ screen, send }: Props<PreviewScreen>): VNode {
  const hasNotes = screen.rows.some(({ note }) => note);
  return (
    <>
      {screen.refusal ? (
        <p role="alert">{screen.refusal}</p>
      ) : (
        <p role="status">
          <b>{screen.heading}</b>
        </p>
      )}
      <div class="actions">
        <ButtonView button={screen.play} send={send} />
        <ButtonView button={screen.pictures} send={send} />
        <ButtonView button={screen.edit} send={send} />
        <ButtonView button={screen.keep} send={send} />
        <ButtonView button={screen.cancel} send={send} />
      </div>
      <ul class="warnings">
        {screen.warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
      <Questions screen={screen.questions} send={send} />
      <table>
        {screen.rows.map(({ a, b, note }, place) => (
          <tr key={place}>
            <td dir="auto">{hyphenate(a)}</td>
            <td dir="auto">{hyphenate(b)}</td>
            {hasNotes && (
              <td dir="auto">
                <small>{note}</small>
              </td>
            )}
          </tr>
        ))}
      </table>
      {screen.rest && <small>{screen.rest}</small>}
    </>
  );
}
