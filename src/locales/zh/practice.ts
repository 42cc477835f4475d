import type { Texts } from '../texts.ts';

const when = (days: number): string => (days === 1 ? '明天' : `${days} 天后`);

export default {
  title: '单词练习',
  modes: { match: '连一连', listen: '听音选择', type: '拼写' },
  dueToday: (count) => `今天要复习 ${count} 个词`,
  dueWords: '今日复习',
  dueCount: (count) => `${count} 个待复习`,
  nothingDue: '今天没有要复习的词',
  nextDue: (count, days) => `${when(days)}要复习 ${count} 个词。`,
  begin: '选一个牌组开始练习。到了该复习的时候，单词会回到这里。',
  builtIn: '内置牌组',
  makeDeck: '用词表制作牌组',
  counts: (all, due, fresh) =>
    [`${all} 个词`, due > 0 && `${due} 个待复习`, fresh > 0 && `${fresh} 个新词`]
      .filter(Boolean)
      .join(' · '),
  words: '单词',
  firstWords: (count) => `前 ${count} 个`,
  isNew: '新词',
  state: (wasKnown, days) => `${wasKnown ? '✓' : '✗'} ${days > 0 ? when(days) : '待复习'}`,

  progress: (done, total) => `共 ${total} 题，已做 ${done} 题`,
  instructions: {
    match: '点选配成一对的两个。',
    choose: '哪一个和它是一对？',
    chooseHeard: '听一听，是哪一个？',
    type: '写出对应的词。',
    typeHeard: '听一听，写出听到的词。',
  },
  noVoice: '本机不能朗读这个词。',
  noLanguage: '这个牌组没有设置“朗读语言”。',
  instead: { choose: '请看文字选择。', type: '请照着写。' },
  waiting: '正在等待网络，你的答案已保存。',
  unnamed: (number) => `选项 ${number}`,
  hear: '再听一遍',
  reveal: '显示文字',
  yourAnswer: (language) => (language ? `你的答案（${language}）` : '你的答案'),
  check: '检查',
  giveUp: '不会',
  next: '下一题',
  noMatch: '这两个不是一对。',
  itIs: '答案是：',
  verdicts: {
    right: '答对了',
    accent: '词写对了，注意声调或变音符号：',
    article: '词写对了，注意冠词：',
    wrong: '不对哦，答案是：',
  },

  knew: (known, all) => `${all} 个词，答对 ${known} 个`,
  toLearn: '还要再学',
  known: '一次答对',
  youTyped: (typed) => `你写的是“${typed}”`,
  playGame: '用这些词玩翻牌',
  sameWords: { match: '再来连一连', listen: '再来听一听', type: '再来拼一拼' },
  again: '再练一遍',
  nextWords: '下一组词',
  done: '完成',
} satisfies Texts['practice'];
