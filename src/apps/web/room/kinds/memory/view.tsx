import type { VNode } from 'preact';
import {
  type MemoryRoomScreen,
  memoryKind,
} from '../../../../../client/online/kinds/memory/index.ts';
import type { AnyIntent } from '../../../../../client/shell/index.ts';
import { CardGame } from '../../../memory/card-game.tsx';
import type { ViewProps } from '../../../view.tsx';
import { cardDevice, useArt } from '../../cards.ts';

export const kind = memoryKind(cardDevice);

export function Board({ screen, send }: ViewProps<MemoryRoomScreen, AnyIntent>): VNode | undefined {
  const art = useArt(screen.art, send);
  return art && <CardGame {...{ screen, send, art }} />;
}
