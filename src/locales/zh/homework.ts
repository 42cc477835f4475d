import type { Texts } from '../texts.ts';

/** 1 January 1970 was a Thursday. */
const DAYS = '四五六日一二三';

export default {
  name: '作业',
  note: '发链接',
  invitation: '这是给学生的链接。学生填写名字后，截止前随时可以做。',
  deck: '牌组',
  from: '从第几个词',
  to: '到第几个词',
  task: '题型',
  deadline: '截止时间',
  date: ({ dayNumber, day, month, clock }) =>
    `${month} 月 ${day} 日（周${DAYS[dayNumber % 7]}）${clock}`,
  chosen: (count, [first, last]) =>
    `共 ${count} 个词，从“${first}”到“${last}”。它们会上传到服务器，并随作业一起删除。`,

  silent: '这个牌组没有设置“朗读语言”，学生只能看到单词，听不到。',

  summary: (count, task) => `${task}，共 ${count} 个词。`,
  due: (date) => `${date} 截止。`,
  closed: (date) => `已于 ${date} 截止。`,
  yourName: '你的名字',
  whoSees: '只有老师能看到你的名字和答案。要接着做，请用同一台设备。',
  goOn: '继续',
  hello: (name) => `${name}，你好`,
  someoneElse: (name) => `我不是${name}`,
  start: '开始',
  carryOn: '接着做',
  tryAgain: '再做一遍',
  done: '完成',
  handedIn: '已提交。',
  scores: (scores) => `得分：${scores.join('、')}`,

  finished: (done, pupils) => (pupils === 0 ? '还没有人开始' : `${pupils} 人中 ${done} 人已完成`),
  columns: ['名字', '完成时间', '首次得分', '最高得分', '次数'],
  notBegun: '未开始',
  begun: (asked, all) => `${all} 题已做 ${asked} 题`,
  knewIt: '答对人数',
  share: (known, asked) => `${known}/${asked}`,
  shown: '显示哪一次的答案',
  tries: { first: '第一次', best: '最好的一次' },
  legend: '各个单词在表格右侧。✓ 正确 · ½ 冠词或变音符号有误 · ✗ 错误，后面是学生的答案',
  correct: '更正单词',
  chooseWord: '选择一个…',
  parts: { answer: '正确答案', prompt: '题目' },
  correctionNote:
    '要接受多个答案，请用 / 隔开。已写的答案会重新判分，分数只升不降。你的牌组不会改动。',
  saveCorrection: '保存更正',
  save: '下载 CSV',
  remove: (name) => `移除${name}`,
  kept: '截止 30 天后，这里的内容会全部删除。要留存请下载表格。',
  privateNote:
    '在本机，可从“我的牌组”或资料库回到本页。在别的设备上要用教师专用链接，请勿发给学生。',
  privateLink: '教师专用链接',
  showLink: '显示教师专用链接',
  hideLink: '隐藏教师专用链接',
  erase: '删除这份作业',
  confirmations: {
    remove: (name) => ({ question: `移除${name}及其答案？`, yes: '移除' }),
    erase: { question: '永久删除这份作业，以及所有名字和答案？', yes: '删除' },
  },
  notices: {
    badSpan: (count) => `词的编号是 1 到 ${count}。`,
    tooManyWords: (most) => `一份作业最多 ${most} 个词。`,
  },
} satisfies Texts['homework'];
