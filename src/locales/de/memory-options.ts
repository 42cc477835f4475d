import type { Texts } from '../texts.ts';

export default {
  preset: 'Spielart',
  difficulty: 'Schwierigkeit',
  rows: 'Reihen',
  columns: 'Spalten',
  pairs: 'Paare',
  deck: 'Stapel',
  players: 'Spieler',
  playerKinds: {
    person: 'Mensch',
    forgetful: 'Computer: vergesslich',
    attentive: 'Computer: aufmerksam',
    perfect: 'Computer: vergisst nie',
    optimal: 'Computer: optimal',
  },
  reveal: 'Falsches Paar zeigen',
  revealFor: (ms) => (ms === null ? 'bis ich tippe' : `${ms / 1000} s lang`.replace('.', ',')),
  openingLook: 'Erst alle ansehen',
  timed: 'Zeit anzeigen',
  help: [
    {
      heading: 'Finde die Paare',
      text: 'Decke zwei Karten auf. Ein Paar bleibt offen liegen, andere Karten werden wieder umgedreht. Merk dir, wo sie lagen, bis alle Paare gefunden sind.',
    },
    {
      heading: 'Punkte und Richtwert',
      text: 'Zwei Karten sind ein Versuch. Ein Fehler ist es, wenn du mit einem schon gesehenen Bild beginnst und dann danebengreifst. Die Punkte sind der Anteil der Versuche ohne Fehler. Der Richtwert ist die Zahl der Versuche, die ein perfektes Gedächtnis im Schnitt braucht.',
    },
    {
      heading: 'Gemeinsam',
      text: 'Unter „Optionen“ kommen bis zu drei Menschen oder Computer dazu. Wer ein Paar findet, ist noch einmal dran. Wer die meisten Paare hat, gewinnt.',
    },
    {
      heading: 'Vier Spielarten',
      text: 'Bei „Obstpaare“ darfst du weitermachen, während ein falsches Paar noch offen liegt. Bei „Merken“ wartest du, bis es sich umdreht. „Lernen“ lässt dir Zeit zum Lesen. „Gemütlich“ zeigt zuerst alle Karten, lässt ein falsches Paar offen, bis du tippst, und hat weder Uhr noch Punkte. Das Feld wächst um ein Paar, wenn die letzte Runde gut lief, und schrumpft, wenn sie schwer war.',
    },
  ],
} satisfies Texts['memoryOptions'];
