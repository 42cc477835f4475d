import type { WebSocket } from 'ws';
import { diff, type Patch } from '../../rooms/patch.ts';
import type { Answer, GoodbyeReason, ServerMessage } from '../../rooms/protocol.ts';

type View = Record<string, unknown>;

/**
 * The sending side of one socket in one room. Everything that a client learns passes through here.
 */
export class Viewer {
  /** The socket's round-trip time, as last measured. */
  lagMs = 0;
  /** A viewer is shown nothing, and may send nothing, until the room has admitted it. */
  isAdmitted = false;
  /** The revision of the board that it was last shown. */
  revision = -1;
  private shown: readonly object[] = [];
  private updates = 0;
  private answers: Answer[] | undefined;

  constructor(
    private readonly socket: WebSocket,
    readonly key: string,
    private readonly maxUnsentBytes: number,
    private readonly takesPatches: boolean,
  ) {}

  get isWaiting(): boolean {
    return this.answers !== undefined;
  }

  /** Queues an answer, which is sent with the next update. */
  answer(id: string, refusal?: string): void {
    this.answers = [...(this.answers ?? []), { id, refusal }];
  }

  refuse(id: string, refusal: string, now: number): void {
    this.answer(id, refusal);
    this.update(now);
  }

  /**
   * Sends what has changed in the view, if anything has or an answer is waiting.
   * The view comes in the same layers each time, because merging them would cost more than the move.
   */
  show(layers: readonly object[], now: number): void {
    const before: View = {};
    let view: View | undefined;
    for (const [place, layer] of (layers as readonly View[]).entries()) {
      const shown = this.shown[place] as View | undefined;
      if (layer === shown) continue;
      for (const key in layer) {
        if (layer[key] === shown?.[key]) continue;
        view ??= {};
        view[key] = layer[key];
        before[key] = shown?.[key];
      }
    }
    const isPatched = this.takesPatches && this.shown.length > 0;
    const change = view && (isPatched ? { patch: diff(before, view) } : { view });
    this.shown = layers;
    if (change || this.answers) this.update(now, change);
  }

  update(now: number, change?: { view?: View; patch?: Patch }): void {
    const { answers } = this;
    this.answers = undefined;
    if (this.socket.bufferedAmount > this.maxUnsentBytes) this.socket.terminate();
    else send(this.socket, { type: 'update', number: this.updates++, now, ...change, answers });
  }

  dismiss(reason: GoodbyeReason): void {
    sayGoodbye(this.socket, reason);
  }
}

export function sayGoodbye(socket: WebSocket, reason: GoodbyeReason): void {
  send(socket, { type: 'goodbye', reason });
  socket.close();
}

function send(socket: WebSocket, message: ServerMessage<View>): void {
  socket.send(JSON.stringify(message));
}
