import '../ui/workspace.css';
import './whiteboard.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { App } from '../../../client/shell/index.ts';
import {
  createWhiteboardPage,
  type WhiteboardIntent,
  type WhiteboardScreen,
} from '../../../client/whiteboard/index.ts';
import { type OwnDecks, openOwnDecks } from '../decks/own-decks.ts';
import type { Art } from '../memory/art.tsx';
import { CardGame } from '../memory/card-game.tsx';
import { Buttons, ButtonView } from '../ui/button.tsx';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { type View, type ViewProps, viewOf } from '../view.tsx';

type Props<Screen> = ViewProps<Screen, WhiteboardIntent>;

export async function openView(app: App): Promise<View> {
  const { keptDecks, memory, loadArt } = await openOwnDecks(app);
  const page = await createWhiteboardPage(app, {
    keptDecks,
    say: memory.say,
    toggleFullScreen: document.fullscreenEnabled ? toggleFullScreen : undefined,
  });
  return viewOf(page, (props) => <Whiteboard {...props} loadArt={loadArt} />);
}

function toggleFullScreen(): void {
  const { fullscreenElement, documentElement } = document;
  (fullscreenElement ? document.exitFullscreen() : documentElement.requestFullscreen()).catch(
    () => undefined,
  );
}

function Whiteboard({
  screen,
  send,
  loadArt,
}: Props<WhiteboardScreen> & Pick<OwnDecks, 'loadArt'>): VNode {
  const { run, game, gameNumber, typed, sheet } = screen;
  const files = screen.art?.files;
  const art = useLoaded(files ? `${files}` : null, () => loadArt(files ?? []), send);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, code, ctrlKey, metaKey, altKey } = event;
      if (sheet || altKey || event.repeat) return;
      if ((ctrlKey || metaKey) && key === 'z') send({ type: 'undo' });
      if (ctrlKey || metaKey) return;
      // A French keyboard has its digits behind Shift.
      const pressed = /^Digit(\d)$/.exec(code)?.[1] ?? key;
      // An Enter after a number must not also press the button that was clicked last.
      if (/^\d$/.test(pressed)) (document.activeElement as HTMLElement | null)?.blur();
      send({ type: 'key', key: pressed });
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  return (
    <Frame {...{ screen, send }}>
      <div class="whiteboard">
        <ButtonView button={screen.setUp} send={send} />
        {art && run && <Run screen={run} {...{ send, art }} />}
        {art && game && <CardGame key={gameNumber} screen={game} {...{ send, art }} />}
        {typed && <kbd>{typed}</kbd>}
      </div>
      <CommonSheet screen={sheet} send={send} />
    </Frame>
  );
}

function Run({
  screen,
  send,
  art,
}: Props<NonNullable<WhiteboardScreen['run']>> & { art: Art }): VNode {
  return (
    <div class="run">
      <p>{screen.progress}</p>
      <div>
        {screen.faces.map((face, side) => (
          <div key={side} class={face ? 'front' : ''}>
            {face ? art(face, 4 / 3) : '?'}
          </div>
        ))}
      </div>
      <p dir="auto">{screen.note}</p>
      <nav class="actions">
        <Buttons buttons={screen.buttons} send={send} />
      </nav>
    </div>
  );
}
