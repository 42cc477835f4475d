import { excerpt } from '../../core/typed-text.ts';
import {
  type Loss,
  MAX_GAMES,
  MAX_NODES,
  MAX_RECORD_BYTES,
  MAX_VALUES,
  type Place,
  type RecordRefusal,
  type RecordWarning,
} from '../../formats/records/problems.ts';
import { MAX_POS_LENGTH } from '../../games/gomoku/judge.ts';
import { MAX_SIZE, MIN_SIZE } from '../../games/gomoku/rules.ts';
import type { Language, Localized } from '../../locales/languages.ts';
import { GOMOKU_TEXTS } from '../gomoku/texts.ts';

const MEGABYTES = MAX_RECORD_BYTES / 2 ** 20;

const en = {
  line: (line: number, column?: number) => `line ${line}${column ? `, column ${column}` : ''}`,
  byte: (byte: number) => `byte ${byte}`,
  game: (number: number) => `game ${number}`,
  at: (place: string, problem: string) => `${place}: ${problem}`,
  refusals: {
    empty: () => 'there is nothing in it',
    tooBig: () => `it is larger than ${MEGABYTES} MB`,
    tooManyNodes: () => `it has more than ${MAX_NODES / 1e6} million nodes`,
    tooManyGames: () => `it has more than ${MAX_GAMES} games`,
    tooManyValues: () => `it has more than ${MAX_VALUES / 1e6} million values or setup stones`,
    longLine: () => `it is not SGF or psq, and is longer than a pos (${MAX_POS_LENGTH} characters)`,
    unknownFormat: (found) => `"${found}" is not SGF, psq, RenLib, pos or a link to a game`,
    badSize: (found) =>
      `the board size is ${found}, but must be a square of ${MIN_SIZE} to ${MAX_SIZE} lines`,
    badMove: (found) => `"${found}" is not a move`,
    badPoint: (found) => `the setup stone "${found}" is not on the board`,
    unexpected: (found) => `"${found}" is not expected here`,
    unclosedValue: (found) => `"${found}" has no closing ], so the file may be cut short`,
    cutShort: () => 'the file ends inside its header',
  } satisfies Record<RecordRefusal['cause'], (found: string) => string>,
  gameCut: (move: string) => `${move}, so the game opens up to there`,
  variationCut: (move: string) => `in a variation, ${move}, so the variation ends there`,
  unsupportedRule: (name: string, rule: string) =>
    `the rule "${name}" is not supported, so the game opens as ${rule}`,
  statedRule: (rule: string) => `the file states its rule, ${rule}, which is kept`,
  statedSize: (size: number) => `the file states its size, ${size}×${size}, which is kept`,
  assumedSize: (size: number) =>
    `the file states no size and ${size}×${size} was assumed; set the size if it is another`,
  guessedEncoding: (encoding: string) => `the text looks like ${encoding}, and was read as that`,
  unfinished: 'the file is cut short, and opens as far as it goes',
  strayMoves: 'moves outside the brackets of a game are left out',
  more: (count: number) => `and ${count} more`,
  losses: {
    variations: 'this format has no variations, so only the main line is written',
    comments: 'this format has no comments or labels, so they are left out',
    setup: 'this format has no setup stones, so they are written as the first moves',
    laterSetup: 'stones are set up in mid-game, so the moves stop there',
    pass: 'this format has no passes, so the moves stop at the first one',
    rule: 'this format does not state the rule, so set it when you open the game',
    size: 'this format does not state the board size, so set it when you open the game',
  } satisfies Record<Loss, string>,
};

type RecordTexts = Omit<typeof en, 'refusals'> & {
  readonly refusals: Record<RecordRefusal['cause'], (found: string) => string>;
};

