import type { Texts } from '../texts.ts';

export default {
  name: 'Memory',
  note: 'Zwei bis vier',
  startWith: (players) =>
    `Zu ${players === 2 ? 'zweit' : players === 3 ? 'dritt' : 'viert'} starten`,
  playOn: 'Weiterspielen',
} satisfies Texts['memoryRoom'];
