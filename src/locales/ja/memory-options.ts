import type { Texts } from '../texts.ts';

export default {
  preset: 'モード',
  difficulty: 'むずかしさ',
  rows: 'たて',
  columns: 'よこ',
  pairs: 'ペアの数',
  deck: 'デッキ',
  players: 'プレイヤー',
  playerKinds: {
    person: '人',
    forgetful: 'CPU：わすれんぼう',
    attentive: 'CPU：しっかり者',
    perfect: 'CPU：ぜったい忘れない',
    optimal: 'CPU：最強',
  },
  reveal: 'はずれを見せる時間',
  revealFor: (ms) => (ms === null ? 'タップするまで' : `${ms / 1000}秒`),
  openingLook: '最初に全部見る',
  timed: 'タイムを表示',
  help: [
    {
      heading: 'ペアを見つける',
      text: 'カードを2枚めくります。ペアなら表のまま残り、違えば裏に戻ります。場所を覚えて、すべてのペアを見つけましょう。',
    },
    {
      heading: '点数と目安',
      text: '2枚めくると1回と数えます。前に見た絵を1枚目にめくってはずすと、ミスになります。点数は、ミスのなかった回の割合です。「目安」は、一度見たカードを忘れない場合にかかる平均の回数です。',
    },
    {
      heading: 'みんなで遊ぶ',
      text: '「設定」で、人やCPUを3人まで追加できます。ペアを取るともう一度めくれて、いちばん多く取った人の勝ちです。',
    },
    {
      heading: '4つのモード',
      text: '「フルーツ」は、はずれたカードが見えている間も次をめくれます。「暗記」は、裏に戻るまで待ちます。「学習」は、読む時間をたっぷり取ります。「のんびり」は、最初に全部のカードを見られ、はずれたカードはタップするまで表のままで、タイムも点数もありません。うまくできたら次は1組増え、むずかしかったら減ります。',
    },
  ],
} satisfies Texts['memoryOptions'];
