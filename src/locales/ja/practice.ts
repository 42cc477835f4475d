import type { Texts } from '../texts.ts';

const when = (days: number): string => (days === 1 ? '明日' : `${days}日後`);

export default {
  title: '練習',
  modes: { match: 'ペア選び', listen: '聞き取り', type: '単語入力' },
  dueToday: (count) => `今日の復習は${count}語`,
  dueWords: '今日の復習',
  dueCount: (count) => `復習${count}語`,
  nothingDue: '今日の復習はありません',
  nextDue: (count, days) => `次の復習は${when(days)}、${count}語です。`,
  begin: 'デッキを選びましょう。練習した単語は、復習の時期になるとここに出ます。',
  builtIn: '内蔵のデッキ',
  makeDeck: '単語リストからデッキを作る',
  counts: (all, due, fresh) =>
    [`全${all}語`, due > 0 && `復習${due}語`, fresh > 0 && `未学習${fresh}語`]
      .filter(Boolean)
      .join(' · '),
  words: '単語',
  firstWords: (count) => `最初の${count}語`,
  isNew: '未学習',
  state: (wasKnown, days) => `${wasKnown ? '✓' : '✗'} ${days > 0 ? when(days) : '今日'}`,

  progress: (done, total) => `${total}問中${done}問おわり`,
  instructions: {
    match: 'ペアになる2つをタップしましょう。',
    choose: '合うものはどれでしょう？',
    chooseHeard: 'よく聞いて、選びましょう。',
    type: '合う単語を入力しましょう。',
    typeHeard: '聞こえた単語を入力しましょう。',
  },
  noVoice: 'この端末では読み上げられません。',
  noLanguage: 'デッキの「読み上げ」の言語が未設定です。',
  instead: { choose: '読んで選びましょう。', type: '見て入力しましょう。' },
  waiting: '接続を待っています。答えは残っています。',
  unnamed: (number) => `選択肢${number}`,
  hear: '聞く',
  reveal: '単語を見る',
  yourAnswer: (language) => (language ? `答え（${language}）` : '答え'),
  check: '答え合わせ',
  giveUp: 'わからない',
  next: '次へ',
  noMatch: 'ペアではありません。',
  itIs: '正解は：',
  verdicts: {
    right: '正解',
    accent: '単語は合っています。アクセント記号に注意：',
    article: '単語は合っています。冠詞に注意：',
    wrong: 'ざんねん。正解は：',
  },

  knew: (known, all) => `${all}問中${known}問正解`,
  toLearn: 'もう少し練習する単語',
  known: '1回で正解した単語',
  youTyped: (typed) => `あなたの答え「${typed}」`,
  playGame: 'この単語で神経衰弱',
  sameWords: { match: '次はペア選び', listen: '次は聞き取り', type: '次は単語入力' },
  again: 'もう一度練習',
  nextWords: '次の単語へ',
  done: 'おわり',
} satisfies Texts['practice'];
