import type { Localized } from '../../locales/languages.ts';
import type { HelpTopic } from '../shell/texts.ts';

export const GOMOKU_HELP: Localized<readonly HelpTopic[]> = {
  en: [
    {
      heading: 'Five in a row',
      text: 'Black starts, and you take turns to place a stone where two lines cross. Five in a row wins: across, up or diagonally. A full board is a draw. On a touch screen, tap once to aim and again to place.',
    },
    {
      heading: 'The computer',
      text: 'Choose it under Options. Its low levels overlook things, as people do. Undo takes back your move and its reply, Stop makes it move at once, and Hint shows a good move.',
    },
    { heading: 'Freestyle', text: 'Five or more in a row wins. Nothing is forbidden.' },
    {
      heading: 'Standard',
      text: 'Exactly five wins. Six or more does not count, for either player.',
    },
    {
      heading: 'Renju',
      text: 'To offset the first move, Black needs exactly five, and may not make two open threes, two fours, or six in a row with one stone, unless it also makes five. Those points are marked ×: tap one to see why. White wins with five or more. After three moves you may pass, and two passes in a row are a draw.',
    },
    {
      heading: 'Opening rules',
      text: 'Tournaments even out the first move with an opening rule, which you can choose under Options. One player sets up the first stones and the other may take either colour, so it pays to be fair. Under the Renju rules, Black then offers several fifth moves and White keeps one. The screen says whose turn it is and what may be done.',
    },
  ],
  zh: [
    {
      heading: '五子连珠',
      text: '黑方先行，双方轮流在交叉点上落子。横、竖、斜任一方向先连成五子者获胜，下满棋盘为和棋。在触摸屏上，点一次选位，再点一次落子。',
    },
    {
      heading: '人机对战',
      text: '在“选项”中选择电脑作对手。低级别的电脑会像人一样看漏。悔棋会连同电脑的应手一起撤回，“提示”会给出一步好棋。',
    },
    { heading: '无禁手', text: '五子或更多相连即胜，没有任何禁手。' },
    { heading: '标准', text: '恰好五子才算胜。六子或更多相连，对双方都不算。' },
    {
      heading: '连珠',
      text: '为抵消先行之利，黑方须恰好五子，且一子不得同时形成两个活三、两个四或长连，除非这一子同时成五。禁手点标有 ×，点一下可看原因。白方五子或更多即胜。三手之后可以停一手，双方连续停一手为和棋。',
    },
    {
      heading: '开局规则',
      text: '比赛用开局规则来平衡先行之利，可在“选项”中选择。一方摆出前几手，另一方可任选一色，所以摆得均衡才有利。连珠的开局规则还要求黑方给出几个第五手打点，由白方保留其一。屏幕会提示轮到谁、可以做什么。',
    },
  ],
};
