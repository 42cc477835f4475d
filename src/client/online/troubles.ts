import { isOneOf } from '../../core/list.ts';
import type { Localized } from '../../locales/languages.ts';
import { CODE_LENGTH } from '../../rooms/codes.ts';
import { ROOM_BYTES } from '../../rooms/create-request.ts';
import { MAX_NAME_LENGTH } from '../../rooms/room.ts';
import type { Notice } from '../shell/notices.ts';

const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;
const FILE = megabytes(ROOM_BYTES.file);
const ALL_FILES = megabytes(ROOM_BYTES.allFiles);
const TEXT = `${ROOM_BYTES.setup / 1000} kB`;

/** By the code that the server or the connection gives. */
const TROUBLES = {
  noServer: {
    en: 'Online play needs a Pairfive server (“pairfive serve”), and this site has none. Games on one device work as ever.',
    zh: '联机对战需要 Pairfive 服务器（pairfive serve），这里没有。单机游戏不受影响。',
  },
  unreachable: {
    en: 'The server cannot be reached. Online play needs a connection.',
    zh: '无法连接服务器。联机对战需要网络。',
  },
  reconnecting: {
    en: 'No connection. Trying again; your seat and moves are kept.',
    zh: '连接已断开，正在重连。座位和棋步都会保留。',
  },
  unavailable: {
    en: 'The server cannot save anything just now. Try again in a moment.',
    zh: '服务器暂时无法保存，请稍后再试。',
  },
  putOff: {
    en: 'The server cannot save your move just now, so it does not count yet. It is being sent again.',
    zh: '服务器暂时无法保存，这一步尚未生效，正在重新发送。',
  },
  noSuchRoom: {
    en: 'There is no such room. It has expired, or the link or code is wrong.',
    zh: '没有这个房间：它已过期，或链接、房间码有误。',
  },
  badCode: {
    en: `A room code has ${CODE_LENGTH} letters and digits, with no vowels, L, 0 or 1.`,
    zh: `房间码由 ${CODE_LENGTH} 个字母和数字组成，不含元音字母、L、0 和 1。`,
  },
  tooManyGuesses: {
    en: 'Too many wrong codes have come from this network. Wait a minute, or use the link.',
    zh: '这个网络输错房间码的次数太多。请稍等一分钟，或改用链接。',
  },
  crowded: {
    en: 'This room has too many spectators, or you have it open in too many tabs.',
    zh: '观战人数已满，或你在太多标签页中打开了这个房间。',
  },
  otherVersion: {
    en: 'The server has another version of Pairfive. Close this and open it again to update.',
    zh: '服务器的 Pairfive 版本不同。请关闭后重新打开以更新。',
  },
  damaged: {
    en: 'The server cannot read this room. It is damaged, or from a newer version.',
    zh: '服务器无法读取这个房间：它已损坏，或来自更新的版本。',
  },
  tooLarge: {
    en: `This deck is too large for a room. The limits are ${FILE} a file, ${ALL_FILES} in all and ${TEXT} of text, unless a proxy sets less. Try fewer pairs.`,
    zh: `牌组太大。每个文件最多 ${FILE}，共 ${ALL_FILES}，文字 ${TEXT}（代理服务器可能限制得更小）。请减少对数。`,
  },
  badFile: {
    en: 'One of this deck’s pictures or sounds is missing or cannot be read.',
    zh: '牌组中有图片或声音缺失或无法读取。',
  },
  tooManyRooms: {
    en: 'Too many rooms have been made from this network. Wait a minute.',
    zh: '这个网络创建的房间太多。请稍等一分钟。',
  },
  storageFull: {
    en: 'The server has no space for new rooms. Games in progress go on.',
    zh: '服务器已没有空间创建新房间。进行中的对局不受影响。',
  },
  roomWornOut: {
    en: 'This room holds all the moves that it can. Make a new one.',
    zh: '这个房间的步数已达上限。请创建新房间。',
  },
  stale: {
    en: 'The game had moved on before that arrived, so it did not count.',
    zh: '局面已经变化，刚才的操作未生效。',
  },
  noOffer: { en: 'That offer no longer stands.', zh: '这个请求已失效。' },
  full: { en: 'Every seat is taken, so you are watching.', zh: '座位已满，你正在观战。' },
  waiting: { en: 'The game starts once everyone is here.', zh: '人到齐后才能开始。' },
  longName: {
    en: `A nickname has at most ${MAX_NAME_LENGTH} characters.`,
    zh: `昵称最多 ${MAX_NAME_LENGTH} 个字符。`,
  },
} satisfies Record<string, Localized<string>>;

const CODES = Object.keys(TROUBLES) as (keyof typeof TROUBLES)[];
/** Refusals that this app gets only when someone else was quicker. */
const OVERTAKEN = ['gameOver', 'notYourTurn', 'offerPending', 'notSeated', 'nameRemoved'];

export function troubleText(code: string): Localized<string> {
  if (isOneOf(CODES, code)) return TROUBLES[code];
  if (OVERTAKEN.includes(code)) return TROUBLES.stale;
  return { en: `The server refused that (${code}).`, zh: `服务器拒绝了这个操作（${code}）。` };
}

export function troubleNotice(code: string): Notice {
  return { code, text: troubleText(code) };
}
