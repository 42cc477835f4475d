import type { Texts } from '../texts.ts';

export default {
  name: 'Gomoku',
  note: 'Zu zweit',
  isAway: (name) => `${name} ist weg. Nach einer Minute kannst du die Partie beenden.`,
  claim: 'Sieg fordern',
  callOff: 'Abbrechen',
  freeSeat: 'Platz freigeben',
} satisfies Texts['gomokuRoom'];
