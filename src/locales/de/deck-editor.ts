import type { Texts } from '../texts.ts';

const photoProblems = {
  badPhoto: (file: string) =>
    `${file} ist kein Bild, das dieser Browser lesen kann. Speichere es als JPEG oder PNG.`,
  samePhoto: (file: string) => `${file} ist schon in diesem Stapel und wurde ausgelassen.`,
};

export default {
  openFile: 'Datei öffnen',
  fromPhotos: 'Aus Fotos',
  fromNothing: 'Leerer Stapel',
  fileKinds:
    'Oder zieh Fotos oder eine Datei (CSV, Excel, Quizlet, Anki, H5P, .pairfive) auf diese Seite.',
  backUp: 'Alle Stapel sichern',
  editor: 'Editor',
  topics: 'Fertige Themen',
  topicLanguage: 'Wörter auf',
  selectionHint: 'Hake Stapel an, um sie zusammen zu nutzen oder in einen Ordner zu verschieben.',
  selected: (decks) => `${decks} ausgewählt`,
  clearSelection: 'Auswahl aufheben',
  playTogether: 'Zusammen spielen',
  moveToFolder: 'In Ordner verschieben',
  knownFolders: 'Oder wähle einen',
  noFolder: 'Kein Ordner',
  move: 'Verschieben',
  picturesFound({ filled, total, left }) {
    if (total === 0) return 'Jedes Wort hat schon ein Bild.';
    if (left === total)
      return 'Zu diesen Wörtern passt kein Bild. Prüfe ihre Sprachen unter „Vorlesen auf“.';
    return `Wörter mit neuem Bild: ${filled} von ${total}.${left > 0 ? ` Ohne Vorschlag: ${left}.` : ''}`;
  },
  choosePictures: 'Tippe auf ein passendes Bild',
  checkPictures: 'Eingesetzt: zum Entfernen antippen',
  recordWords: 'Wörter aufnehmen',
  recording: {
    side: 'Aufnahme für',
    progress: (word, words, recorded) => `Wort ${word} von ${words} · ${recorded} aufgenommen`,
    speak: 'Sprich jetzt',
    record: 'Aufnehmen',
    again: 'Neu aufnehmen',
    next: 'Nächstes Wort',
    finish: 'Fertig',
    stop: 'Stopp',
    earlier: 'Zurück',
    later: 'Überspringen',
    problems: {
      insecure:
        'Der Browser gibt das Mikrofon nur für Seiten mit HTTPS oder auf diesem Computer frei.',
      refused:
        'Das Mikrofon ist gesperrt. Erlaube es im Browser für diese Seite und versuch es noch einmal.',
      missing: 'Es wurde kein Mikrofon gefunden, oder ein anderes Programm benutzt es.',
      lost: 'Das letzte Wort wurde nicht aufgenommen. Geh zurück und versuch es noch einmal.',
    },
  },
  opens: 'Startet mit',
  openings: {
    game: 'Memory',
    match: 'Üben: zuordnen',
    listen: 'Üben: hören',
    type: 'Üben: schreiben',
  },
  pairsPerGame: 'Paare pro Spiel',
  keepsOptions: (game) =>
    `Die Spielart ist „${game}“. Es gilt, was du mit diesem Stapel zuletzt unter „Optionen“ gewählt hast.`,
  embed: 'Einbettungscode',
  copyEmbed: 'Code kopieren',
  embedNote:
    'Ein Pairfive-Server erscheint nur dann in einer anderen Website, wenn --allow-framing sie nennt.',
  voice: 'Vorlesen auf',
  silent: 'Nicht vorlesen',
  noVoice: (language) => `${language} (hier ohne Stimme)`,
  back: 'Farbe der Rückseiten',
  swapAll: 'Alle tauschen',
  addPair: 'Paar hinzufügen',
  addPhotos: 'Fotos hinzufügen',
  side: (pair, side) => `Paar ${pair}: ${side}`,
  media: (side) => `Bild und Ton für ${side}`,
  swap: (pair) => `Paar ${pair} tauschen`,
  removePair: (pair) => `Paar ${pair} entfernen`,
  note: (pair) => `Paar ${pair}: Notiz`,
  noteHint: 'Notiz für nach dem Spiel',
  same: 'Dasselbe',
  earlier: 'Vorige Paare',
  later: 'Nächste Paare',
  shown: (from, to, total) => `${from}–${to} von ${total}`,
  credits: 'Quellen',
  choosePhoto: 'Foto wählen',
  chooseSound: 'Ton wählen',
  removePicture: 'Bild entfernen',
  removeSound: 'Ton entfernen',
  crop: 'Zuschneiden',
  cropping: { zoom: 'Zoom', x: 'Links und rechts', y: 'Oben und unten' },
  done: 'Fertig',
  name: 'Name für Screenreader',
  findPicture: 'Mitgeliefertes Bild suchen',
  noPictures: 'Kein mitgeliefertes Bild heißt so.',
  photo: (number) => `Foto ${number}`,
  adding: (done, total) => `Fotos werden hinzugefügt: ${done} von ${total}`,
  badSound: (file) => `${file} ist keine Tondatei. Nimm MP3, M4A, Ogg oder WAV.`,
  noQr: 'Dieser Stapel ist zu lang für einen QR-Code. Schicke den Link oder eine Datei.',
  noLink: 'Ein Link enthält keine Fotos und Aufnahmen. Schicke deshalb eine Datei.',
  noSoundsInLink: 'Im Link fehlen die Aufnahmen. Eine Webseite und Hausaufgaben enthalten sie.',
  localLink: 'Diese Adresse funktioniert nur auf diesem Gerät. Schicke anderen die Webseite.',
  exports: {
    html: { name: 'Webseite', note: 'Eine Datei, die überall läuft, auch offline' },
    pairfive: { name: 'Pairfive-Datei', note: 'Zum Öffnen und Bearbeiten auf einem anderen Gerät' },
    csv: { name: 'Tabelle', note: 'Nur die Wörter, als CSV' },
    print: { name: 'Drucken', note: 'Karten mit Schnittlinien' },
    scorm: { name: 'SCORM-Paket', note: 'Meldet das Übungsergebnis an die Lernplattform' },
  },
  badPhoto: photoProblems.badPhoto,
  notices: {
    noSuchDeck: 'Dieser Stapel ist nicht auf diesem Gerät.',
    deckDeleted:
      'Dieser Stapel wurde gelöscht. Du kannst ihn aus dem Papierkorb der Bibliothek zurückholen.',
    pairChanged:
      'Dieses Paar wurde inzwischen geändert oder entfernt. Öffne es und versuch es noch einmal.',
    tooManyPairs: (max) => `Ein Stapel fasst höchstens ${max} Paare.`,
    tooBig: (file, megabytes) => `${file} ist zu groß: Die Grenze liegt bei ${megabytes} MB.`,
    cannotRead: (file) =>
      `${file} lässt sich nicht lesen. Ist es ein Ordner, oder wurde die Datei verschoben?`,
    oneFile: (file) => `Nur ${file} wurde geöffnet. Öffne die anderen Dateien einzeln.`,
    photosLeftOut: (photos) => photos.map(({ file, why }) => photoProblems[why](file)).join(' '),
    tooBigToOpen: (megabytes) =>
      `Diese Datei wäre größer als ${megabytes} MB und ließe sich nicht mehr öffnen. Teile die Stapel einzeln als Pairfive-Dateien.`,
  },
} satisfies Texts['deckEditor'];
