import type { GomokuSetup } from './rules.ts';

/** Within or beyond so many lines of the centre. */
export interface Area {
  readonly side: 'inside' | 'outside';
  readonly radius: number;
}

export type Step =
  /** By whoever holds the colour that is due or, with `again`, by whoever acted last. */
  | { readonly kind: 'stone'; readonly area?: Area; readonly again?: true }
  /** The other player picks a colour, or else turns to other steps. */
  | {
      readonly kind: 'colour';
      readonly or?: { readonly move: Detour; readonly steps: readonly Step[] };
    }
  /** Whoever acted last says how many fifth moves are to be offered. */
  | { readonly kind: 'count'; readonly max: number }
  /** Black offers fifth moves, and White keeps one. */
  | { readonly kind: 'offer'; readonly count?: number }
  | { readonly kind: 'pick' };

export type Detour = 'twoMore' | 'tenOffers';

const within = (radius: number): Area => ({ side: 'inside', radius });
const inside = (radius: number): Step => ({ kind: 'stone', area: within(radius) });
const STONE: Step = { kind: 'stone' };
const AGAIN: Step = { kind: 'stone', again: true };
const COLOUR: Step = { kind: 'colour' };
const fifthMoves = (count?: number): Step[] => [{ kind: 'offer', count }, { kind: 'pick' }];

/** Any three stones that keep to these squares are one of the 26 openings. */
const ONE_OF_26: readonly Step[] = [
  inside(0),
  { kind: 'stone', again: true, area: within(1) },
  { kind: 'stone', again: true, area: within(2) },
];

/** The rule sets no limit, and ten is the most that any other asks for. */
const YAMAGUCHI_MAX = 10;

export const OPENING_NAMES = [
  'pro',
  'swap',
  'swap2',
  'rif',
  'yamaguchi',
  'soosorv8',
  'taraguchi10',
] as const;
export type OpeningName = (typeof OPENING_NAMES)[number];

interface OpeningRule {
  readonly needs?: 'centre' | 'renju';
  readonly steps: readonly Step[];
}

export const OPENING_RULES: Readonly<Record<OpeningName, OpeningRule>> = {
  pro: {
    needs: 'centre',
    steps: [inside(0), STONE, { kind: 'stone', area: { side: 'outside', radius: 2 } }],
  },
  swap: { steps: [STONE, AGAIN, AGAIN, COLOUR] },
  swap2: {
    steps: [
      STONE,
      AGAIN,
      AGAIN,
      { kind: 'colour', or: { move: 'twoMore', steps: [AGAIN, AGAIN, COLOUR] } },
    ],
  },
  rif: { needs: 'renju', steps: [...ONE_OF_26, COLOUR, STONE, ...fifthMoves(2)] },
  yamaguchi: {
    needs: 'renju',
    steps: [...ONE_OF_26, { kind: 'count', max: YAMAGUCHI_MAX }, COLOUR, STONE, ...fifthMoves()],
  },
  soosorv8: {
    needs: 'renju',
    steps: [...ONE_OF_26, COLOUR, STONE, { kind: 'count', max: 8 }, COLOUR, ...fifthMoves()],
  },
  taraguchi10: {
    needs: 'renju',
    steps: [
      ...[inside(0), COLOUR, inside(1), COLOUR, inside(2), COLOUR, inside(3)],
      { kind: 'colour', or: { move: 'tenOffers', steps: fifthMoves(10) } },
      ...[inside(4), COLOUR],
    ],
  },
};

export function suits(opening: OpeningName, { rule, size }: GomokuSetup): boolean {
  const { needs } = OPENING_RULES[opening];
  if (needs === 'renju') return rule === 'renju' && size === 15;
  return needs !== 'centre' || size % 2 === 1;
}
