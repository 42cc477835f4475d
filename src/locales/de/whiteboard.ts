import type { Texts } from '../texts.ts';

export default {
  title: 'Tafel',
  setUp: 'Stapel und Teams',
  deck: 'Stapel',
  pairs: 'Paare',
  teams: 'Teams',
  team: (number) => `Team ${number}`,
  runsThrough: 'Erst die Paare durchgehen',
  keepPoints: (points) => `Punkte mitnehmen (${points.join(' – ')})`,
  start: 'Starten',
  howTo: 'Karte antippen oder Nummer eingeben',
  undo: 'Rückgängig',
  fullScreen: 'Vollbild',
  earlier: 'Zurück',
  next: 'Weiter',
  play: 'Spielen',
  skip: 'Gleich zum Spiel',
  leads: (team) => `In Führung: ${team}`,
  nextPairs: 'Nächste Paare',
  anotherDeck: 'Anderer Stapel',
} satisfies Texts['whiteboard'];
