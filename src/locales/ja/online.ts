import type { Texts } from '../texts.ts';

export default {
  title: '友だちと対戦',
  haveCode: 'コードで参加',
  code: 'ルームコード',
  join: '参加',
  watch: '観戦する',
  makerWatches: '自分は観戦だけにして、席をすべて空けておく',
  newRoom: 'ルームを作る',
  game: 'ゲーム',
  clock: '持ち時間',
  noClock: 'なし',
  clockChoice: (minutes, seconds) => `${minutes}分${seconds ? `＋1手${seconds}秒` : ''}`,
  uploaded: '今回と次回以降のゲームで使うペアはサーバーに送られ、ルームと一緒に削除されます。',
  create: 'リンクを作る',
  creating: 'ルームを作成中…',
  recent: '最近のルーム',
  roomTitles: {
    gomoku: '五目並べのルーム',
    memory: '神経衰弱のルーム',
    race: 'クラスレースのルーム',
    homework: '宿題',
  },
  raceTitle: (round) => `第${round}回クラスレースの結果`,
  cameFirst: (name, racers) => `${racers}人中、1位は${name}`,
  expired: '期限切れ',
  resultKept: 'このルームは期限切れです。結果はこの端末に保存されています。',
  seeResult: '結果を見る',
  connecting: '接続中…',
  tryAnother: 'コードを入力する・ルームを作る',
  playHere: 'この端末で遊ぶ',
  notices: {
    noServer:
      'オンライン対戦にはPairfiveサーバー（pairfive serve）が必要ですが、このサイトにはありません。1台の端末でなら、いつもどおり遊べます。',
    noToken:
      '席を確保するための鍵を、この端末で作れませんでした。もう一度試すか、WeChatやブラウザーを更新してください。',
    unreachable: 'サーバーに接続できません。オンライン対戦には通信が必要です。',
    reconnecting: '接続が切れました。再接続しています。打った手は残っています。',
    unavailable: '今はサーバーに保存できません。少し待ってからお試しください。',
    putOff: 'あなたの手をまだサーバーに保存できていません。再試行しています。',
    noSuchRoom: 'ルームが見つかりません。期限切れか削除済み、またはリンクやコードが違います。',
    noResults: 'この結果はこの端末にないか、ライブラリのごみ箱に入っています。',
    badCode: (length) =>
      `ルームコードは半角英数字${length}文字です。母音の文字とL、0、1は使いません。`,
    tooManyGuesses:
      'このネットワークから、違うコードが何度も入力されました。1分待つか、リンクを使ってください。',
    crowded: 'このルームの観戦者が多すぎるか、開いているタブが多すぎます。',
    otherVersion:
      'サーバーとPairfiveのバージョンが違います。いったん閉じて開き直すと更新されます。',
    damaged: 'サーバーがこのルームを読み込めません。壊れているか、新しいバージョンのものです。',
    tooLarge: ({ file, allFiles, setup }) =>
      `このデッキはルームには大きすぎます。上限は1ファイル${file / 1e6}MB、合計${allFiles / 1e6}MB、テキスト${setup / 1000}kBです（プロキシの設定でさらに小さい場合もあります）。ペアを減らしてください。`,
    badFile: 'このデッキに、見つからないか読み込めない絵や音声があります。',
    tooManyRooms: 'このネットワークから作られたルームが多すぎます。1分待ってください。',
    serverFull: 'サーバーに新しいゲームの空きがありません。進行中のゲームは続けられます。',
    roomWornOut:
      'このルームは容量がいっぱいです。続けるには新しいルームを作ってください。進行中のゲームは終了でき、結果も残ります。',
    outOfSpace:
      'サーバーに、これ以上の手を保存する空きがありません。あとで試すか、ゲームを終了してください。結果は残ります。',
    notGone: 'そのプレイヤーは、たった今戻りました。',
    badKey:
      '先生用リンクが途中で切れているか、リンクを保存した端末ではないため、生徒用のページを表示しています。',
    badDeadline: 'その提出期限は過ぎているか、先すぎます。この端末の日付を確認してください。',
    pastDeadline: '提出期限を過ぎたため、記録されませんでした。期限は先生が変更できます。',
    noName: '先に名前を入力してください。',
    classFull: 'この宿題は人数がいっぱいです。先生に知らせてください。',
    noMoreTries: '挑戦できる回数を使い切りました。',
    nameTaken: '同じ名前の人がいます。1文字足してください。',
    nameInResults: '名前は、次のレースが始まると変更できます。',
    stale: '届く前にゲームが進んだため、その操作は無効になりました。',
    noOffer: 'その申し込みは、もう有効ではありません。',
    full: '満席なので、観戦しています。',
    waiting: '全員そろうと始まります。',
    longName: (length) => `ニックネームは${length}文字までです。`,
    refused: (code) => `サーバーに拒否されました（${code}）。`,
  },
} satisfies Texts['online'];
