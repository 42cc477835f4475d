import './gomoku.css';
import type { VNode } from 'preact';
import type { GomokuRoomScreen } from '../../../../../client/online/kinds/gomoku/index.ts';
import type { AnyIntent } from '../../../../../client/shell/index.ts';
import { BoardGame } from '../../../board/board-game.tsx';
import type { ViewProps } from '../../../view.tsx';
import { Players, PromptView } from '../../parts.tsx';

export { gomokuKind as kind } from '../../../../../client/online/kinds/gomoku/index.ts';

export function Board({ screen, send }: ViewProps<GomokuRoomScreen, AnyIntent>): VNode {
  const { prompt, players } = screen;
  const state = prompt && <PromptView screen={prompt} send={send} />;
  return (
    <BoardGame class="online" {...{ screen, send, state }}>
      <Players players={players} />
    </BoardGame>
  );
}
