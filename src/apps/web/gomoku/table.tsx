import './gomoku.css';
import type { ComponentChildren, VNode } from 'preact';
import type { BoardScreen } from '../../../client/board/board-screen.ts';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import type { IconName } from '../../../client/shell/icons.ts';
import { IconButton } from '../ui/icon.tsx';
import type { TapKind } from '../ui/taps.ts';
import { Board } from './board.tsx';

interface TableProps<Name extends IconName> {
  app: App;
  screen: BoardScreen<Name>;
  round: Record<Name, () => unknown> & { tap(point: string, by: TapKind): void };
  class?: string;
  /** Whether a tap would place no stone. */
  isClosed?: boolean;
  /** The action that is switched on. */
  pressed?: Name | false;
  state: ComponentChildren;
  moreTools?: ComponentChildren;
  children?: ComponentChildren;
}

/** A board with its panel: the state of play, the tools, and anything further. */
export function Table<Name extends IconName>(props: TableProps<Name>): VNode {
  const { app, screen, round } = props;
  return (
    <div
      class={`game gomoku ${props.class ?? ''}`}
      data-to-move={props.isClosed ? undefined : screen.toMove}
    >
      <div class="stage">
        <Board
          key={screen.board.size}
          board={screen.board}
          label={GOMOKU_TEXTS[app.language].board}
          onTap={(point, by) => round.tap(point, by)}
        />
      </div>
      <div class="panel">
        <div class="state">{props.state}</div>
        <div class="tools">
          {screen.actions.map(({ name, label, enabled }) => (
            <IconButton
              key={name}
              captioned
              icon={name}
              label={label}
              enabled={enabled}
              pressed={name === props.pressed || undefined}
              onClick={() => round[name]()}
            />
          ))}
          {props.moreTools}
        </div>
        {props.children}
      </div>
    </div>
  );
}
