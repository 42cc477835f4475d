import './explorer.css';
import type { VNode } from 'preact';
import type { ExplorerModel, StudyPageIntent } from '../../../../client/study/index.ts';
import { Buttons, ButtonView } from '../../ui/button.tsx';
import { dropZone, FileButton } from '../../ui/file-button.tsx';
import { Fields } from '../../ui/form.tsx';
import type { ViewProps } from '../../view.tsx';
import { Rows } from '../rows.tsx';

type Props = ViewProps<ExplorerModel, StudyPageIntent>;

export function Explorer({ screen, send }: Props): VNode {
  const { summary, isStale, moves, games, filters, sources } = screen;
  const add = (files: File[]): void => {
    const folder = files[0]?.webkitRelativePath.split('/')[0] ?? '';
    send({ type: 'explore', action: 'add', files, folder });
  };
  return (
    <section class="explorer" aria-busy={isStale} {...dropZone(add)}>
      <Sources screen={sources} send={send} add={add} />
      <p class="summary">{summary}</p>
      {filters && (
        <details>
          <summary>{filters.label}</summary>
          <Fields screen={filters.fields} send={send} />
          <small>{filters.note}</small>
        </details>
      )}
      {moves.length > 0 && <Moves {...{ screen, send }} />}
      <ButtonView button={screen.moreMoves} send={send} />
      {games.length > 0 && <Rows rows={games} label={screen.gamesLabel} send={send} />}
      <ButtonView button={screen.moreGames} send={send} />
    </section>
  );
}

function Moves({ screen: { columns, moves }, send }: Props): VNode {
  return (
    <table>
      <thead>
        <tr>
          {[columns.move, columns.games, columns.score, columns.results].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {moves.map(({ label, games, score, results, bar, intent }, place) => (
          // The button's click reaches the row too, also from the keyboard.
          <tr key={place} onClick={() => send(intent)}>
            <th scope="row">
              <button type="button">{label}</button>
            </th>
            <td>{games}</td>
            <td>{score}</td>
            <td>
              <div class="results" role="img" aria-label={results} title={results}>
                {bar.map((count, colour) => (
                  <span key={colour} style={{ flexGrow: count }} />
                ))}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface SourcesProps extends ViewProps<ExplorerModel['sources'], StudyPageIntent> {
  add(files: File[]): void;
}

function Sources({ screen, send, add }: SourcesProps): VNode {
  const { label, isUnfolded, rows, progress, report } = screen;
  return (
    <>
      <details open={isUnfolded}>
        <summary>{label}</summary>
        {rows.map(({ text, buttons }, place) => (
          <div key={place} class="source">
            <span>{text}</span>
            <Buttons buttons={buttons} send={send} />
          </div>
        ))}
        <div class="actions">
          <FileButton icon="add" label={screen.addFiles} multiple onFiles={add} />
          <FileButton icon="add" label={screen.addFolder} webkitdirectory onFiles={add} />
        </div>
        <small>{screen.note}</small>
      </details>
      {progress && (
        <div class="working">
          <label>
            {progress.label}
            {/* A bar loses its value, to show that the share is unknown, only by being made anew. */}
            <progress
              key={progress.percent === null}
              value={progress.percent ?? undefined}
              max={100}
            />
          </label>
          <ButtonView button={progress.cancel} send={send} />
        </div>
      )}
      {report && (
        <div class="report">
          <div role="status">
            {report.sentences.map((sentence, place) => (
              <p key={place}>{sentence}</p>
            ))}
          </div>
          <ButtonView button={report.dismiss} send={send} isBare />
        </div>
      )}
    </>
  );
}
