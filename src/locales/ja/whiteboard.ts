import type { Texts } from '../texts.ts';

export default {
  title: '電子黒板',
  setUp: 'デッキとチーム',
  deck: 'デッキ',
  pairs: 'ペアの数',
  teams: 'チームの数',
  team: (number) => `チーム${number}`,
  runsThrough: '最初にペアをひととおり確認する',
  keepPoints: (points) => `得点を引き継ぐ（${points.join(' – ')}）`,
  start: 'はじめる',
  howTo: 'カードをタップするか、番号を入力',
  undo: '元に戻す',
  fullScreen: '全画面',
  earlier: '戻る',
  next: '次へ',
  play: 'ゲーム開始',
  skip: 'ゲームへ進む',
  leads: (team) => `トップ：${team}`,
  nextPairs: '次のペアへ',
  anotherDeck: '別のデッキ',
} satisfies Texts['whiteboard'];
