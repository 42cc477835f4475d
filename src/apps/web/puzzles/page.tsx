import type { VNode } from 'preact';
import {
  createPuzzlesPage,
  type PuzzlesPageIntent,
  type PuzzlesPageScreen,
} from '../../../client/puzzles/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { BoardGame } from '../board/board-game.tsx';
import { engine } from '../engine.ts';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createPuzzlesPage(app, engine), Puzzles);
}

function Puzzles({ screen, send }: ViewProps<PuzzlesPageScreen, PuzzlesPageIntent>): VNode {
  return (
    <Frame {...{ screen, send }}>
      <BoardGame screen={screen.game} send={send} />
      <CommonSheet screen={screen.sheet} send={send} />
    </Frame>
  );
}
