import type { Texts } from '../texts.ts';

export default {
  open: 'Öffnen',
  openFile: 'Datei öffnen',
  kinds:
    'SGF, Piskvork (.psq), RenLib (.lib), RenjuNet (.rif), Yixin-Board (.sav), PlayOK, C5, pos, getippte Züge oder ein Link von Pairfive, PlayOK oder gomocalc. Du kannst eine Partie auch aufs Brett ziehen oder dort einfügen.',
  paste: 'Oder füge eine Partie ein',
  game: 'Partie',
  encoding: 'Kodierung',
  busy: 'Einen Moment …',
  save: 'Speichern',
  formats: {
    sgf: { name: 'SGF', note: 'Alle Partien, mit Varianten und Kommentaren' },
    psq: { name: 'Piskvork', note: 'Die Hauptvariante dieser Partie' },
    pos: { name: 'pos', note: 'Die Hauptvariante dieser Partie als Text' },
    png: { name: 'Bild', note: 'Diese Stellung, mit Zugnummern' },
  },
  comment: 'Kommentar',
  tree: 'Variantenbaum',
  treeNode: (number, move, hasNotes, isFolded) =>
    `${number} ${move}${hasNotes ? ', mit Notiz' : ''}${isFolded ? ', mit weiteren Zügen' : ''}`,
  turnedPoint: (written, here) => `${written} ist ${here}`,
  writtenTurned: (points) =>
    `Für ein gedrehtes Brett geschrieben. Hier gilt: ${points.join(', ')}.`,
  otherPaths: (count) =>
    `Auch über ${count} andere ${count === 1 ? 'Zugfolge' : 'Zugfolgen'} erreicht`,
  panels: { explorer: 'Explorer', edit: 'Bearbeiten', details: 'Details', search: 'Suchen' },
  details: { black: 'Schwarz', white: 'Weiß', event: 'Turnier', date: 'Datum', title: 'Titel' },
  result: 'Ergebnis',
  noResult: 'Unbekannt',
  searchField: 'Wörter in den Notizen',
  found: (count, listed) =>
    `${count > 1 ? `${count} Kommentare enthalten` : `${count || 'Kein'} Kommentar enthält`} diese Wörter.${count > listed ? ` Die ersten ${listed} stehen hier.` : ''}`,
  foundAt: (game, move, point) =>
    `${game ? `Partie ${game}, ` : ''}${move > 0 ? `${move} ${point}` : 'Anfang'}`,
  mergeInto: 'In diese Studie übernehmen',
  mergeFiles: 'Dateien wählen',
  merge: 'Übernehmen',
  merged: (count) => `${count} ${count === 1 ? 'Partie' : 'Partien'} übernommen.`,
  nothingNew: 'Das war alles schon in der Studie.',
  undo: 'Rückgängig',
  inFile: (file, problem) => `in ${file} – ${problem}`,
  tool: 'Tippen aufs Brett',
  tools: { play: 'Zieht', black: 'Schwarz', white: 'Weiß', empty: 'Löscht' },
  marks: 'Oder markiert mit',
  label: 'Text',
  labelText: 'Beschriftung (leer ergibt a, b, c …)',
  toMove: 'Am Zug',
  correct: 'Diesen Zug berichtigen',
  correcting: (number) => `Tippe auf den Punkt, auf den Zug ${number} gehört.`,
  playedLater: (point, number) => `Auf ${point} liegt Zug ${number}. Berichtige zuerst ihn.`,
  rotate: 'Drehen',
  flip: 'Spiegeln',
  makeMainLine: 'Zur Hauptvariante machen',
  removeBranch: 'Ab hier löschen',
  addToSet: 'In eine Sammlung',
  restoreBranch: 'Zurückholen',
  notices: {
    cannotRead: (file) =>
      `${file} lässt sich nicht lesen. Ist es ein Ordner, oder wurde die Datei verschoben?`,
    namedPoints:
      'Großgeschriebene Punkte in Kommentaren wurden nicht gedreht, weil sie Eröffnungen sein könnten.',
    noRoom: (point, size) =>
      `Die Größe bleibt, weil die Partie ${point} nutzt und dieser Punkt auf ${size}×${size} fehlt.`,
    recordProblems: (problems) =>
      problems.map((each) => `${each.charAt(0).toUpperCase()}${each.slice(1)}.`).join(' '),
  },
} satisfies Texts['studyEditor'];
