import type { VNode } from 'preact';
import type { MemoryPageIntent, MemoryPageScreen } from '../../../client/memory/index.ts';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import type { ViewProps } from '../view.tsx';
import type { LoadArt } from './art.tsx';
import { CardGame } from './card-game.tsx';

interface MemoryProps extends ViewProps<MemoryPageScreen, MemoryPageIntent> {
  loadArt: LoadArt;
}

export function MemoryView({ screen, send, loadArt }: MemoryProps): VNode {
  const { game, gameNumber } = screen;
  const art = useLoaded(JSON.stringify(game.art), () => loadArt(game.art), send);
  const isGentle = game.theme === 'gentle';
  const { gentle } = game;
  const module = useLoaded(isGentle ? 'gentle' : null, () => import('./gentle/view.tsx'), send);
  return (
    <Frame {...{ screen, send }}>
      {art && !isGentle && <CardGame key={gameNumber} screen={game} {...{ send, art }} />}
      {art && gentle && module && <module.GentleGame {...{ screen, send, gentle, art, loadArt }} />}
      <CommonSheet screen={screen.sheet} send={send} />
    </Frame>
  );
}
