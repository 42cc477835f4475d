import type { Texts } from '../texts.ts';

export default {
  name: '神経衰弱',
  note: '2〜4人用',
  startWith: (players) => `${players}人で始める`,
  playOn: 'このまま続ける',
} satisfies Texts['memoryRoom'];
