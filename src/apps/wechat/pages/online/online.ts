import type { OnlineGomokuAction } from '../../../../client/online/gomoku-round.ts';
import { Identity } from '../../../../client/online/identity.ts';
import type { ResultFile } from '../../../../client/online/race-results.ts';
import { ONLINE_TEXTS } from '../../../../client/online/texts.ts';
import { parseRoomName } from '../../../../rooms/codes.ts';
import type { Member } from '../../../../rooms/contest.ts';
import { boardHandlers } from '../../board-view.ts';
import { type Answer, type Parameters, queryOf, replyIn, type Tap } from '../../events.ts';
import { app } from '../../host.ts';
import { libraryOpened } from '../../own-decks.ts';
import { COMMON_HANDLERS, Views } from '../../page-view.ts';
import { WECHAT_TEXTS } from '../../texts.ts';
import { LobbyView, roomPath } from './lobby-view.ts';
import { network } from './network.ts';
import { RoomView } from './room-view.ts';

const identity = new Identity(app, network);
const lobbies = new Views<LobbyView>();
const rooms = new Views<RoomView>();

// With `room` it is that room, and otherwise the lobby.
Page({
  ...COMMON_HANDLERS,
  ...boardHandlers<OnlineGomokuAction>((page) => rooms.of(page).visit.gomoku),
  async onLoad(parameters: Parameters) {
    const query = queryOf(parameters);
    const room = query.get('room');
    if (room !== undefined)
      return rooms.open(this, new RoomView(this, identity, parseRoomName(room) ?? ''));
    await libraryOpened;
    lobbies.open(this, new LobbyView(this, identity, query));
  },
  onShow() {
    rooms.find(this)?.visit.wake();
  },
  onUnload() {
    (rooms.find(this) ?? lobbies.find(this))?.close();
  },
  onShareAppMessage() {
    const view = rooms.find(this);
    const id = view?.visit.room?.id;
    if (!view || !id)
      return { title: ONLINE_TEXTS[app.language].title, path: '/pages/online/online' };
    return { title: WECHAT_TEXTS[app.language].roomCard(view.title()), path: roomPath(id) };
  },
  answer(event: Answer) {
    const { row, place } = event.currentTarget.dataset;
    lobbies.of(this).lobby.form.rows()[row]?.[place]?.answer(replyIn(event));
    lobbies.of(this).draw();
  },
  create() {
    void lobbies.of(this).lobby.create();
  },
  typeCode({ detail }: WechatMiniprogram.Input) {
    lobbies.of(this).typedCode = detail.value;
  },
  join() {
    lobbies.of(this).lobby.join(lobbies.of(this).typedCode);
  },
  invite() {
    rooms.of(this).visit.invite(true);
  },
  copyLink({ currentTarget }: Tap<{ link: string }>) {
    void wx.setClipboardData({ data: currentTarget.dataset.link });
  },
  openName() {
    rooms.of(this).isNaming = true;
    rooms.of(this).draw();
  },
  typeName({ detail }: WechatMiniprogram.Input) {
    rooms.of(this).typedName = detail.value;
  },
  saveName() {
    rooms.of(this).saveName();
  },
  closeSheet() {
    const view = rooms.of(this);
    view.saveName();
    view.isNaming = false;
    view.visit.invite(false);
  },
  reply({ currentTarget }: Tap<{ yes?: boolean }>) {
    rooms.of(this).visit.reply(currentTarget.dataset.yes === true);
  },
  restart() {
    rooms.of(this).visit.again();
  },
  answerOpening({ currentTarget }: Tap<{ move: string }>) {
    rooms.of(this).visit.gomoku?.answer(currentTarget.dataset.move);
  },
  review({ currentTarget }: Tap<{ query: string }>) {
    // On top of the room, so that going back finds the rematch.
    void wx.navigateTo({ url: `/pages/study/study?${currentTarget.dataset.query}` });
  },
  tapCard({ currentTarget }: Tap<{ card: number }>) {
    rooms.of(this).visit.memory?.tap(currentTarget.dataset.card);
  },
  proceed() {
    rooms.of(this).visit.proceed();
  },
  remove({ currentTarget }: Tap<{ member: Member }>) {
    rooms.of(this).visit.remove(currentTarget.dataset.member);
  },
  sendFile({ currentTarget }: Tap<{ which: ResultFile }>) {
    rooms.of(this).sendFile(currentTarget.dataset.which);
  },
});
