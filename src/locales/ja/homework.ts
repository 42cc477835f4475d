import type { Texts } from '../texts.ts';

/** 1 January 1970 was a Thursday. */
const DAYS = '木金土日月火水';

export default {
  name: '宿題',
  note: 'リンクで配付',
  invitation: '生徒用のリンクです。名前を入力すれば、提出期限までいつでも始められます。',
  deck: 'デッキ',
  from: '最初の単語',
  to: '最後の単語',
  task: '出題形式',
  deadline: '提出期限',
  date: ({ dayNumber, day, month, clock }) =>
    `${month}月${day}日（${DAYS[dayNumber % 7]}）${clock}`,
  chosen: (count, [first, last]) =>
    `「${first}」から「${last}」までの${count}語です。サーバーに送られ、宿題と一緒に削除されます。`,

  silent: 'このデッキは「読み上げ」の言語が未設定なので、単語は表示されるだけで、音声は出ません。',

  summary: (count, task) => `${task}：${count}語。`,
  due: (date) => `提出期限は${date}です。`,
  closed: (date) => `提出期限（${date}）を過ぎました。`,
  yourName: '名前',
  whoSees: '名前と答えを見るのは先生だけです。あとで続きをするときは、同じ端末を使ってください。',
  goOn: '次へ',
  hello: (name) => `こんにちは、${name}さん`,
  someoneElse: (name) => `${name}ではありません`,
  start: 'はじめる',
  carryOn: '続きから',
  tryAgain: 'もう一度',
  done: 'おわり',
  handedIn: '提出しました。',
  scores: (scores) => `点数：${scores.map((score) => `${score}点`).join('、')}`,

  finished: (done, pupils) =>
    pupils === 0 ? 'まだだれも始めていません' : `${pupils}人中${done}人が提出`,
  columns: ['名前', '提出', '初回点', '最高点', '回数'],
  notBegun: '未着手',
  begun: (asked, all) => `途中（${asked}/${all}）`,
  knewIt: '正答数',
  share: (known, asked) => `${known}/${asked}`,
  shown: '表示する解答',
  tries: { first: '初回', best: '最高点の回' },
  legend:
    '右側に単語ごとの結果があります。✓ 正解 · ½ 冠詞かアクセント記号の誤り · ✗ 不正解（生徒の解答つき）',
  correct: '単語を訂正',
  chooseWord: '選択…',
  parts: { answer: '正解', prompt: '問題' },
  correctionNote:
    '正解が複数あるときは、「/」で区切ります。入力式の解答は採点し直しますが、点数が下がることはありません。元のデッキは変わりません。',
  saveCorrection: '訂正を保存',
  save: 'CSVでダウンロード',
  remove: (name) => `${name}を削除`,
  kept: '提出期限の30日後にすべて削除されます。残すには表をダウンロードしてください。',
  privateNote:
    'この端末では、マイデッキとライブラリからこのページを開けます。ほかの端末では先生用リンクが必要です。生徒には教えないでください。',
  privateLink: '先生用リンク',
  showLink: '先生用リンクを表示',
  hideLink: '先生用リンクを隠す',
  erase: 'この宿題を削除',
  confirmations: {
    remove: (name) => ({ question: `${name}とその解答を削除しますか？`, yes: '削除' }),
    erase: { question: 'この宿題を、すべての名前と解答ごと完全に削除しますか？', yes: '削除' },
  },
  notices: {
    badSpan: (count) => `単語の番号は1〜${count}です。`,
    tooManyWords: (most) => `1つの宿題に出せるのは${most}語までです。`,
  },
} satisfies Texts['homework'];
