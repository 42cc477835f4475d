import './study.css';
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
import { Frame } from '../ui/frame.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { Analysis, Findings } from './analysis.tsx';
import { Editor } from './editor.tsx';
import { files } from './files.ts';
import { Moves } from './moves.tsx';
import { StudySheet } from './sheets.tsx';
import { listenToWindow } from './window-events.ts';

export async function openView(app: App): Promise<View> {
  return viewOf(await createStudyPage(app, engine, editingDevice(files)), Study);
}

function Study({ screen, send }: ViewProps<StudyPageScreen, StudyPageIntent>): VNode {
  const { game, sheet } = screen;
  const busy = game.loading ?? game.editor?.busy;
  useLayoutEffect(() => listenToWindow(send), [send]);
  return (
    <Frame {...{ screen, send }}>
      <BoardGame class="study" screen={game} send={send}>
        {busy && <progress aria-label={busy} />}
        <Findings screen={game} send={send} />
        <Moves screen={game} send={send} />
        <Analysis screen={game} send={send} />
        {game.editor && <Editor screen={game.editor} comment={game.comment} send={send} />}
        {sheet && <StudySheet screen={sheet} send={send} />}
      </BoardGame>
    </Frame>
  );
}
