import type { VNode } from 'preact';
import {
  createRoomPage,
  type RoomScreen,
  type RoomSheetContent,
} from '../../../client/online/index.ts';
import type { AnyIntent, App } from '../../../client/shell/index.ts';
import { BOARDS, onlineDevice } from '../online/device.ts';
import { Message } from '../online/message.tsx';
import { Frame } from '../ui/frame.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { Invitation, Nickname, Replies } from './parts.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createRoomPage(app, onlineDevice), Room);
}

function Room({ screen, send }: ViewProps<RoomScreen, AnyIntent>): VNode {
  const { body, boardKey, sheet } = screen;
  return (
    <Frame {...{ screen, send }}>
      <Body key={boardKey} screen={body} send={send} />
      {sheet && (
        <Sheet screen={sheet} send={send}>
          <SheetContent screen={sheet.content} send={send} />
        </Sheet>
      )}
    </Frame>
  );
}

function Body({ screen, send }: ViewProps<RoomScreen['body'], AnyIntent>): VNode | undefined {
  if (screen.kind === 'message') return <Message {...{ screen, send }} />;
  const Board = BOARDS.get(screen.kind);
  return Board && <Board {...{ screen, send }} />;
}

function SheetContent({ screen, send }: ViewProps<RoomSheetContent, AnyIntent>): VNode {
  if (screen.kind === 'invitation') return <Invitation screen={screen.invitation} send={send} />;
  if (screen.kind === 'nickname') return <Nickname screen={screen.nickname} send={send} />;
  return <Replies screen={screen.replies} send={send} />;
}
