import * as v from 'valibot';
import { formatCode, parseRoomName } from '../../rooms/codes.ts';
import type { RoomKindName } from '../../rooms/registry.ts';
import { button, link } from '../shell/button.ts';
import { answer, type Control, check, choice, fieldsOf } from '../shell/form.ts';
import type { NavigationMode } from '../shell/host.ts';
import { describeNotice, type Notice } from '../shell/notices.ts';
import type { AnswerIntent, AnyIntent, Button, NavigateIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { FormModel } from '../shell/sheet.ts';
import { createRoom } from './create-room.ts';
import { type EntryModel, entryModel } from './entry.ts';
import { type Identity, identityOf } from './identity.ts';
import { keepRoom, keptRoute, readRoom, roomRoute } from './kept-room.ts';
import {
  type ClientKind,
  type FormContext,
  type KindForm,
  loadKind,
  type OnlineDevice,
} from './kind.ts';
import { Remembered } from './remembered.ts';
import { troubleNotice } from './troubles.ts';

/** The form starts on this kind, unless the link names another or one was chosen before. */
const USUAL_KIND: RoomKindName = 'gomoku';

const ANSWERS = { game: v.string(), onlyWatches: v.boolean() };

type Refusal = FormModel['refusal'];

export interface LobbyModel {
  readonly kind: 'lobby';
  readonly code: {
    readonly entry: EntryModel;
    readonly watch: Button<AnyIntent>;
    readonly refusal: Refusal;
  };
  readonly form: Omit<FormModel, 'links'> & { readonly heading: string; readonly note: string };
  readonly recent: {
    readonly heading: string;
    readonly rooms: readonly {
      readonly code: string;
      readonly details: string;
      readonly open: Button<NavigateIntent>;
    }[];
  };
}

interface LobbyContext extends FormContext {
  readonly device: OnlineDevice;
  navigate(route: Route, mode: NavigationMode): void;
  redraw(): void;
}

/** A kind of room with its form, which keeps its answers while another kind is chosen. */
interface Offering {
  readonly name: RoomKindName;
  readonly kind: ClientKind;
  readonly form: KindForm;
}

/** The ways into a room: making one, typing a code, or going back to a recent one. */
export class Lobby {
  private offerings: readonly Offering[] = [];
  private chosen: Offering | null = null;
  private isCreating = false;
  private refusal: Notice | null = null;
  private typedCode = '';
  private codeRefusal: Notice | null = null;
  private readonly identity: Identity;
  private readonly kept: Remembered<typeof ANSWERS>;

  constructor(private readonly context: LobbyContext) {
    this.identity = identityOf(context.app, context.device.network);
    this.kept = new Remembered(context, 'lobby', ANSWERS);
  }

  /** A quick link makes its room at once, and shows the lobby only if that fails. */
  async open(game = this.kept.answers.game): Promise<void> {
    const { device, isQuick, redraw } = this.context;
    const first = await this.load(device.kindNames.find((name) => name === game) ?? USUAL_KIND);
    // The room replaces the link, or else going back would make another room.
    if (isQuick && (await this.createWith(first, 'replace'))) return;
    this.offerings = await Promise.all(
      device.kindNames.map((name) => (name === first.name ? first : this.load(name))),
    );
    this.chosen = first;
    redraw();
  }

  /** Gives `null` until there is a form to show. */
  model(): LobbyModel | null {
    const { chosen, isCreating } = this;
    if (!chosen) return null;
    const { texts } = this.context.app;
    const { haveCode, code, join, watch, newRoom, create, creating, recent } = texts.online;
    const worded = (refusal: Notice | null): Refusal =>
      refusal && { code: refusal.code, text: describeNotice(refusal, texts) };
    return {
      kind: 'lobby',
      code: {
        entry: entryModel(haveCode, code, button(join, { type: 'join' })),
        watch: button(watch, { type: 'watch' }, { look: 'link' }),
        refusal: worded(this.codeRefusal),
      },
      form: {
        heading: newRoom,
        rows: this.rows().map(fieldsOf),
        note: chosen.form.note?.() ?? '',
        refusal: worded(this.refusal),
        submit: button(
          isCreating ? creating : create,
          { type: 'submit' },
          { look: 'primary', enabled: !isCreating },
        ),
      },
      recent: { heading: recent, rooms: this.recentRooms() },
    };
  }

  answer(intent: AnswerIntent): void {
    if (intent.field === this.context.app.texts.online.haveCode) this.typedCode = intent.value;
    else answer(this.rows().flat(), intent);
  }

  create(): void {
    if (this.chosen && !this.isCreating) void this.createWith(this.chosen, 'push');
  }

  /** The typed text may be a code or a whole link. */
  join(onlyWatches: boolean): void {
    const room = parseRoomName(this.typedCode);
    this.codeRefusal = room ? null : troubleNotice('badCode');
    if (room) this.context.navigate(roomRoute(room, onlyWatches), 'push');
  }

  private async load(name: RoomKindName): Promise<Offering> {
    const kind = await loadKind(this.context.app, this.context.device, name);
    return { name, kind, form: await kind.openForm(this.context) };
  }

  /** Gives whether the room was made. The button then stays off until the room has opened. */
  private async createWith({ name, kind, form }: Offering, mode: NavigationMode): Promise<boolean> {
    const { app, device, isQuick, navigate, redraw } = this.context;
    const onlyWatches = this.onlyWatches(kind);
    if (!isQuick) this.kept.change({ game: name });
    this.isCreating = true;
    this.refusal = null;
    // A room with a private link is made with a token of its own, which that link then carries.
    const key = kind.hasPrivateLink ? await this.identity.newToken().catch(() => null) : undefined;
    const token = key === undefined ? await this.identity.token().catch(() => null) : key;
    const id = await createRoom(
      form,
      { token, name: this.identity.name, onlyWatches },
      device.network,
    );
    this.isCreating = id.ok;
    if (id.ok) {
      // The code is known only once the room is entered, but the key must be kept even if it never is.
      const data = { id: id.value, code: '', game: name, onlyWatches, key: key ?? undefined };
      if (key) keepRoom(app, data);
      navigate(keptRoute(data), mode);
    } else this.refusal = id.error;
    redraw();
    return id.ok;
  }

  private rows(): Control[][] {
    if (!this.chosen) return [];
    const { texts } = this.context.app;
    const game = choice('chips', {
      label: texts.online.game,
      values: this.offerings,
      value: this.chosen,
      nameOf: ({ kind }) => kind.describe(texts).name,
      noteOf: ({ kind }) => kind.describe(texts).note,
      choose: (offering) => {
        this.chosen = offering;
        this.kept.change({ game: offering.name });
      },
    });
    const { kind, form } = this.chosen;
    const onlyWatches = this.onlyWatches(kind);
    const watch = check(texts.online.makerWatches, onlyWatches, (onlyWatches) =>
      this.kept.change({ onlyWatches }),
    );
    return [[game], ...form.rows(onlyWatches), ...(kind.hasHost ? [] : [[watch]])];
  }

  /** A host takes no seat anyway. */
  private onlyWatches({ hasHost }: ClientKind): boolean {
    return !hasHost && this.kept.answers.onlyWatches === true;
  }

  private recentRooms(): LobbyModel['recent']['rooms'] {
    const { collection, texts } = this.context.app;
    return collection.list('room').flatMap((item) => {
      const room = readRoom(item);
      const kind = this.offerings.find(({ name }) => name === room?.game)?.kind;
      if (!room || !kind || (room.hasExpired && !room.result)) return [];
      const { code, subtitle, players = [], hasExpired } = room;
      return {
        code: hasExpired ? texts.online.expired : formatCode(code),
        details: [subtitle, players.join(', ')].filter(Boolean).join(' · '),
        open: link(item.name || kind.describe(texts).name, keptRoute(room)),
      };
    });
  }
}
