import type { Texts } from '../texts.ts';

export default {
  threats: {
    own: {
      four: (_other, stones) => `Du hast einen Vierer: ${stones}. Mach fünf!`,
      three: (_other, stones) =>
        `Du hast einen offenen Dreier: ${stones}. Mach einen offenen Vierer!`,
    },
    other: {
      four: (other, stones) => `${other} hat einen Vierer: ${stones}. Blocke ihn.`,
      three: (other, stones) => `${other} hat einen offenen Dreier: ${stones}. Stoppe ihn.`,
    },
  },
  named: (name, turn) => `${name}: ${turn}`,
  loses: (point) => `Vorsicht: ${point} verliert`,
  refutation: (other, point, length) =>
    length === 1
      ? `${other} macht dann auf ${point} fünf.`
      : `${other} spielt dann ${point} und gewinnt in ${length}.`,
  thinkAgain: 'Überlegen',
  playAnyway: 'Trotzdem setzen',
  score: (name, score) => `${name || 'Diese Stufe'}: ${score}.`,
  tryLevel: (level) => `Zur Stufe ${level}`,
  harder: 'Hoch',
  easier: 'Tief',
} satisfies Texts['coach'];
