import * as v from 'valibot';
import { parseJson, validated } from '../../core/json.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { formatCode, parseRoomName } from '../../rooms/codes.ts';
import { type CreateRoomRequest, ROOM_BYTES } from '../../rooms/create-request.ts';
import { PROTOCOL_VERSION } from '../../rooms/protocol.ts';
import { filesOf, type RoomSetup } from '../../rooms/registry.ts';
import type { App } from '../shell/app.ts';
import type { Notice } from '../shell/notices.ts';
import type { Query } from '../shell/query.ts';
import { type RoomDecks, RoomForm } from './form.ts';
import type { Identity } from './identity.ts';
import type { Network } from './network.ts';
import { ONLINE_TEXTS } from './texts.ts';
import { troubleNotice } from './troubles.ts';

const ReplySchema = v.union([v.object({ id: v.string() }), v.object({ refusal: v.string() })]);

export interface LobbyContext {
  readonly app: App;
  readonly network: Network;
  readonly identity: Identity;
  readonly decks: RoomDecks | null;
  redraw(): void;
  /** A deck's picture or sound, in base64. */
  fileOf?(name: string, isPicture: boolean): Promise<string | undefined>;
  /** Goes to the room with this id or code. */
  enter(room: string): void;
}

/** The ways into a room: making one, typing a code, or going back to a recent one. */
export class Lobby {
  readonly form: RoomForm;
  isCreating = false;
  refusal: Notice | null = null;
  codeRefusal: Notice | null = null;

  constructor(
    private readonly context: LobbyContext,
    query: Query,
  ) {
    this.form = new RoomForm(context.app, context.decks, query);
  }

  get recentRooms(): { id: string; title: string; code: string }[] {
    const { games } = ONLINE_TEXTS[this.context.app.language];
    const { rooms } = this.context.identity;
    return rooms.map(({ id, game, code }) => ({ id, title: games[game], code: formatCode(code) }));
  }

  async create(): Promise<void> {
    if (this.isCreating) return;
    this.isCreating = true;
    this.refusal = null;
    this.context.redraw();
    const setup = this.form.read();
    const id = setup.ok ? await this.order(setup.value) : setup;
    this.isCreating = false;
    if (id.ok) this.context.enter(id.value);
    else this.refusal = id.error;
    this.context.redraw();
  }

  /** Takes a code, or a whole link. */
  join(typed: string): void {
    const name = parseRoomName(typed);
    this.codeRefusal = name ? null : troubleNotice('badCode');
    if (name) this.context.enter(name);
    this.context.redraw();
  }

  private async order(setup: RoomSetup): Promise<Result<string, Notice>> {
    const { identity, network } = this.context;
    const files = await this.filesFor(setup);
    if (!files.ok) return err(troubleNotice(files.error));
    const token = await identity.token();
    const order: CreateRoomRequest = { token, name: identity.name, setup, files: files.value };
    const response = await network
      .post(JSON.stringify({ version: PROTOCOL_VERSION, ...order }))
      .catch(() => null);
    if (!response) return err(troubleNotice('unreachable'));
    const reply = validated(ReplySchema, parseJson(response.text));
    if (reply && 'id' in reply) return ok(reply.id);
    return err(troubleNotice(reply?.refusal ?? strangersRefusal(response.status)));
  }

  /** One at a time, so that a deck past the limit is refused before it is all read. */
  private async filesFor(setup: RoomSetup): Promise<Result<CreateRoomRequest['files']>> {
    const files: Record<string, string> = {};
    let bytes = 0;
    for (const { name, isPicture } of filesOf(setup)) {
      const base64 = await this.context.fileOf?.(name, isPicture).catch(() => undefined);
      if (!base64) return err('badFile');
      files[name] = base64;
      bytes += (base64.length * 3) / 4;
      if (bytes > ROOM_BYTES.allFiles) return err('tooLarge');
    }
    return ok(files);
  }
}

/** What it means when a proxy or a static host answers in place of our server. */
function strangersRefusal(status: number): string {
  if (status === 413) return 'tooLarge';
  return status >= 502 ? 'unreachable' : 'noServer';
}
