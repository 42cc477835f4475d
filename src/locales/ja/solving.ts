import type { Texts } from '../texts.ts';

export default {
  instructions: {
    five: '一手で勝てます。',
    block: '相手の五連を防ぎましょう。',
    vcf: '四追いで勝ちましょう。',
    vct: '三と四で追い詰めましょう。',
    defence: '負けない手は1つだけです。',
    foul: '黒が打てない点を探しましょう。',
    trap: '黒が禁手で止められない四を作りましょう。',
    parry: 'すぐ負けになる狙いを止めましょう。',
    hold: '負けない手を探しましょう。',
  },
  confirmPoint: (point) => `もう一度${point}をタップすると決定します。`,
  takeBack: '一手戻す',
  verdicts: {
    winning: (other, reply) => `正解です。${other}は${reply}に受けました。続けましょう。`,
    trapped: (point, foul) =>
      `正解です。${point}は${foul}の禁点で、黒は止められません。五連を作りましょう。`,
    unsure: (other, reply) =>
      `その手でも勝てるかもしれません。${other}は${reply}に受けました。続けましょう。`,
    gainsTime: (other, reply) => `${other}は${reply}で四を止めました。続けて防ぎましょう。`,
    found: '次の禁点を探しましょう。',
    loses: (other) => `その手は負けです。番号は${other}の攻めの出だしです。`,
    losesAtOnce: (other, reply) => `その手は負けです。${other}が${reply}で五連を作ります。`,
    losesInLine: (other) => `その手は負けです。番号の順に進むと${other}の五連になります。`,
    noWin: (other, reply) =>
      `${other}に${reply}と受けられると、あとが続きません。2つの狙いを同時に作る手を探しましょう。`,
    noThreat: (other, reply) => `四にも活三にもならないので、${other}に${reply}と打たれます。`,
    noFour: (other, reply) => `四にならないので、${other}に${reply}と打たれます。`,
    notFive: (other, reply) => `五連を作れる局面でした。${other}に${reply}で止められます。`,
    allowed: (point, made) => `黒は${point}に打てます。${made}。`,
  },
  makes: {
    five: '五連ができれば、必ず勝ちです',
    fourThree: '四三は禁手ではありません',
    four: '四は1つしかできません',
    three: '活三は1つしかできません',
    nothing: '三々にも四々にも長連にもなりません',
  },
  hints: {
    five: '自分の石が4つある列を探しましょう。',
    four: '四を作る手です。',
    fourThree: '四三を作る手です。',
    three: '活三を作る手です。',
    quiet: '三でも四でもない、攻めを準備する手です。',
    foul: (foul) => `${foul}になる点を探しましょう。`,
    stop: {
      four: (other) => `${other}に四があります。五連になる点を探しましょう。`,
      three: (other) => `${other}に活三があります。正しい止め方を選びましょう。`,
      fours: (other) => `${other}に四追いがあります。その急所を探しましょう。`,
    },
    area: '枠の中にあります。',
  },
  help: [
    {
      heading: '勝ちを読み切る',
      text: '毎回追い手を打ち、CPUが防ぐしかないようにします。手数は自分の手だけを、五連を作る手まで数えます。遠回りでも、勝てる手なら正解です。',
    },
    {
      heading: '四と三',
      text: '四は次に五連を、活三は次に達四（両端の空いた四）を狙う手です。四だけで勝つのが四追い（VCF）、三も使うのが追い詰め（VCT）です。どれもレッスンで学べます。',
    },
    {
      heading: 'レート',
      text: '新しい問題に正解すると上がり、間違えると下がります。レートをもとに、7割ほど解ける問題が選ばれます。「?」は、まだ実力を測っている途中という意味です。あくまで目安で、段級位や大会のレーティングとは比べられません。',
    },
    {
      heading: 'ヒントと解答',
      text: '「ヒント」は、考え方、範囲、正解の手の順に教えます。「解答」は、手順を番号で示します。正解に数えるのは、ヒントも間違いもなしで解いたときだけです。間違えた問題は、あとでまた出ます。「次へ」で飛ばしても、レートは下がりません。',
    },
  ],
} satisfies Texts['solving'];