const RECORD_TEXTS: Localized<RecordTexts> = {
  en,
  zh: {
    line: (line, column) => `第 ${line} 行${column ? `第 ${column} 列` : ''}`,
    byte: (byte) => `字节 ${byte} 处`,
    game: (number) => `第 ${number} 局`,
    at: (place, problem) => `${place}：${problem}`,
    refusals: {
      empty: () => '内容是空的',
      tooBig: () => `文件超过 ${MEGABYTES} MB`,
      tooManyNodes: () => `节点超过 ${MAX_NODES / 1e4} 万个`,
      tooManyGames: () => `对局超过 ${MAX_GAMES / 1e4} 万局`,
      tooManyValues: () => `属性值或摆子超过 ${MAX_VALUES / 1e4} 万个`,
      longLine: () => `不是 SGF 或 psq，且超过 pos 的长度上限（${MAX_POS_LENGTH} 个字符）`,
      unknownFormat: (found) => `“${found}”不是 SGF、psq、RenLib、pos 棋谱或对局链接`,
      badSize: (found) => `棋盘大小是 ${found}，但须是 ${MIN_SIZE} 到 ${MAX_SIZE} 路的正方形`,
      badMove: (found) => `“${found}”不是一手棋`,
      badPoint: (found) => `摆子“${found}”不在棋盘上`,
      unexpected: (found) => `这里不应出现“${found}”`,
      unclosedValue: (found) => `“${found}”缺少结尾的 ]，文件可能不完整`,
      cutShort: () => '文件头不完整',
    },
    gameCut: (move) => `${move}，棋谱只打开到此处`,
    variationCut: (move) => `分支中${move}，该分支到此为止`,
    unsupportedRule: (name, rule) => `不支持“${name}”规则，已按${rule}规则打开`,
    statedRule: (rule) => `文件已写明${rule}规则，以文件为准`,
    statedSize: (size) => `文件已写明棋盘为 ${size}×${size}，以文件为准`,
    assumedSize: (size) => `文件未写明棋盘大小，已按 ${size}×${size} 打开；如有不同请另行设置`,
    guessedEncoding: (encoding) => `文字像是 ${encoding} 编码，已按此读取`,
    unfinished: '文件不完整，只打开已有的部分',
    strayMoves: '对局括号之外的着法已略去',
    more: (count) => `另有 ${count} 条`,
    losses: {
      variations: '此格式没有分支，只写入主线',
      comments: '此格式没有注释和标记，已略去',
      setup: '此格式没有摆子，已写成开头的着法',
      laterSetup: '对局中途有摆子，着法只写到那里',
      pass: '此格式不能停一手，着法只写到第一次停一手之前',
      rule: '此格式不记录规则，打开时请另行设置',
      size: '此格式不记录棋盘大小，打开时请另行设置',
    },
  },
};

/** A clause with no capital or full stop, such as `line 3: "7,x" is not a move`. */
export function describeRecordRefusal(refusal: RecordRefusal, language: Language): string {
  const texts = RECORD_TEXTS[language];
  return placed(refusal.place, texts.refusals[refusal.cause](quotable(refusal.found)), texts);
}

/** Likewise a clause. */
export function describeRecordWarning(warning: RecordWarning, language: Language): string {
  const texts = RECORD_TEXTS[language];
  const words = wordsFor(warning, language);
  return warning.game ? texts.at(texts.game(warning.game), words) : words;
}

function wordsFor(warning: RecordWarning, language: Language): string {
  const texts = RECORD_TEXTS[language];
  const { badMove, refusals, rules } = GOMOKU_TEXTS[language];
  switch (warning.code) {
    case 'occupied':
    case 'offBoard': {
      const move = badMove(warning.number, quotable(warning.move), refusals[warning.code]);
      return warning.isMainLine ? texts.gameCut(move) : texts.variationCut(move);
    }
    case 'unsupportedRule':
      return texts.unsupportedRule(quotable(warning.name), rules[warning.rule]);
    case 'statedRule':
      return texts.statedRule(rules[warning.rule]);
    case 'statedSize':
    case 'assumedSize':
      return texts[warning.code](warning.size);
    case 'guessedEncoding':
      return texts.guessedEncoding(warning.encoding);
    case 'unfinished':
    case 'strayMoves':
      return placed(warning.place, texts[warning.code], texts);
    case 'lost':
      return texts.losses[warning.loss];
    case 'more':
      return texts.more(warning.count);
  }
}

function placed(place: Place | undefined, problem: string, texts: RecordTexts): string {
  if (!place) return problem;
  const where = 'byte' in place ? texts.byte(place.byte) : texts.line(place.line, place.column);
  return texts.at(where, problem);
}

/** The file may be anything, a picture included, so control characters are replaced. */
function quotable(found = ''): string {
  return excerpt(found).replace(/[^ -~\xa0-\uffff]/g, '\ufffd');
}
