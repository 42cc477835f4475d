import type { Texts } from '../texts.ts';

export default {
  name: '全班竞赛',
  note: (most) => `最多 ${most} 人`,
  standings: '看看大家',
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
  confirmations: {
    finish: { question: '还有人没完成，现在结束比赛？', yes: '结束' },
    restart: { question: '新的比赛会替换这些成绩。现在开始？', yes: '开始' },
    remove: (name) => ({ question: `移除${name}？`, yes: '移除' }),
  },
  notices: { fileFailed: '存储空间已满，无法写入文件。' },
} satisfies Texts['race'];
