import type { VNode } from 'preact';
import {
  createGomokuPage,
  type GomokuPageIntent,
  type GomokuPageScreen,
} from '../../../client/gomoku/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { BoardGame } from '../board/board-game.tsx';
import { engine } from '../engine.ts';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createGomokuPage(app, engine), Gomoku);
}

function Gomoku({ screen, send }: ViewProps<GomokuPageScreen, GomokuPageIntent>): VNode {
  return (
    <Frame {...{ screen, send }}>
      <BoardGame screen={screen.game} send={send} />
      <CommonSheet screen={screen.sheet} send={send} />
    </Frame>
  );
}
