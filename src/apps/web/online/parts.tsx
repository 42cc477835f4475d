import type { VNode } from 'preact';
import type { Visit } from '../../../client/online/room-client.ts';
import type { Prompt, RoomScreen } from '../../../client/online/screen.ts';
import type { App } from '../../../client/shell/app.ts';

/** What each game's view of a room is given. */
export interface GameProps {
  app: App;
  visit: Visit;
  screen: RoomScreen;
}

export function Replies({
  prompt,
  onReply,
}: {
  prompt: Prompt;
  onReply(yes: boolean): void;
}): VNode {
  return (
    <div class="replies">
      {prompt.yes && (
        <button type="button" class="button primary" onClick={() => onReply(true)}>
          {prompt.yes}
        </button>
      )}
      <button type="button" class="button outlined" onClick={() => onReply(false)}>
        {prompt.no}
      </button>
    </div>
  );
}

export function Again({ visit, screen: { again } }: Omit<GameProps, 'app'>): VNode | null {
  return (
    again && (
      <button
        type="button"
        class="button primary"
        aria-disabled={!again.enabled}
        onClick={() => again.enabled && visit.again()}
      >
        {again.label}
      </button>
    )
  );
}
