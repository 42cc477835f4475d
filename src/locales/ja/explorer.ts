import type { Texts } from '../texts.ts';

const count = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, ',');
const games = (number: number): string => `${count(number)}局`;
const skipped = (number: number): string => `${count(number)}個のファイルを飛ばしました`;

export default {
  count,
  games,
  about:
    '手持ちの棋譜ファイルを開くと、どの局面でも実戦で打たれた手を調べられます。自分の対局も入ります。データはこの端末の外に出ません。',
  addFiles: 'ファイルを追加',
  addFolder: 'フォルダーを追加',
  kinds:
    'RenjuNet（.rif）、SGF、PlayOK、Piskvork（.psq）などの棋譜と、それらのzipに対応しています。',
  several: (first, others) => `${first}ほか${count(others)}件`,
  reading: (number) => `読み込み中：${games(number)}…`,
  indexing: '索引を作成中…',
  storing: '保存中…',
  loading: '棋譜を開いています…',
  cancel: 'キャンセル',
  filters: '絞り込み',
  filtered: '絞り込み（適用中）',
  player: '対局者',
  firstYear: '開始年',
  lastYear: '終了年',
  rule: 'ルール',
  anyRule: 'すべて',
  badYear: (typed) => `「${typed}」は2019のような西暦ではないので、無視します。`,
  reached: (number, colour) =>
    number === 0
      ? 'この局面の実戦例はありません。'
      : `この局面の実戦例は${games(number)}です。勝率は${colour}から見た値です。`,
  columns: { move: '着手', games: '局数', score: '勝率', results: '結果' },
  results: (black, draw, white) =>
    `黒勝ち${games(black)}、満局${games(draw)}、白勝ち${games(white)}`,
  moreMoves: 'ほかの手',
  listed: '最近の対局',
  moreGames: 'ほかの対局',
  back: '元の局面に戻る',
  sources: (number) => (number > 0 ? `追加したファイル：${games(number)}` : '追加したファイル'),
  source: (name, number) => `${name}：${games(number)}`,
  played: 'この端末での対局',
  remove: '削除',
  confirmRemove: 'この棋譜を削除',
  keep: '残す',
  added: (added, known, skips) =>
    `${games(added)}を追加しました。${known > 0 ? `${games(known)}は登録済みでした。` : ''}${skips > 0 ? `${skipped(skips)}。` : ''}`,
  refused: (cause) => `処理できませんでした。${cause}。`,
  unchanged: '登録済みの実戦例はそのままです。',
  // These are clauses, with no full stop.
  noGames: '棋譜が入っていません',
  skipped,
  full: (maxGames, maxMoves) =>
    `実戦例の上限（${games(maxGames)}、${maxMoves / 1e4}万手、テキスト200MB）を超えてしまいます`,
  noRoom: 'この端末に棋譜を保存する空きがありません',
  failed: '実戦例の機能を起動できないか、保存領域が使えません',
} satisfies Texts['explorer'];
