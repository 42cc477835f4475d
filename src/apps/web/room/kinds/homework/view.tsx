import './homework.css';
import type { VNode } from 'preact';
import {
  homeworkKind,
  type PupilScreen,
  type TeacherScreen,
} from '../../../../../client/online/kinds/homework/index.ts';
import type { AnyIntent } from '../../../../../client/shell/index.ts';
import { artFrom } from '../../../decks/media.tsx';
import { download } from '../../../download.ts';
import { Entry } from '../../../online/entry.tsx';
import { QuizView } from '../../../practice/quiz.tsx';
import { Buttons, ButtonView } from '../../../ui/button.tsx';
import { DownloadAdvice } from '../../../ui/download-advice.tsx';
import { Fields } from '../../../ui/form.tsx';
import { LinkBox } from '../../../ui/link-box.tsx';
import type { ViewProps } from '../../../view.tsx';
import { cardDevice, roomVoice } from '../../cards.ts';
import { Invitation } from '../../parts.tsx';

type Props<Screen> = ViewProps<Screen, AnyIntent>;

export const kind = homeworkKind({ ...cardDevice, ...roomVoice, saveFile: download });

const art = artFrom((url) => url);

export function Board({ screen, send }: Props<PupilScreen | TeacherScreen>): VNode | null {
  if (screen.role === 'teacher') return <Teacher {...{ screen, send }} />;
  if (screen.front) return <Front screen={screen.front} send={send} />;
  return screen.quiz && <QuizView screen={screen.quiz} {...{ send, art }} />;
}

function Front({ screen, send }: Props<NonNullable<PupilScreen['front']>>): VNode {
  const { heading, lines, name, buttons } = screen;
  return (
    <div class="column homework">
      <section class="box">
        <h2 dir="auto">{heading}</h2>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {name && (
          <Entry screen={name} send={send} input={{ maxLength: name.maxLength, dir: 'auto' }} />
        )}
        <Buttons buttons={buttons} send={send} />
      </section>
    </div>
  );
}

function Teacher({ screen, send }: Props<TeacherScreen>): VNode {
  const { heading, summary, invitation, table, deadline, correction, notes, privateLink, buttons } =
    screen;
  return (
    <div class={`column homework ${table ? 'wide' : ''}`}>
      <section class="box">
        <h2>{heading}</h2>
        <p>{summary}</p>
        {invitation && <Invitation screen={invitation} send={send} />}
        {table && <Table screen={table} send={send} />}
      </section>
      <section class="box">
        <Fields screen={[deadline, ...correction.fields]} send={send} />
        {correction.note && <small>{correction.note}</small>}
        <ButtonView button={correction.save} send={send} />
        {notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
        {privateLink && <LinkBox screen={privateLink} send={send} />}
        <div class="actions">
          <Buttons buttons={buttons} send={send} />
        </div>
      </section>
    </div>
  );
}

function Table({ screen, send }: Props<NonNullable<TeacherScreen['table']>>): VNode {
  const { headings, words, knownLabel, rows, removals } = screen;
  return (
    <>
      <Fields screen={[screen.shown]} send={send} />
      <small>{screen.legend}</small>
      <div class="marks-table">
        <table>
          <thead>
            <tr>
              {[...headings, ...words.map(({ name }) => name)].map((name, place) => (
                <th key={place} scope="col" dir="auto">
                  {name}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, name, figures, cells }, row) => (
              <tr key={pupil}>
                <th scope="row" dir="auto">
                  {name}
                </th>
                {figures.map((figure, place) => (
                  <td key={place}>{figure}</td>
                ))}
                {cells.map(({ verdict, text }, place) => (
                  <td key={place} data-verdict={verdict}>
                    {text}
                  </td>
                ))}
                <td>
                  <ButtonView isBare button={removals[row] ?? null} send={send} />
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <td colSpan={headings.length - 2} />
              <th scope="row" colSpan={2}>
                {knownLabel}
              </th>
              {words.map(({ known }, place) => (
                <td key={place}>{known}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </div>
      <div class="actions">
        <ButtonView button={screen.save} send={send} />
      </div>
      <DownloadAdvice about="race" />
    </>
  );
}
