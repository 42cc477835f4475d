import type { Texts } from '../texts.ts';

export default {
  space: ' ',
  move: (number, colour, move) => `Zug ${number} (${colour} ${move})`,
  provenWin: (colour) => `${colour} gewinnt forciert (bewiesen)`,
  drawn: 'Remis',
  estimate: (colour, percent) => `${colour} ${percent}\u00a0% (geschätzt)`,
  provenLoss: (move) => `${move} war der Verlustzug: Danach ist die Niederlage bewiesen.`,
  likelyLoss: (move) => `${move} war wohl der Verlustzug (geschätzt).`,
  provenRisk: (move, other) =>
    `${move} gab ${other} einen forcierten Gewinn (bewiesen), auch wenn ${other} nicht gewonnen hat.`,
  likelyRisk: (move, other) =>
    `${move} gab ${other} die besseren Chancen (geschätzt), auch wenn ${other} nicht gewonnen hat.`,
  earlier: (move) => `${move} hatte schon die meisten Chancen vergeben (geschätzt).`,
  sentence: (clauses) => `${clauses.join('; ')}.`,
  causes: {
    four: 'Ein Vierer blieb ungeblockt',
    three: 'Ein offener Dreier blieb ungeblockt',
    wrongBlock: 'Der Zug blockte den offenen Dreier, war aber die falsche Verteidigung',
  },
  allowed: (fork, point) => `Der Zug erlaubte ${fork} auf ${point}`,
  forks: {
    fourThree: 'einen Vierer-Dreier',
    doubleFour: 'einen Doppelvierer',
    doubleThree: 'einen Doppeldreier',
  },
  foul: (foul) => `Der Zug bildete ${foul}, was Schwarz im Renju verboten ist`,
  fouls: {
    'double-three': 'einen Doppeldreier',
    'double-four': 'einen Doppelvierer',
    overline: 'eine Überlänge',
  },
  ways: { fours: 'durch Vierer', threats: 'durch Drohungen', force: 'durch Zwangszüge' },
  wins: (colour, way, length) => `${colour} gewinnt ${way} in ${length} Zügen`,
  makesFive: (colour) => `${colour} macht fünf`,
  trap: (win, point) => `${win}, da Schwarz auf ${point} nicht blocken darf`,
  betterWins: (move) => `${move} hätte forciert gewonnen (bewiesen).`,
  better: (move, percent) =>
    `${move} war besser, mit einer Chance von etwa ${percent}\u00a0% (geschätzt).`,
  missed: (move, way, length, first) =>
    `${move} verpasste ${length === 1 ? 'die Fünferreihe auf' : `einen Gewinn ${way} in ${length} Zügen mit`} ${first} (bewiesen).`,
  playedLoses: 'Der gespielte Zug gab dem Gegner einen forcierten Gewinn (bewiesen).',
  playedUnproven: 'Nach dem gespielten Zug wurde kein forcierter Gewinn gefunden.',
  noLosingMove: 'Es wurde kein einzelner Zug gefunden, der die Partie entschieden hat.',
  noMissedWin: 'Es wurde kein verpasster forcierter Gewinn gefunden.',
} satisfies Texts['review'];
