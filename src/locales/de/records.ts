import type { Texts } from '../texts.ts';

const count = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, '.');

export default {
  line: (line, column) => `Zeile ${line}${column ? `, Spalte ${column}` : ''}`,
  byte: (byte) => `Byte ${byte}`,
  game: (number) => `Partie ${number}`,
  at: (place, problem) => `${place}: ${problem.charAt(0).toUpperCase()}${problem.slice(1)}`,
  refusals: {
    empty: () => 'der Inhalt ist leer',
    tooBig: ({ megabytes }) => `die Datei ist größer als ${megabytes} MB`,
    tooManyNodes: ({ maxNodes }) => `es sind mehr als ${count(maxNodes)} Knoten`,
    tooManyMoves: ({ maxMoves }) => `die Partien haben zusammen mehr als ${count(maxMoves)} Züge`,
    tooManyGames: ({ maxGames }) => `es sind mehr als ${count(maxGames)} Partien`,
    tooManyValues: ({ maxValues, maxNodeValues }) =>
      `es sind mehr als ${count(maxValues)} Werte oder aufgebaute Steine, oder mehr als ${count(maxNodeValues)} Werte in einem Knoten`,
    tooManyRows: ({ maxRows }) =>
      `es sind mehr als ${count(maxRows)} Partien, Spieler und Turniere`,
    longLine: ({ maxPosLength }) =>
      `das ist weder SGF noch psq und für pos zu lang (höchstens ${count(maxPosLength)} Zeichen)`,
    unknownFormat: ({ found }) =>
      `„${found}“ ist kein SGF, keine Zugliste, kein Link zu einer Partie und kein anderes bekanntes Format`,
    badSize: ({ found, minSize, maxSize }) =>
      `die Brettgröße ist ${found}, das Brett muss aber quadratisch sein und ${minSize} bis ${maxSize} Linien haben`,
    badMove: ({ found }) => `„${found}“ ist kein Zug`,
    badNumber: ({ found }) =>
      `die Nummer ${found} passt nicht in die Reihenfolge, vielleicht fehlt ein Zug`,
    badColour: ({ found }) => `„${found}“ trägt nicht die Farbe, die am Zug ist`,
    badPoint: ({ found }) => `der aufgebaute Stein „${found}“ liegt nicht auf dem Brett`,
    badOpening: ({ found }) => `„${found}“ passt nicht zur Eröffnungsregel des Links`,
    deviceLink: () =>
      'dieser Link enthält keine Züge und öffnet sich nur auf dem Gerät, das die Partie gespeichert hat',
    idLink: ({ found }) =>
      `dieser Link enthält nur die Nummer der Partie; öffne https://www.playok.com/p/?g=gm${found}.txt und kopiere oder speichere den Text von dort`,
    brokenLink: () =>
      'die Partie in diesem Link lässt sich nicht lesen, vielleicht ist er unvollständig',
    badXml: () => 'das XML ist hier beschädigt',
    longRow: () => 'dieser Eintrag ist zu lang für eine RenjuNet-Datenbank',
    noGames: () => 'es ist keine Partie enthalten',
    unexpected: ({ found }) => `„${found}“ gehört nicht hierher`,
    unclosedValue: ({ found }) =>
      `nach „${found}“ fehlt die Klammer ], vielleicht ist die Datei unvollständig`,
    cutShort: () => 'die Datei endet mitten in ihrem Kopf',
    otherSize: ({ found }) =>
      `eine Partie auf ${found} lässt sich nicht mit Partien auf einem Brett anderer Größe zusammenführen`,
    unreadable: () => 'die Datei ließ sich nicht lesen',
    damagedZip: () => 'die ZIP-Datei ist beschädigt oder unvollständig',
    lockedZip: () => 'die ZIP-Datei ist mit einem Passwort geschützt',
  },
  afterGuess: (problem, encoding) =>
    `${problem} (der Text wurde als ${encoding} gelesen; vielleicht hilft eine andere Kodierung)`,
  gameCut: (move) => `${move}, deshalb wird die Partie nur bis dahin geöffnet`,
  variationCut: (move) => `${move}, deshalb endet seine Variante dort`,
  unsupportedRule: (name, rule) =>
    `die Regel „${name}“ wird nicht unterstützt, deshalb wird die Partie als ${rule} geöffnet`,
  statedRule: (rule) => `die Datei nennt die Regel ${rule}, und dabei bleibt es`,
  otherRule: (rule, kept) =>
    `Partien nach der Regel ${rule} wurden in einen Baum übernommen, dessen Regel ${kept} bleibt`,
  statedSize: (size) => `die Datei nennt die Größe ${size}×${size}, und dabei bleibt es`,
  assumedSize: (size) =>
    `die Datei nennt keine Größe, deshalb gilt ${size}×${size}; stelle die Größe ein, wenn es eine andere ist`,
  guessedEncoding: (encoding) =>
    `der Text wurde als ${encoding} gelesen; wenn er falsch aussieht, wähle eine andere Kodierung`,
  unfinished: 'die Datei ist unvollständig und wird geöffnet, so weit sie reicht',
  strayMoves: 'Züge außerhalb der Klammern einer Partie werden ausgelassen',
  joinedLines:
    'diese Zeilen haben keinen Punkt gemeinsam und wurden als eine Partie gelesen; setze eine Leerzeile zwischen Partien',
  goGame: 'laut Datei ist das eine Go-Partie (GM[1]); sie wird als Gomoku geöffnet, ohne Schlagen',
  swappedResult:
    'die Farben wurden getauscht, und das Ergebnis wurde auf den Spieler bezogen, nicht auf die Farbe',
  more: (number) => `und noch ${number}`,
  losses: {
    variations:
      'dieses Format kennt keine Varianten, deshalb wird nur die Hauptvariante gespeichert',
    comments: 'dieses Format kennt keine Kommentare und Beschriftungen, deshalb fehlen sie',
    setup:
      'dieses Format kennt keine aufgebauten Steine, deshalb werden sie als erste Züge gespeichert',
    laterSetup: 'mitten in der Partie werden Steine aufgebaut, deshalb enden die Züge dort',
    pass: 'dieses Format kennt kein Passen, deshalb enden die Züge beim ersten',
    rule: 'dieses Format nennt die Regel nicht, stelle sie also beim Öffnen ein',
    size: 'dieses Format nennt die Brettgröße nicht, stelle sie also beim Öffnen ein',
  },
} satisfies Texts['records'];
