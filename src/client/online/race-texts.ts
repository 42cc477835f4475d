import type { Localized } from '../../locales/languages.ts';

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const en = {
  joined: (racers: number) =>
    racers === 0 ? 'Waiting for pupils' : `${count(racers, 'pupil')} ready`,
  finished: (done: number, racers: number) => `${done} of ${racers} finished`,
  results: 'Results',
  youAreIn: 'You are in. The race begins when the teacher starts it.',
  yourPlace: (place: number, racers: number) => `Your place: ${place} of ${racers}`,
  removed: 'The teacher has removed your name.',
  rejoin: 'Join without a name',
  next: { lobby: 'Start the race', racing: 'End the race', over: 'Race again' },
  remove: (name: string) => `Remove ${name}`,
  place: 'Place',
  tally: (attempts: number, mistakes: number) =>
    `${count(attempts, 'attempt')}, ${count(mistakes, 'mistake')}`,
  mostMissed: 'Most missed',
  noneMissed: 'No pair was missed',
  missedBy: (racers: number) => count(racers, 'pupil'),
  files: { results: 'Results (CSV)', missed: 'Missed pairs (CSV)' },
  columns: {
    results: ['Place', 'Name', 'Pairs found', 'Attempts', 'Mistakes', 'Seconds', 'Score'],
    missed: ['Side A', 'Side B', 'Pupils who missed it'],
  },
};

export const RACE_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    joined: (racers) => (racers === 0 ? '等待学生加入' : `${racers} 人已就绪`),
    finished: (done, racers) => `${racers} 人中 ${done} 人已完成`,
    results: '成绩',
    youAreIn: '已加入。老师开始后就能比赛。',
    yourPlace: (place, racers) => `你的名次：${racers} 人中第 ${place} 名`,
    removed: '老师移除了你的名字。',
    rejoin: '不用昵称加入',
    next: { lobby: '开始比赛', racing: '结束比赛', over: '再赛一场' },
    remove: (name) => `移除${name}`,
    place: '名次',
    tally: (attempts, mistakes) => `尝试 ${attempts} 次，失误 ${mistakes} 次`,
    mostMissed: '错得最多',
    noneMissed: '没有人出错',
    missedBy: (racers) => `${racers} 人`,
    files: { results: '成绩（CSV）', missed: '易错配对（CSV）' },
    columns: {
      results: ['名次', '名字', '找到对数', '尝试', '失误', '秒数', '得分'],
      missed: ['A 面', 'B 面', '出错人数'],
    },
  },
};
