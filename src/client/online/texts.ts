import type { Localized } from '../../locales/languages.ts';
import type { TimeControl } from '../../match/clocks.ts';
import type { Member } from '../../rooms/contest.ts';
import { MAX_RACERS } from '../../rooms/kinds/race/race.ts';

/** Something that is asked before it is done. */
export interface Doubt {
  readonly about: 'resign' | 'finish' | 'restart' | 'remove';
  readonly member?: Member;
}

type Question = (name: string) => readonly [text: string, yes: string];

const minutes = ({ bankMs }: TimeControl): number => Math.round(bankMs / 6000) / 10;
const seconds = ({ incrementMs }: TimeControl): number => incrementMs / 1000;
const timeControl = (control: TimeControl): string => `${minutes(control)}+${seconds(control)}`;

const doubts: Record<Doubt['about'], Question> = {
  resign: () => ['Resign this game?', 'Resign'],
  finish: () => ['End the race before everyone has finished?', 'End it'],
  restart: () => ['A new race replaces these results. Start it?', 'Start'],
  remove: (name) => [`Remove ${name}?`, 'Remove'],
};

const en = {
  title: 'Play a friend',
  game: 'Game',
  games: { gomoku: 'Gomoku', memory: 'Memory', race: 'Class race' },
  gameNotes: { gomoku: 'For two', memory: 'Two to four', race: `Up to ${MAX_RACERS}` },
  clock: 'Clock',
  noClock: 'None',
  timeControl,
  clockChoice: (control: TimeControl) =>
    `${minutes(control)} min${seconds(control) ? ` + ${seconds(control)} s` : ''}`,
  create: 'Get a link',
  uploaded: 'The pairs in this game go to the server, and are deleted with the room.',
  tryAnother: 'Type a code, or make a room',
  creating: 'Making the room…',
  newRoom: 'New room',
  code: 'Room code',
  haveCode: 'Have a code?',
  join: 'Join',
  recent: 'Your rooms',
  nickname: 'Nickname',
  optional: 'Optional',
  save: 'Save',
  invite: 'Invite',
  inviteToPlay: 'Whoever opens this link joins the game.',
  inviteToWatch: 'Every seat is taken. Whoever opens this link can watch.',
  typeCode: (site: string) => `Or open ${site}, choose “Play a friend” and type`,
  localLink:
    'This address works only on this device. To let others in, start the server with --host 0.0.0.0.',
  playHere: 'Play on this device',
  connecting: 'Connecting…',
  sending: 'Sending…',
  connected: 'Connected',
  away: 'Away',
  freeSeat: 'Free seat',
  watching: (spectators: number) => `${spectators} watching`,
  waiting: (missing: number) =>
    missing === 1 ? 'Waiting for a friend' : `Waiting for ${missing} friends`,
  clocksWait: 'The clocks start once both have moved.',
  offerDraw: 'Offer draw',
  offered: { draw: 'You have offered a draw.', takeback: 'You have asked to undo your move.' },
  offersDraw: (name: string) => `${name} offers a draw.`,
  wantsTakeback: (name: string, move: string) => `${name} asks to undo ${move}.`,
  accept: 'Accept',
  decline: 'Decline',
  withdraw: 'Withdraw',
  cancel: 'Cancel',
  rematch: 'Rematch',
  rematchOffered: 'You have offered a rematch.',
  wantsRematch: (name: string) => `${name} wants a rematch.`,
  standings: 'See everyone',
  doubts,
};

export const ONLINE_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    title: '好友对战',
    game: '游戏',
    games: { gomoku: '五子棋', memory: '记忆翻牌', race: '全班竞赛' },
    gameNotes: { gomoku: '两人', memory: '两到四人', race: `最多 ${MAX_RACERS} 人` },
    clock: '计时',
    noClock: '不计时',
    timeControl,
    clockChoice: (control) =>
      `${minutes(control)} 分钟${seconds(control) ? ` + ${seconds(control)} 秒` : ''}`,
    create: '创建房间',
    uploaded: '本局用到的卡片会上传到服务器，并随房间一起删除。',
    tryAnother: '输入房间码，或创建房间',
    creating: '正在创建房间…',
    newRoom: '新房间',
    code: '房间码',
    haveCode: '有房间码？',
    join: '加入',
    recent: '你的房间',
    nickname: '昵称',
    optional: '可不填',
    save: '保存',
    invite: '邀请',
    inviteToPlay: '打开这个链接就能加入。',
    inviteToWatch: '座位已满。打开这个链接可以观战。',
    typeCode: (site) => `或打开 ${site}，选择“好友对战”并输入`,
    localLink: '这个地址只能在本机打开。要让别人加入，请用 --host 0.0.0.0 启动服务器。',
    playHere: '在本机上玩',
    connecting: '正在连接…',
    sending: '正在发送…',
    connected: '在线',
    away: '离线',
    freeSeat: '空位',
    watching: (spectators) => `${spectators} 人观战`,
    waiting: (missing) => (missing === 1 ? '等待好友加入' : `还差 ${missing} 位好友`),
    clocksWait: '双方都走过一步后开始计时。',
    offerDraw: '提和',
    offered: { draw: '你已提和。', takeback: '你已请求悔棋。' },
    offersDraw: (name) => `${name}提议和棋。`,
    wantsTakeback: (name, move) => `${name}请求悔棋（${move}）。`,
    accept: '同意',
    decline: '拒绝',
    withdraw: '撤回',
    cancel: '取消',
    rematch: '再来一局',
    rematchOffered: '你已邀请再来一局。',
    wantsRematch: (name) => `${name}想再来一局。`,
    standings: '看看大家',
    doubts: {
      resign: () => ['确定认输？', '认输'],
      finish: () => ['还有人没完成，现在结束比赛？', '结束'],
      restart: () => ['新的比赛会替换这些成绩。现在开始？', '开始'],
      remove: (name) => [`移除${name}？`, '移除'],
    },
  },
};
