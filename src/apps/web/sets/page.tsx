import '../ui/workspace.css';
import './sets.css';
import type { VNode } from 'preact';
import {
  createSetsPage,
  type ProblemRow,
  type SetsIntent,
  type SetsScreen,
} from '../../../client/sets/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { download } from '../download.ts';
import { engine } from '../engine.ts';
import { Buttons, ButtonView } from '../ui/button.tsx';
import { dropZone, FileButton } from '../ui/file-button.tsx';
import { Fields } from '../ui/form.tsx';
import { Frame } from '../ui/frame.tsx';
import { NotedButtons } from '../ui/noted-buttons.tsx';
import { Share } from '../ui/share.tsx';
import { CommonContent, Sheet } from '../ui/sheet.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { printWorksheet } from './worksheet.tsx';

type Props<Screen> = ViewProps<Screen, SetsIntent>;

export async function openView(app: App): Promise<View> {
  return viewOf(
    await createSetsPage(app, engine, { saveText: download, print: printWorksheet }),
    Sets,
  );
}

function Sets({ screen, send }: Props<SetsScreen>): VNode {
  const { body, fields, filesLabel, report, undo, sheet } = screen;
  const addFiles = (files: File[]): void => send({ type: 'addFiles', files });
  return (
    <Frame {...{ screen, send }}>
      <div class="sets" key={body.kind} {...dropZone(addFiles)}>
        <section class="box">
          {body.kind === 'list' && <p>{body.intro}</p>}
          {body.kind === 'list' && body.picture && <img src={body.picture} alt="" />}
          {body.kind === 'list' && <NotedButtons screen={body.sets} send={send} />}
          <Fields screen={fields} send={send} />
          <div class="actions">
            <ButtonView button={body.kind === 'list' ? body.newSet : body.studyBoard} send={send} />
            <FileButton icon="file" label={filesLabel} multiple onFiles={addFiles} />
          </div>
          {body.kind === 'set' && <p>{body.summary}</p>}
          {body.kind === 'set' && (
            <div class="actions">
              <Buttons buttons={body.actions} send={send} />
            </div>
          )}
        </section>
        {body.kind === 'set' && (
          <>
            <ol>
              {body.rows.map((row) => (
                <Problem key={row.heading + row.picture} screen={row} send={send} />
              ))}
            </ol>
            <ButtonView button={body.more} send={send} />
          </>
        )}
      </div>
      <div class="sets-report" role="status">
        <div>
          {report.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <ButtonView button={undo} send={send} />
      </div>
      {sheet && (
        <Sheet screen={sheet} send={send}>
          {sheet.content.kind === 'share' ? (
            <Share screen={sheet.content} send={send} />
          ) : (
            <CommonContent screen={sheet.content} send={send} />
          )}
        </Sheet>
      )}
    </Frame>
  );
}

function Problem({ screen, send }: Props<ProblemRow>): VNode {
  const { heading, picture, details, status, isFlawed, buttons } = screen;
  return (
    <li class="box">
      {picture ? <img src={picture} alt="" /> : <span />}
      <div>
        <h2 dir="auto">{heading}</h2>
        <small>{details}</small>
        <p class={isFlawed ? 'advice' : undefined}>{status}</p>
        {buttons.map((button) => (
          <ButtonView key={button.label} isBare button={button} send={send} />
        ))}
      </div>
    </li>
  );
}
