import type { Texts } from '../texts.ts';

export default {
  instructions: {
    five: '一手就能赢。',
    block: '别让对方连五。',
    vcf: '连续冲四取胜（VCF）。',
    vct: '连续冲四、做三取胜（VCT）。',
    defence: '只有一手不会输。',
    foul: '黑方不能下在哪里？',
    trap: '冲一个黑方不能挡的四。',
    parry: '挡住对方马上就能赢的威胁。',
    hold: '找出不会输的一手。',
  },
  confirmPoint: (point) => `再点一次 ${point} 确认。`,
  takeBack: '退回重下',
  verdicts: {
    winning: (other, reply) => `正确。${other}应在 ${reply}，请继续。`,
    trapped: (point, foul) => `正确。黑方挡在 ${point} 会形成${foul}禁手，所以不能挡。现在连五吧。`,
    unsure: (other, reply) => `这一手也许能赢。${other}应在 ${reply}，请继续。`,
    gainsTime: (other, reply) => `${other}只能在 ${reply} 挡四。请继续防守。`,
    found: '再找下一个。',
    loses: (other) => `这一手会输。数字标出了${other}进攻的开头。`,
    losesAtOnce: (other, reply) => `这一手会输：${other}在 ${reply} 连五。`,
    losesInLine: (other) => `这一手会输。按数字看${other}怎样连五。`,
    noWin: (other, reply) => `${other}应在 ${reply}，暂时安全了。想想怎样一手做出两个威胁。`,
    noThreat: (other, reply) => `这一手既不是四也不是活三，${other}可以从容下在 ${reply}。`,
    noFour: (other, reply) => `这一手不是四，${other}可以从容下在 ${reply}。`,
    notFive: (other, reply) => `你本来可以连五。现在${other}挡在了 ${reply}。`,
    allowed: (point, made) => `黑方可以下在 ${point}：${made}。`,
  },
  makes: {
    five: '连成五子总是获胜',
    fourThree: '四三不是禁手',
    four: '只形成一个四',
    three: '只形成一个活三',
    nothing: '没有形成三三、四四或长连',
  },
  hints: {
    five: '找找哪条线上已有你的四颗子。',
    four: '这一手形成四。',
    fourThree: '这一手同时形成四和活三。',
    three: '这一手形成活三。',
    quiet: '这一手是做棋，为进攻做准备。',
    foul: (foul) => `找一个会形成${foul}的点。`,
    stop: {
      four: (other) => `${other}有一个四，找到它的第五点。`,
      three: (other) => `${other}有活三，要挡对地方。`,
      fours: (other) => `${other}就要连续冲四取胜了，找到其中的要点。`,
    },
    area: '就在方框里。',
  },
  help: [
    {
      heading: '找出必胜',
      text: '每一手都要形成威胁，让电脑只能防守。手数包括连成五子的那一手。只要仍然必胜，慢一些的下法也算对。',
    },
    {
      heading: '冲四与活三',
      text: '冲四的下一手就能成五，活三的下一手能成活四。只靠冲四取胜叫 VCF，还要用到活三的叫 VCT。入门课程里都有讲解。',
    },
    {
      heading: '等级分',
      text: '解出新题就加分，没解出就减分。系统据此出题，让你大约十题能对七题。带问号表示还在摸底。这只是估计，不能和棋社的等级分相比。',
    },
    {
      heading: '提示与答案',
      text: '“提示”依次给出思路、范围和落点，“答案”按顺序标出整条变化。不求助、不下错才算解出。没解出的题以后会再出现。点“下一题”可以跳过，不扣分。',
    },
  ],
} satisfies Texts['solving'];
