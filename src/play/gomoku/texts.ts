import { excerpt } from '../../core/typed-text.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { MAX_POS_LENGTH, type PosRefusal } from '../../games/gomoku/judge.ts';
import { MAX_SIZE, MIN_SIZE } from '../../games/gomoku/rules.ts';
import type { Language, Localized } from '../language.ts';

const en = {
  board: 'Board',
  rule: 'Rule',
  rules: { freestyle: 'Freestyle', standard: 'Standard', renju: 'Renju' },
  ruleSummaries: {
    freestyle: 'Five or more in a row wins',
    standard: 'Exactly five wins',
    renju: 'Black has forbidden points',
  },
  size: 'Board size',
  moveNumbers: 'Move numbers',
  coordinates: 'Coordinates',
  undo: 'Undo',
  redo: 'Redo',
  pass: 'Pass',
  resign: 'Resign',
  share: 'Share',
  link: 'Link to this position',
  linkCopied: 'The link is copied. It opens this position.',
  copyByHand: 'Copy this link. It opens this position.',
  anotherRound: 'Another round',
  colours: { black: 'Black', white: 'White' } satisfies Record<Colour, string>,
  toMove: (colour: string) => `${colour} to move`,
  played: (colour: string, point: string) => `${colour} played ${point}.`,
  passed: (colour: string) => `${colour} passed.`,
  confirm: (point: string) => `Tap ${point} again to place the stone.`,
  fouls: {
    'double-three': 'a double three',
    'double-four': 'a double four',
    overline: 'an overline (six or more)',
  },
  forbidden: (point: string, foul: string) => `${point} is forbidden for Black: it makes ${foul}.`,
  overline: 'Six or more in a row does not win. The Standard rule needs exactly five.',
  wins: (colour: string) => `${colour} wins`,
  draw: 'Draw',
  byFive: (moves: number) => `Five in a row, on move\u00a0${moves}.`,
  byResignation: (colour: string) => `${colour} resigned.`,
  byFullBoard: 'The board is full.',
  byPasses: 'Both players passed.',
  point: {
    empty: 'empty',
    forbidden: 'forbidden',
    last: 'last move',
    winning: 'winning line',
    move: (number: number) => `move ${number}`,
  },
  badLink: (cause: string) => `This link could not be opened: ${cause}.`,
  badMove: (number: number, move: string, cause: string) => `move ${number}, "${move}", ${cause}`,
  refusals: {
    unknownRule: 'the rule must be freestyle, standard or renju',
    badSize: `the size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}`,
    tooLong: `the moves are longer than ${MAX_POS_LENGTH} characters`,
    gameOver: 'comes after the end of the game',
    unreadable: 'is not a point such as h8',
    offBoard: 'is off the board',
    occupied: 'is on a point that is already taken',
    noPassing: 'is a pass, which only Renju allows, after three moves',
  },
};

export type GomokuTexts = typeof en;

export const GOMOKU_TEXTS: Localized<GomokuTexts> = {
  en,
  zh: {
    board: '棋盘',
    rule: '规则',
    rules: { freestyle: '无禁手', standard: '标准', renju: '连珠' },
    ruleSummaries: {
      freestyle: '五子或更多相连即胜',
      standard: '恰好五子才算胜',
      renju: '黑方有禁手',
    },
    size: '棋盘大小',
    moveNumbers: '手数',
    coordinates: '坐标',
    undo: '悔棋',
    redo: '恢复',
    pass: '停一手',
    resign: '认输',
    share: '分享',
    link: '当前局面的链接',
    linkCopied: '链接已复制，打开即是当前局面。',
    copyByHand: '请复制链接，打开即是当前局面。',
    anotherRound: '再来一局',
    colours: { black: '黑方', white: '白方' },
    toMove: (colour) => `轮到${colour}`,
    played: (colour, point) => `${colour}下在 ${point}。`,
    passed: (colour) => `${colour}停一手。`,
    confirm: (point) => `再点一次 ${point} 落子。`,
    fouls: { 'double-three': '三三', 'double-four': '四四', overline: '长连' },
    forbidden: (point, foul) => `${point} 是黑方的禁手：形成${foul}。`,
    overline: '长连不算胜。标准规则要求恰好五子。',
    wins: (colour) => `${colour}获胜`,
    draw: '和棋',
    byFive: (moves) => `第 ${moves} 手连成五子。`,
    byResignation: (colour) => `${colour}认输。`,
    byFullBoard: '棋盘已下满。',
    byPasses: '双方都停了一手。',
    point: {
      empty: '空位',
      forbidden: '禁手',
      last: '最后一手',
      winning: '获胜连线',
      move: (number) => `第 ${number} 手`,
    },
    badLink: (cause) => `无法打开这个链接：${cause}。`,
    badMove: (number, move, cause) => `第 ${number} 手“${move}”${cause}`,
    refusals: {
      unknownRule: '规则只能是 freestyle、standard 或 renju',
      badSize: `棋盘大小须是 ${MIN_SIZE} 到 ${MAX_SIZE} 的整数`,
      tooLong: `棋谱超过 ${MAX_POS_LENGTH} 个字符`,
      gameOver: '在对局结束之后',
      unreadable: '不是 h8 这样的坐标',
      offBoard: '在棋盘之外',
      occupied: '落在已有棋子的位置',
      noPassing: '是停一手，只有连珠规则在三手之后才允许',
    },
  },
};

export function describeRefusal(refusal: PosRefusal, language: Language): string {
  const texts = GOMOKU_TEXTS[language];
  const cause = texts.refusals[refusal.cause];
  return 'move' in refusal ? texts.badMove(refusal.number, excerpt(refusal.move), cause) : cause;
}
