import './exercise.css';
import type { VNode } from 'preact';
import type { BoardScreen, TapPointIntent } from '../../../client/board/index.ts';
import type {
  AnyIntent,
  PageScreen,
  SheetContent,
  ShellIntent,
} from '../../../client/shell/index.ts';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import type { ViewProps } from '../view.tsx';
import { BoardGame } from './board-game.tsx';

interface ExerciseScreen<Intent> extends PageScreen<Intent, SheetContent> {
  readonly game: BoardScreen<Intent> | null;
}

/** The page of a lesson or a puzzle. */
export function Exercise<Intent extends AnyIntent>({
  screen,
  send,
}: ViewProps<ExerciseScreen<Intent>, Intent | ShellIntent | TapPointIntent>): VNode {
  return (
    <Frame {...{ screen, send }}>
      {screen.game && <BoardGame class="exercise" screen={screen.game} send={send} />}
      <CommonSheet screen={screen.sheet} send={send} />
    </Frame>
  );
}
