import type { NamedOpening } from '../../games/gomoku/named-openings.ts';
import type { OpeningTask } from '../../games/gomoku/opening.ts';
import type { Area } from '../../games/gomoku/opening-rules.ts';
import type { Localized } from '../../locales/languages.ts';

const square = ({ radius }: Area): string => `${2 * radius + 1}×${2 * radius + 1}`;

const NAMES = { pro: 'Pro', swap: 'Swap', swap2: 'Swap2', rif: 'RIF' };

const en = {
  opening: 'Opening rule',
  none: 'None',
  names: { ...NAMES, yamaguchi: 'Yamaguchi', soosorv8: 'Soosõrv-8', taraguchi10: 'Taraguchi-10' },
  places: ['First', 'Second'],
  player: (seat: number) => `Player ${seat + 1}`,
  holding: (player: string, colour: string) => `${player}: ${colour}`,
  stone: (colour: string, area: Area | null) => {
    if (!area) return `Place ${colour}’s stone anywhere.`;
    if (area.radius === 0) return 'Start on the centre.';
    return `Place ${colour}’s stone ${area.side} the central ${square(area)}.`;
  },
  colour: 'pick a colour',
  count: 'how many fifth moves?',
  offer: ({ offers, count }: OpeningTask) => `Offer fifth move ${offers.length + 1} of ${count}.`,
  pick: 'Keep one of the offered fifth moves.',
  symmetric: (point: string) => `${point} mirrors an earlier offer. Offer a different move.`,
  twoMore: 'Add two',
  tenOffers: 'Offer ten',
  took: (player: string, choice: string) => `${player} chose: ${choice}.`,
  offered: (player: string, point: string) => `${player} offered ${point}.`,
  named: ({ code, chinese, japanese }: NamedOpening) => `Opening ${code}: ${japanese} (${chinese})`,
  badLink: 'its opening rule is unknown, does not suit the rule or the board, or is broken',
};

export type OpeningTexts = typeof en;

export const OPENING_TEXTS: Localized<OpeningTexts> = {
  en,
  zh: {
    opening: '开局规则',
    none: '无',
    names: { ...NAMES, yamaguchi: '山口', soosorv8: '索索夫-8', taraguchi10: '塔拉山口-10' },
    places: ['先行', '后行'],
    player: (seat) => `玩家 ${seat + 1}`,
    holding: (player, colour) => `${player}：${colour}`,
    stone: (colour, area) => {
      if (!area) return `为${colour}落一子，位置不限。`;
      if (area.radius === 0) return '第一手下在天元。';
      return `为${colour}在中央 ${square(area)} 之${area.side === 'inside' ? '内' : '外'}落一子。`;
    },
    colour: '选择执子',
    count: '五手打几点？',
    offer: ({ offers, count }) => `五手打点：第 ${offers.length + 1} 个，共 ${count} 个。`,
    pick: '从打点中选一个保留。',
    symmetric: (point) => `${point} 与已有的打点对称，请另选一点。`,
    twoMore: '再下两子',
    tenOffers: '打十点',
    took: (player, choice) => `${player} 选择：${choice}。`,
    offered: (player, point) => `${player} 打点 ${point}。`,
    named: ({ code, chinese }) => `${chinese}开局（${code}）`,
    badLink: '开局规则未知、与规则或棋盘不符，或着法违反了开局规则',
  },
};
