import type { WebSocket } from 'ws';
import type { Answer, Goodbye, ServerMessage } from '../../match/protocol.ts';

type View = Readonly<Record<string, unknown>>;

/** One open socket in one room. Everything that a client learns passes through here. */
export class Visitor {
  /** The round trip, as last measured. */
  lagMs = 0;
  /** Until then it is shown nothing, and may send nothing. */
  isWelcomed = false;
  private shown: View = {};
  private updates = 0;
  private answers: Answer[] | undefined;

  constructor(
    private readonly socket: WebSocket,
    readonly key: string,
    private readonly maxUnsentBytes: number,
  ) {}

  /** It goes out with the next update. */
  answer(id: string, refusal?: string): void {
    this.answers = [...(this.answers ?? []), { id, refusal }];
  }

  refuse(id: string, refusal: string, now: number): void {
    this.answer(id, refusal);
    this.update(now);
  }

  /** Sends the parts of the view that have changed, if any have or an answer is waiting. */
  show(view: View, now: number): void {
    let changes: Record<string, unknown> | undefined;
    for (const part in view) {
      if (view[part] === this.shown[part]) continue;
      changes ??= {};
      changes[part] = view[part];
    }
    this.shown = view;
    if (changes || this.answers) this.update(now, changes);
  }

  update(now: number, view?: View): void {
    const { answers } = this;
    this.answers = undefined;
    if (this.socket.bufferedAmount > this.maxUnsentBytes) this.socket.terminate();
    else send(this.socket, { type: 'update', number: this.updates++, now, view, answers });
  }

  dismiss(reason: Goodbye): void {
    sayGoodbye(this.socket, reason);
  }
}

export function sayGoodbye(socket: WebSocket, reason: Goodbye): void {
  send(socket, { type: 'goodbye', reason });
  socket.close();
}

function send(socket: WebSocket, message: ServerMessage<View>): void {
  socket.send(JSON.stringify(message));
}
