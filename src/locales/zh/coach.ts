import type { Texts } from '../texts.ts';

export default {
  threats: {
    own: {
      four: (_other, stones) => `你有一个四：${stones}。快连五！`,
      three: (_other, stones) => `你有活三：${stones}。做成活四吧！`,
    },
    other: {
      four: (other, stones) => `${other}有一个四：${stones}。快挡住。`,
      three: (other, stones) => `${other}有活三：${stones}。要防守。`,
    },
  },
  named: (name, turn) => `${name}：${turn}`,
  loses: (point) => `小心：下 ${point} 会输`,
  refutation: (other, point, length) =>
    length === 1 ? `${other}会在 ${point} 连五。` : `${other}会下 ${point}，${length} 手取胜。`,
  thinkAgain: '再想想',
  playAnyway: '就下这里',
  score: (name, score) => `${name || '本级战绩'}：${score}。`,
  tryLevel: (level) => `试试“${level}”`,
  harder: '升一级',
  easier: '降一级',
} satisfies Texts['coach'];
