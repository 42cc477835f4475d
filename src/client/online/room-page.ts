import * as v from 'valibot';
import { parseRoomName } from '../../rooms/codes.ts';
import { TokenSchema } from '../../rooms/protocol.ts';
import type { RoomView } from '../../rooms/registry.ts';
import { KEPT_KEY } from '../decks/kept/homework.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { button } from '../shell/button.ts';
import { notice } from '../shell/notices.ts';
import type { AnyIntent, Button, Page, PageScreen } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import { CurrentBoard } from './current-board.ts';
import { type InvitationModel, invitationModel } from './invitation.ts';
import { KeptResults } from './kept-results.ts';
import { roomRoute } from './kept-room.ts';
import {
  type BoardContext,
  type ClientKind,
  type KindScreen,
  loadKind,
  type OnlineDevice,
} from './kind.ts';
import { expiredModel, type MessageModel, messageModel, noServerModel } from './message.ts';
import { fileUrl, roomLink } from './network.ts';
import { RoomClient } from './room-client.ts';
import { RoomKeeper } from './room-keeper.ts';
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
  private keeper = new RoomKeeper(this.app);
  /** This takes the place of `client` when the address asks for kept results. */
  private kept: KeptResults | null = null;
  /** The token from the room's private link. */
  private key: string | undefined;
  private publicSite: string;
  /** The route that the address has, as JSON. */
  private address = '';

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
      const share = { title, route: { page: 'online' } } as const;
      return { title, share, boardKey: '', body: this.message(), ...this.kept?.content() };
    }
    const { id, spectators } = current.room;
    const { subtitle, announcement, game } = current.board.content();
    const title = current.kind.describe(texts).name;
    const audience = spectators > 0 && texts.room.watching(spectators);
    return {
      title,
      subtitle: [subtitle, audience].filter(Boolean).join(' · '),
      buttons: this.buttons(current),
      sound: this.soundButton(),
      announcement,
      share: {
        title: current.kind.hasPrivateLink ? `${title}: ${subtitle}` : texts.room.shareCard(title),
        route: { page: 'room', room: id },
      },
      body: game,
      boardKey: current.key,
    };
  }

  protected act(intent: AnyIntent): void {
    const { client, current, sheet } = this;
    this.kept?.send(intent);
    if (!client || !current) return;
    if (intent.type === 'openInvitation') this.invite(current);
    else if (intent.type === 'takeSeat') void client.join();
    else if (intent.type === 'giveUpSeat') void client.giveUpSeat();
    else if (intent.type === 'openNickname')
      this.sheet = nicknameSheet(current, (name) => client.rename(name), this.app.texts);
    // This saves what has been typed, as submitting would, but leaves the sheet open.
    else if (intent.type === 'saveNickname' && sheet?.answer) sheet.submit?.();
    else current.board.send(intent);
  }

  protected override onEnter(route: Route): void {
    if (route.page !== 'room') return;
    const name = parseRoomName(route.room) ?? '';
    if (route.round) {
      this.kept = new KeptResults(name, Number(route.round), this.app);
      this.kept.open(this.device).then(this.redraw, () => this.reportLoadFailure());
      return;
    }
    if (!this.device.network.site) return;
    this.keeper = new RoomKeeper(this.app);
    const key =
      route.key === KEPT_KEY ? this.keeper.keyOf(name) : /^\w*/.exec(route.key ?? '')?.[0];
    this.key = v.is(TokenSchema, key) ? key : undefined;
    if (route.key && !this.key) this.app.notify(notice('online', 'badKey'));
    const client: RoomClient = new RoomClient(name, route.onlyWatches ?? false, {
      app: this.app,
      network: this.device.network,
      key: this.key,
      onChange: () => this.follow(client),
    });
    this.client = client;
    this.address = JSON.stringify(roomRoute(name, client.onlyWatches, route.key));
  }

  protected override onLeave(): void {
    const { client, current } = this;
    this.keeper.save();
    this.kept = null;
    this.client = null;
    this.current = null;
    this.hasArrived = false;
    current?.board.dispose();
    client?.leave();
    this.app.dismiss('loadFailed');
    this.app.dismiss('badKey');
  }

  private message(): MessageModel {
    const { client, keeper, app } = this;
    if (!this.device.network.site) return noServerModel(app);
    const result = client?.ending === 'noSuchRoom' && keeper.resultOf(client.id);
    return result
      ? expiredModel(result, app.texts)
      : messageModel(client?.ending ?? null, app.texts);
  }

  private buttons({ room, board, nickname }: CurrentBoard): Button<AnyIntent>[] {
    const { room: texts, online } = this.app.texts;
    const maySit = room.you === null && room.hasFreeSeat;
    return [
      maySit && button(texts.takeSeat, { type: 'takeSeat' }, { look: 'outlined' }),
      button(texts.invite, { type: 'openInvitation' }, { icon: 'share' }),
      board.mayGiveUpSeat && button(online.watch, { type: 'giveUpSeat' }, { icon: 'watch' }),
      nickname !== null && button(texts.nickname, { type: 'openNickname' }, { icon: 'friend' }),
    ].filter((each) => each !== false);
  }

  private follow(client: RoomClient): void {
    const { room, ending } = client;
    if (room) {
      if (this.key && room.you !== 0) {
        this.key = undefined;
        this.app.notify(notice('online', 'badKey'));
      }
      this.rewriteAddress(roomRoute(room.id, client.onlyWatches, this.keyInAddress(room.id)));
      if (!this.hasArrived) this.arrive(client, room);
      this.current?.update(room);
    }
    if (ending === 'noSuchRoom') this.keeper.expire(client.id);
    else if (this.current) this.keeper.follow(this.current, client.onlyWatches, this.key);
    if (this.sheet && (ending || !this.sheet.stillApplies())) this.closeSheet();
    this.redraw();
  }

  /** The key leaves the address once the device has it, or it could be copied for the pupils. */
  private keyInAddress(room: string): string | undefined {
    return this.key && this.key === this.keeper.keyOf(room) ? KEPT_KEY : this.key;
  }

  /** A reload must not count as a guess at a code, nor take a seat that has been given up. */
  private rewriteAddress(route: Route): void {
    if (JSON.stringify(route) !== this.address) this.app.host.navigate(route, 'rewrite');
    this.address = JSON.stringify(route);
  }

  private arrive(client: RoomClient, { game }: RoomView): void {
    const { app, device } = this;
    this.hasArrived = true;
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
      now: () => client.clock.now,
      isTimeStopped: () => client.clock.isStopped,
      urlOf: (file) => fileUrl(this.device.network.site, room.id, file),
      join: () => client.join(),
      rename: (name) => client.rename(name),
      invitation: () => this.invitationTo(current.room),
      privateLink: (label) =>
        this.key
          ? this.linkModel(`${roomLink(this.publicSite, room.id)}?key=${this.key}`, label)
          : null,
      confirm: (confirmation) => {
        this.sheet = confirmationSheet(current, confirmation, this.app.texts);
      },
    };
    const current: CurrentBoard = new CurrentBoard(kind, room, context);
    this.current = current;
    this.keeper.follow(current, client.onlyWatches, this.key);
    this.rewriteAddress(roomRoute(room.id, client.onlyWatches, this.keyInAddress(room.id)));
    const isOrganiser = room.you === 0 || (client.onlyWatches && room.present.length === 0);
    if (isOrganiser && current.board.waitsForPlayers) this.invite(current);
    this.redraw();
  }

  private invite(current: CurrentBoard): void {
    this.sheet = invitationSheet(current, () => this.invitationTo(current.room), this.app.texts);
  }

  private invitationTo(room: RoomView): InvitationModel {
    const link = this.linkModel(roomLink(this.publicSite, room.id));
    const model = invitationModel(room, this.publicSite, link, this.app.texts);
    return { ...model, note: this.current?.kind.describe(this.app.texts).invitation ?? model.note };
  }
}
