import type { Area } from '../../games/gomoku/opening-rules.ts';
import type { Texts } from '../texts.ts';

const square = ({ radius }: Area): string => `${2 * radius + 1}×${2 * radius + 1}`;

/** The names of the direct and the indirect openings, in the order of their numbers. */
const DIRECT = '寒星 渓月 疎星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 遊星'.split(' ');
const INDIRECT = '長星 峡月 恒星 水月 流星 雲月 浦月 嵐月 銀月 明星 斜月 名月 彗星'.split(' ');

export default {
  title: '五目並べ',
  board: '盤',
  rules: { freestyle: 'フリー', standard: '標準', renju: '連珠' },
  levels: ['入門', '初級', '中級', '上級', '達人', '名人'],
  computer: 'CPU',
  computerAt: (level) => `CPU（${level}）`,
  undo: '待った',
  redo: '進める',
  hint: 'ヒント',
  pass: 'パス',
  resign: '投了',
  offerDraw: '満局提案',
  sending: '送信中…',
  anotherRound: 'もう一局',
  link: 'この局面へのリンク',
  copyThisLink: 'このリンクをコピーしてください。この局面が開きます。',
  linkCopied: 'この局面を開くリンクをコピーしました。',
  colours: { black: '黒', white: '白' },
  toMove: (colour) => `${colour}の番`,
  decides: '開局の手順',
  review: '振り返り',
  study: '検討',
  yourMove: 'あなたの番',
  computersMove: 'CPUの番',
  thinking: '考え中…',
  stop: 'すぐ打つ',
  suggestion: (point) => `${point}はどうでしょう。`,
  played: (colour, point) => `${colour}が${point}に打ちました。`,
  passed: (colour) => `${colour}がパスしました。`,
  confirm: (point) => `もう一度${point}をタップすると打ちます。`,
  fouls: { 'double-three': '三々', 'double-four': '四々', overline: '長連' },
  forbidden: (point, foul) => `${point}は${foul}になるので、黒の禁手です。`,
  overline: '長連は勝ちになりません。標準ルールでは、ちょうど5つで勝ちです。',
  wins: (colour) => `${colour}の勝ち`,
  youWin: 'あなたの勝ち',
  youLose: 'あなたの負け',
  draw: '満局',
  byFive: (moves) => `${moves}手目で五連ができました。`,
  terminations: {
    resign: (colour) => `${colour}が投了しました。`,
    timeout: (colour) => `${colour}の時間切れです。`,
    draw: () => '合意による引き分けです。',
    claim: (colour) => `${colour}が退出しました。`,
  },
  calledOff: { title: '対局中止', detail: '対局者が退出しました。' },
  byFullBoard: '盤が埋まり、引き分けです。',
  byPasses: '双方のパスで引き分けです。',
  point: {
    empty: '空き',
    forbidden: '禁点',
    offered: '5手目の候補',
    last: '直前の手',
    winning: '勝ちの並び',
    move: (number) => `${number}手目`,
  },
  badMove: (number, move, cause) => `${number}手目の「${move}」は${cause}`,
  refusals: {
    unknownRule: 'ルールはfreestyle、standard、renjuのいずれかにしてください',
    gameOver: '終局後の手です',
    unreadable: 'h8のような座標ではありません',
    offBoard: '盤の外です',
    occupied: 'すでに石がある場所です',
    noPassing: 'パスですが、パスできるのは連珠の4手目以降だけです',
  },
  badSize: (min, max) => `盤の大きさは${min}〜${max}の整数にしてください`,
  tooLong: (max) => `手順が${max}文字を超えています`,
  badComputer: (levels) => `computerはblackかwhite、levelは1〜${levels}、seedは整数にしてください`,
  badOpening: '開局規定が不明か、ルールや盤に合わないか、手順が規定に反しています',
  opening: {
    names: {
      pro: 'Pro',
      swap: 'Swap',
      swap2: 'Swap2',
      rif: '二題打ち（RIF）',
      yamaguchi: '題数指定打ち',
      soosorv8: '四珠交替打ち',
      taraguchi10: '五珠交替打ち',
    },
    holding: (player, colour) => `${player}：${colour}`,
    stone: (colour, area) => {
      if (!area) return `${colour}を好きな場所に打ってください。`;
      if (area.radius === 0) return '1手目は天元に打ってください。';
      return `${colour}を中央${square(area)}の${area.side === 'inside' ? '中' : '外'}に打ってください。`;
    },
    colour: '黒か白を選択',
    count: '題数を指定',
    offer: ({ offers, count }) => `5手目の候補を提示（${offers.length + 1}/${count}題）。`,
    pick: '5手目の候補から、残す1つを選んでください。',
    symmetric: (point) => `${point}は前の候補と対称形です。別の場所を選んでください。`,
    fifthMoves: (count) => `${count}題`,
    twoMore: '2手追加',
    tenOffers: '10題提示',
    took: (player, choice) => `${player}は「${choice}」を選びました。`,
    swapped: (player, colour) => `${player}は交替して${colour}になりました。`,
    kept: (player, choice) => `${player}は${choice}を選びました。`,
    declared: (moves) => `5手目は${moves}です。`,
    stakes: (held, next) => `今は${held}を持っています。次は${next}番。`,
    offered: (player, points) => `${player}の提示：${points.join('、')}。`,
    named({ code }) {
      const number = Number(code.slice(1));
      const [kind, names] = code.startsWith('D') ? ['直接', DIRECT] : ['間接', INDIRECT];
      return `${names[number - 1]}（${kind}${number}号）`;
    },
  },
  notices: {
    badLink: (cause) => `このリンクは開けません。${cause}。`,
    noEngine: 'CPUを起動できませんでした。接続を確認して、もう一度タップしてください。',
  },
} satisfies Texts['gomoku'];
