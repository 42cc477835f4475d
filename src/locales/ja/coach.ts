import type { Texts } from '../texts.ts';

export default {
  threats: {
    own: {
      four: (_other, stones) => `四があります（${stones}）。五連を作りましょう！`,
      three: (_other, stones) => `活三があります（${stones}）。達四を作りましょう！`,
    },
    other: {
      four: (other, stones) => `${other}に四があります（${stones}）。止めましょう。`,
      three: (other, stones) => `${other}に活三があります（${stones}）。止めましょう。`,
    },
  },
  named: (name, turn) => `${name}：${turn}`,
  loses: (point) => `注意：${point}は負けます`,
  refutation: (other, point, length) =>
    length === 1
      ? `${other}が${point}で五連を作ります。`
      : `${other}が${point}に打つと、${length}手で五連になります。`,
  thinkAgain: '考え直す',
  playAnyway: 'このまま打つ',
  score: (name, score) => `${name || 'このレベル'}：${score}。`,
  tryLevel: (level) => `${level}と対局`,
  /** WeChat allows four characters on each button of a dialog. */
  harder: '強くする',
  easier: '弱くする',
} satisfies Texts['coach'];
