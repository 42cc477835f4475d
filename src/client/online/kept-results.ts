import type { App } from '../shell/app.ts';
import type { AnyIntent } from '../shell/page.ts';
import {
  type ClientKind,
  type KeptBoard,
  type KindScreen,
  loadKind,
  type OnlineDevice,
} from './kind.ts';
import { type MessageModel, messageModel } from './message.ts';

interface KeptContent {
  readonly title?: string;
  readonly subtitle?: string;
  readonly announcement?: string;
  readonly body: KindScreen | MessageModel;
}

/** The results of one game in a room, as the device has kept them. It never asks the server. */
export class KeptResults {
  private shown: { readonly kind: ClientKind; readonly board: KeptBoard } | null = null;
  private isMissing = false;

  constructor(
    private readonly room: string,
    private readonly round: number,
    private readonly app: App,
  ) {}

  /** A kind keeps results as items of its own name, with the id `KIND:ROOM:ROUND`. */
  async open(device: OnlineDevice): Promise<void> {
    const { room, round, app } = this;
    const name = device.kindNames.find((each) => app.collection.get(`${each}:${room}:${round}`));
    const kind = name && (await loadKind(app, device, name));
    const board = kind?.openKept?.(room, round, app);
    this.shown = kind && board ? { kind, board } : null;
    this.isMissing = !board;
  }

  content(): KeptContent {
    const { texts } = this.app;
    if (!this.shown) return { body: messageModel(this.isMissing ? 'noResults' : null, texts) };
    const { subtitle, announcement, game } = this.shown.board.content();
    return { title: this.shown.kind.describe(texts).name, subtitle, announcement, body: game };
  }

  send(intent: AnyIntent): void {
    this.shown?.board.send(intent);
  }
}
