import './study.css';
import './marks.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { App } from '../../../client/shell/index.ts';
import {
  createStudyPage,
  editingDevice,
  type StudyPageIntent,
  type StudyPageScreen,
} from '../../../client/study/index.ts';
import { BoardGame } from '../board/board-game.tsx';
import { engine } from '../engine.ts';
import { ButtonView } from '../ui/button.tsx';
import { Frame } from '../ui/frame.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { Analysis } from './analysis.tsx';
import { FileControls, Panels } from './editor.tsx';
import { explorer } from './explorer/device.ts';
import { files } from './files.ts';
import { Moves, Variations } from './moves.tsx';
import { Notes } from './notes.tsx';
import { Findings, Review } from './review.tsx';
import { StudySheet } from './sheets.tsx';
import { listenToWindow } from './window-events.ts';

export async function openView(app: App): Promise<View> {
  return viewOf(await createStudyPage(app, engine, editingDevice(files, explorer)), Study);
}

function Study({ screen, send }: ViewProps<StudyPageScreen, StudyPageIntent>): VNode {
  const { game, sheet } = screen;
  const { editor, analysis } = game;
  const statusButton = game.statusButton ?? editor?.back ?? null;
  const busy = game.loading ?? editor?.busy;
  // An open panel has its column to itself.
  const hasPanel = editor?.tabs.some(({ pressed }) => pressed);
  const review = (
    <>
      <div class="part findings">
        {editor?.merged && (
          <p class="finding" role="status">
            {editor.merged.text} <ButtonView button={editor.merged.undo} send={send} />
          </p>
        )}
        <Findings screen={game} send={send} />
      </div>
      <div class="part review">
        <Review screen={game} send={send} />
      </div>
    </>
  );
  useLayoutEffect(() => listenToWindow(send), [send]);
  return (
    <Frame {...{ screen, send }}>
      <BoardGame<StudyPageIntent>
        class={statusButton || editor?.prompt ? 'study prompting' : 'study'}
        screen={{ ...game, statusButton }}
        send={send}
      >
        {busy && <progress class="busy" aria-label={busy} />}
        <div class="part moves">
          <Moves screen={game} send={send} />
        </div>
        <div class="column">
          <div class="part engine">{analysis && <Analysis screen={analysis} send={send} />}</div>
          <div class="part next">
            <Variations screen={game} send={send} />
          </div>
          <div class="part notes">
            {editor && <Notes screen={editor.notes} comment={game.comment} send={send} />}
          </div>
          {hasPanel && review}
          <div class="part files">{editor && <FileControls screen={editor} send={send} />}</div>
        </div>
        <div class="column">
          {!hasPanel && review}
          <div class="part panels">{editor && <Panels screen={editor} send={send} />}</div>
        </div>
        {sheet && <StudySheet screen={sheet} send={send} />}
      </BoardGame>
    </Frame>
  );
}
