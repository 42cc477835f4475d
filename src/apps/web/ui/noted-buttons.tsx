import './workspace.css';
import type { VNode } from 'preact';
import type { NotedButton } from '../../../client/shell/index.ts';
import type { ViewProps } from '../view.tsx';

/** Tiles, each with a label and a note under it. */
export function NotedButtons<Intent>({
  screen,
  send,
}: ViewProps<readonly NotedButton<Intent>[], Intent>): VNode {
  return (
    <div class="exports">
      {screen.map(({ label, note, intent }, place) => (
        <button key={place} type="button" onClick={() => send(intent)}>
          <b>{label}</b> <small>{note}</small>
        </button>
      ))}
    </div>
  );
}
