import type { Texts } from '../texts.ts';

export default {
  rule: '规则',
  ruleSummaries: {
    freestyle: '五子或更多相连即胜',
    standard: '恰好五子才算胜',
    renju: '黑方有禁手',
  },
  size: '棋盘大小',
  opponent: '对手',
  opponents: { person: '身边的朋友', computer: '电脑' },
  level: '棋力',
  yourColour: '你执',
  coach: '教练：标出威胁，快输时提醒我',
  moveNumbers: '手数',
  coordinates: '坐标',
  opening: '开局规则',
  none: '无',
  places: ['先行', '后行'],
  online: '好友对战',
  learn: '入门',
  puzzles: '解题',
  study: '打谱研究',
  diagrams: {
    five: '黑方连成五子',
    four: '冲四',
    openThree: '活三',
    brokenThree: '跳三',
    six: '六连不算胜',
    doubleThree: '三三',
    doubleFour: '四四',
    overline: '长连',
  },
  help: {
    basics: {
      heading: '五子连珠',
      text: '黑方先行，双方轮流在交叉点上落子。横、竖、斜任一方向先连成五子者获胜，下满棋盘为和棋。在触摸屏上，点一次选位，再点一次落子。',
    },
    threats: {
      heading: '冲四与活三',
      text: '四再下一子就成五，必须马上挡。活三（包括跳三）下一手能成两头都空的活四，也要挡。首页的“入门”会在棋盘上一步步教你。',
    },
    computer: {
      heading: '人机对战',
      text: '在“选项”中选择电脑作对手。低级别的电脑会像人一样看漏。悔棋会连同电脑的应手一起撤回，“提示”会给出一步好棋。每一级都记战绩，四局赢三局就会请你升一级。“教练”会标出四和活三，并在你下出立即致败的一手前提醒你。',
    },
    study: {
      heading: '研究与复盘',
      text: '“研究”把对局带到打谱棋盘上试下，原对局保持不变，随时可以回来继续。终局后，“复盘”会指出胜负的关键。',
    },
    freestyle: { heading: '无禁手', text: '五子或更多相连即胜，没有任何禁手。' },
    standard: { heading: '标准', text: '恰好五子才算胜。六子或更多相连，对双方都不算。' },
    renju: {
      heading: '连珠',
      text: '为抵消先行之利，黑方须恰好五子，且一子不得同时形成两个活三、两个四或长连，除非这一子同时成五。禁手点标有 ×，点一下可看原因。白方五子或更多即胜。三手之后可以停一手，双方连续停一手为和棋。',
    },
    openings: {
      heading: '开局规则',
      text: '比赛用开局规则来平衡先行之利，可在“选项”中选择。一方摆出前几手，另一方可任选一色，所以摆得均衡才有利。连珠的开局规则还要求黑方给出几个第五手打点，由白方保留其一。屏幕会提示轮到谁、可以做什么。',
    },
  },
} satisfies Texts['gomokuOptions'];
