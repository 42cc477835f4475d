import type { Texts } from '../texts.ts';

export default {
  open: '開く',
  openFile: 'ファイルを開く',
  kinds:
    'SGF、Piskvork（.psq）、RenLib（.lib）、RenjuNet（.rif）、Yixin-Board（.sav）、PlayOK、C5、pos、手入力の手順、Pairfive・PlayOK・gomocalcのリンクに対応しています。盤へのドロップや貼り付けでも開けます。',
  paste: 'または棋譜を貼り付け',
  game: '対局',
  encoding: '文字コード',
  busy: '処理中…',
  save: '保存',
  formats: {
    sgf: { name: 'SGF', note: 'すべての対局（変化とコメントつき）' },
    psq: { name: 'Piskvork', note: 'この対局の本譜' },
    pos: { name: 'pos', note: 'この対局の本譜（テキスト）' },
    png: { name: '画像', note: 'この局面（手順番号つき）' },
  },
  comment: 'コメント',
  tree: '変化ツリー',
  treeNode: (number, move, hasNotes, isFolded) =>
    `${number} ${move}${hasNotes ? '、コメントあり' : ''}${isFolded ? '、続きあり' : ''}`,
  turnedPoint: (written, here) => `${written}は${here}`,
  writtenTurned: (points) =>
    `向きの違う盤で書かれたコメントです。この盤では、${points.join('、')}です。`,
  otherPaths: (count) => `同じ局面になる別の手順：${count}通り`,
  panels: { explorer: '実戦例', edit: '編集', details: '対局情報', search: '検索' },
  details: { black: '黒番', white: '白番', event: '棋戦', date: '対局日', title: 'タイトル' },
  result: '結果',
  noResult: '不明',
  searchField: 'コメント内の語句',
  found: (count, listed) =>
    count === 0
      ? 'この語句を含むコメントはありません。'
      : `${count}件のコメントが見つかりました。${count > listed ? `最初の${listed}件を表示します。` : ''}`,
  foundAt: (game, move, point) =>
    `${game ? `第${game}局 ` : ''}${move > 0 ? `${move} ${point}` : '開始局面'}`,
  mergeInto: 'この研究に統合',
  mergeFiles: 'ファイルを選ぶ',
  merge: '統合',
  merged: (count) => `棋譜${count}件を統合しました。`,
  nothingNew: 'すべてこの研究に入っていました。',
  undo: '元に戻す',
  inFile: (file, problem) => `${file}：${problem}`,
  tool: '盤をタップしたとき',
  tools: { play: '着手', black: '黒石', white: '白石', empty: '消す' },
  marks: 'または印をつける',
  label: 'ラベル',
  labelText: 'ラベルの文字（空欄ならa、b、c…）',
  toMove: '手番',
  correct: 'この手を訂正',
  correcting: (number) => `${number}手目の正しい位置をタップしてください。`,
  playedLater: (point, number) =>
    `${point}には${number}手目があります。先にその手を訂正してください。`,
  rotate: '回転',
  flip: '反転',
  makeMainLine: 'この変化を本譜にする',
  removeBranch: 'この手以降を削除',
  addToSet: '問題集に追加',
  restoreBranch: '削除を取り消す',
  notices: {
    cannotRead: (file) =>
      `${file}を読み込めません。フォルダーではないか、移動していないかを確認してください。`,
    namedPoints: 'コメント内の大文字の座標は、珠型の番号かもしれないので変換していません。',
    noRoom: (point, size) =>
      `棋譜の${point}が${size}×${size}の盤に入らないため、大きさは変更しません。`,
    recordProblems: (problems) => problems.map((each) => `${each}。`).join(''),
  },
} satisfies Texts['studyEditor'];
