import type { Texts } from '../texts.ts';

export default {
  title: '白板',
  setUp: '牌组和小组',
  deck: '牌组',
  pairs: '对数',
  teams: '小组数',
  team: (number) => `第 ${number} 组`,
  runsThrough: '先逐对过一遍',
  keepPoints: (points) => `接着累计比分（${points.join(' : ')}）`,
  start: '开始',
  howTo: '点卡片，或用键盘输入编号',
  undo: '撤销',
  fullScreen: '全屏',
  earlier: '上一个',
  next: '下一个',
  play: '开始游戏',
  skip: '直接开始游戏',
  leads: (team) => `${team}领先`,
  nextPairs: '下一批',
  anotherDeck: '换个牌组',
} satisfies Texts['whiteboard'];
