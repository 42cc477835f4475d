import { parseRoomName } from '../../rooms/codes.ts';
import type { RoomView } from '../../rooms/registry.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { button } from '../shell/button.ts';
import type { AnyIntent, Page, PageScreen } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import { CurrentBoard } from './current-board.ts';
import { type InvitationModel, invitationModel } from './invitation.ts';
import {
  type BoardContext,
  type ClientKind,
  type KindScreen,
  loadKind,
  type OnlineDevice,
} from './kind.ts';
import { type MessageModel, messageModel } from './message.ts';
import { fileUrl, roomLink } from './network.ts';
import { RoomClient } from './room-client.ts';
import {
  confirmationSheet,
  invitationSheet,
  nicknameSheet,
  type RoomSheet,
  type RoomSheetContent,
} from './room-sheets.ts';

export interface RoomScreen extends PageScreen<AnyIntent, RoomSheetContent> {
  readonly body: KindScreen | MessageModel;
  /** This changes with each new board, so that a front end can tell one from a changed board. */
  readonly boardKey: string;
}

export async function createRoomPage(
  app: App,
  device: OnlineDevice,
): Promise<Page<RoomScreen, AnyIntent>> {
  await Promise.all([app.loadTexts('online', 'room'), app.collection.open()]);
  return new RoomPage(app, device);
}

/** The bar and the sheets that every room has, around the board of the room's kind. */
class RoomPage extends BasePage<RoomScreen, AnyIntent> {
  protected override sheet: RoomSheet | null = null;
  private client: RoomClient | null = null;
  private hasArrived = false;
  /** This is `null` until both the room and the code of its kind have arrived. */
  private current: CurrentBoard | null = null;
  private publicSite: string;

  constructor(
    app: App,
    private readonly device: OnlineDevice,
  ) {
    super(app);
    this.publicSite = device.network.site;
    void device.network.findPublicSite?.().then((site) => {
      this.publicSite = site;
      this.redraw();
    });
  }

  override setVisible(visible: boolean): void {
    if (visible) this.client?.wake();
  }

  protected content(): PageContent<RoomScreen> {
    const { client, current } = this;
    const { texts } = this.app;
    if (!current || !client || client.ending || client.isJoining) {
      const { title } = texts.online;
      const body = messageModel(client?.ending ?? null, texts);
      return { title, share: { title, route: { page: 'online' } }, body, boardKey: '' };
    }
    const { id, spectators } = current.room;
    const { subtitle, announcement, game } = current.board.content();
    const title = current.kind.describe(texts).name;
    const invite = button(texts.room.invite, { type: 'openInvitation' }, { icon: 'share' });
    const rename = button(texts.room.nickname, { type: 'openNickname' }, { icon: 'friend' });
    const audience = spectators > 0 && texts.room.watching(spectators);
    return {
      title,
      subtitle: [subtitle, audience].filter(Boolean).join(' · '),
      buttons: current.nickname === null ? [invite] : [invite, rename],
      sound: this.soundButton(),
      announcement,
      share: { title: texts.room.shareCard(title), route: { page: 'room', room: id } },
      body: game,
      boardKey: current.key,
    };
  }

  protected act(intent: AnyIntent): void {
    const { client, current, sheet } = this;
    if (!client || !current) return;
    if (intent.type === 'openInvitation') this.invite(current);
    else if (intent.type === 'openNickname')
      this.sheet = nicknameSheet(current, (name) => client.rename(name), this.app.texts);
    // This saves what has been typed, as submitting would, but leaves the sheet open.
    else if (intent.type === 'saveNickname' && sheet?.answer) sheet.submit?.();
    else current.board.send(intent);
  }

  protected override onEnter(route: Route): void {
    if (route.page !== 'room') return;
    const name = parseRoomName(route.room) ?? '';
    const client: RoomClient = new RoomClient(name, route.onlyWatches ?? false, {
      app: this.app,
      network: this.device.network,
      onChange: () => this.follow(client),
    });
    this.client = client;
  }

  protected override onLeave(): void {
    const { client, current } = this;
    this.client = null;
    this.current = null;
    this.hasArrived = false;
    current?.board.dispose();
    client?.leave();
    this.app.dismiss('loadFailed');
  }

  private follow(client: RoomClient): void {
    const { room, ending } = client;
    if (room && !this.hasArrived) this.arrive(client, room);
    if (room) this.current?.update(room);
    if (this.sheet && (ending || !this.sheet.stillApplies())) this.closeSheet();
    this.redraw();
  }

  private arrive(client: RoomClient, { id, game }: RoomView): void {
    const { app, device } = this;
    const { name, onlyWatches } = client;
    this.hasArrived = true;
    // The address gets the id in place of a code, so that a reload does not count as a guess.
    if (id !== name) app.host.navigate({ page: 'room', room: id, onlyWatches }, 'rewrite');
    loadKind(app, device, game).then(
      (kind) => client === this.client && this.openBoard(client, kind),
      () => client === this.client && this.reportLoadFailure(),
    );
  }

  private openBoard(client: RoomClient, kind: ClientKind): void {
    const { room, ending } = client;
    if (!room || ending) return;
    const context: BoardContext = {
      app: this.app,
      redraw: this.redraw,
      send: (base, action) => client.send(base, action),
      now: () => client.now,
      urlOf: (file) => fileUrl(this.device.network.site, room.id, file),
      join: () => client.join(),
      rename: (name) => client.rename(name),
      invitation: () => this.invitationTo(current.room),
      confirm: (confirmation) => {
        this.sheet = confirmationSheet(current, confirmation, this.app.texts);
      },
    };
    const current: CurrentBoard = new CurrentBoard(kind, room, context);
    this.current = current;
    if (room.you === 0 && room.hasFreeSeat && !current.isHost) this.invite(current);
    this.redraw();
  }

  private invite(current: CurrentBoard): void {
    this.sheet = invitationSheet(current, () => this.invitationTo(current.room), this.app.texts);
  }

  private invitationTo(room: RoomView): InvitationModel {
    const link = this.linkModel(roomLink(this.publicSite, room.id));
    return invitationModel(room, this.publicSite, link, this.app.texts);
  }
}
