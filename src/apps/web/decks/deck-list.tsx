import type { VNode } from 'preact';
import type { DeckEntry, DecksScreen, PreviewScreen } from '../../../client/decks/index.ts';
import { hyphenate } from '../../../decks/fit.ts';
import { ButtonView } from '../ui/button.tsx';
import { Fields } from '../ui/form.tsx';
import { Picker, type Props, typing } from './parts.tsx';

export function DeckListView({ screen, send }: Props<NonNullable<DecksScreen['list']>>): VNode {
  const { paste, preview, privacy, files, removed, decks } = screen;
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
      {removed && (
        <p role="status">
          {removed.text} <ButtonView button={removed.undo} send={send} />
        </p>
      )}
      <ul>
        {decks.map((entry) => (
          <Entry key={entry.id} screen={entry} send={send} />
        ))}
      </ul>
      {files && <ButtonView button={files.backUp} send={send} />}
    </>
  );
}

function Preview({ screen, send }: Props<PreviewScreen>): VNode {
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
        <ButtonView button={screen.edit} send={send} />
        <ButtonView button={screen.keep} send={send} />
        <ButtonView button={screen.cancel} send={send} />
      </div>
      <ul class="warnings">
        {screen.warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
      <Fields screen={screen.fields} send={send} />
      <table>
        {screen.rows.map(({ a, b }, place) => (
          <tr key={place}>
            <td dir="auto">{hyphenate(a)}</td>
            <td dir="auto">{hyphenate(b)}</td>
          </tr>
        ))}
      </table>
      {screen.rest && <small>{screen.rest}</small>}
    </>
  );
}

function Entry({ screen, send }: Props<DeckEntry>): VNode {
  return (
    <li class="box entry">
      <div>
        <h2>{screen.title}</h2>
        <small>{screen.summary}</small>
      </div>
      <ButtonView isBare button={screen.remove} send={send} />
      <ButtonView isBare button={screen.edit} send={send} />
      <ButtonView isBare button={screen.share} send={send} />
      <ButtonView class="race-link" button={screen.race} send={send} />
      <ButtonView button={screen.play} send={send} />
    </li>
  );
}
