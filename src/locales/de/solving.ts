import type { Texts } from '../texts.ts';

export default {
  instructions: {
    five: 'Ein Zug gewinnt.',
    block: 'Verhindere die Fünferreihe.',
    vcf: 'Gewinne nur mit Vierern.',
    vct: 'Gewinne mit Vierern und Dreiern.',
    defence: 'Nur ein Zug verliert nicht.',
    foul: 'Wo darf Schwarz nicht setzen?',
    trap: 'Mach einen Vierer, den Schwarz nicht blocken darf.',
    parry: 'Wehre die Drohung ab, die sofort gewinnen würde.',
    hold: 'Finde einen Zug, der nicht verliert.',
  },
  confirmPoint: (point) => `Tippe zum Wählen noch einmal auf ${point}.`,
  takeBack: 'Zurücknehmen',
  verdicts: {
    winning: (other, reply) => `Richtig. ${other} antwortet auf ${reply}. Weiter so.`,
    trapped: (point, foul) =>
      `Richtig. Schwarz darf auf ${point} nicht blocken, das ergäbe ${foul}. Mach jetzt fünf.`,
    unsure: (other, reply) =>
      `Das gewinnt vielleicht noch. ${other} antwortet auf ${reply}. Spiel weiter.`,
    gainsTime: (other, reply) =>
      `${other} musste deinen Vierer auf ${reply} blocken. Verteidige jetzt zu Ende.`,
    found: 'Finde den nächsten.',
    loses: (other) => `Dieser Zug verliert. Die Zahlen zeigen, wie ${other} angreift.`,
    losesAtOnce: (other, reply) => `Dieser Zug verliert: ${other} macht auf ${reply} fünf.`,
    losesInLine: (other) => `Dieser Zug verliert. Die Zahlen zeigen, wie ${other} fünf macht.`,
    noWin: (other, reply) =>
      `${other} antwortet auf ${reply} und ist vorerst sicher. Suche zwei Drohungen zugleich.`,
    noThreat: (other, reply) =>
      `Das ist weder Vierer noch offener Dreier, also hat ${other} Zeit für ${reply}.`,
    noFour: (other, reply) => `Das ist kein Vierer, also hat ${other} Zeit für ${reply}.`,
    notFive: (other, reply) => `Du hättest fünf machen können. Jetzt blockt ${other} auf ${reply}.`,
    allowed: (point, made) => `Schwarz darf auf ${point} setzen: ${made}.`,
  },
  makes: {
    five: 'Das macht fünf, und fünf gewinnen immer',
    fourThree: 'Ein Vierer mit einem Dreier ist erlaubt',
    four: 'Das ergibt nur einen Vierer',
    three: 'Das ergibt nur einen offenen Dreier',
    nothing: 'Das ergibt weder Doppeldreier noch Doppelvierer noch Überlänge',
  },
  hints: {
    five: 'Suche vier deiner Steine auf einer Linie.',
    four: 'Der Zug macht einen Vierer.',
    fourThree: 'Der Zug macht zugleich einen Vierer und einen offenen Dreier.',
    three: 'Der Zug macht einen offenen Dreier.',
    quiet: 'Es ist ein stiller Zug, der den Angriff vorbereitet.',
    foul: (foul) => `Suche einen Punkt, der ${foul} ergäbe.`,
    stop: {
      four: (other) => `${other} hat einen Vierer. Finde den fünften Punkt.`,
      three: (other) => `${other} hat einen offenen Dreier. Blocke ihn an der richtigen Stelle.`,
      fours: (other) =>
        `${other} droht, durch Vierer zu gewinnen. Finde den Punkt, der dafür nötig ist.`,
    },
    area: 'Der Punkt liegt im Rahmen.',
  },
  help: [
    {
      heading: 'Finde den forcierten Gewinn',
      text: 'Drohe mit jedem Zug, sodass der Computer nur verteidigen kann. Der Zug, der fünf macht, zählt mit. Jeder Zug, der noch gewinnt, gilt, auch ein langsamerer.',
    },
    {
      heading: 'Vierer und Dreier',
      text: 'Ein Vierer droht sofort fünf. Ein offener Dreier droht einen Vierer mit zwei offenen Enden. Ein Gewinn nur durch Vierer heißt VCF, einer, der auch Dreier braucht, VCT. Die Lektionen erklären das alles.',
    },
    {
      heading: 'Deine Wertung',
      text: 'Sie steigt, wenn du eine neue Aufgabe löst, und fällt, wenn du eine verfehlst. Nach ihr bekommst du Aufgaben, von denen du etwa sieben von zehn löst. Ein Fragezeichen heißt, dass sie sich noch einpendelt. Sie ist geschätzt und nicht mit einer Vereinswertung vergleichbar.',
    },
    {
      heading: 'Tipps und Lösung',
      text: '„Tipp“ zeigt erst die Idee, dann den Bereich, dann den Zug. „Lösung“ nummeriert die ganze Zugfolge. Gelöst ist eine Aufgabe nur ohne Hilfe und ohne falschen Zug. Verfehlte kommen später wieder. „Nächste“ überspringt eine Aufgabe ohne Abzug.',
    },
  ],
} satisfies Texts['solving'];
