import type { ForeignKind } from '../../formats/decks/problem.ts';
import type { Texts } from '../texts.ts';

const FOREIGN: Record<ForeignKind, string> = {
  media: 'Es ist ein Bild oder ein Ton. Füge die Datei im Editor einer Karte hinzu',
  pdf: 'Es ist ein PDF. Kopiere die Liste daraus und füge sie ein',
  oldOffice:
    'Es ist eine alte oder passwortgeschützte Office-Datei. Speichere sie ungeschützt als .xlsx oder CSV',
  document:
    'Es ist ein Dokument. Kopiere die Liste daraus oder speichere sie als .xlsx, CSV oder Text',
  webPage: 'Es ist eine Webseite. Kopiere die Liste daraus und füge sie ein',
  xml: 'Es ist ein XML-Vokabelheft oder anderes XML. Exportiere die Wörter aus dem Programm als Text oder CSV, oder kopiere sie und füge sie ein',
  anki: 'Es ist ein Anki-Paket (.apkg). Exportiere in Anki die Notizen als Text (.txt) und öffne diese Datei',
  zip: 'Es ist eine ZIP-Datei ohne .pairfive-Stapel, H5P-Spiel oder Arbeitsmappe',
  unknown: 'Es ist weder Text noch .xlsx, .h5p oder .pairfive',
};

export default {
  empty: () => 'Der Inhalt ist leer: Es gibt keine Paare zu lesen.',
  noPairs: ({ first }, { describe }) =>
    `Es wurden keine Paare gefunden.${first ? ` ${describe(first)}` : ''}`,
  noCards: () => 'Dieses H5P Memory Game hat keine Karten.',
  notMemoryGame: ({ library }) =>
    `Diese H5P-Datei ist kein Memory Game und enthält auch keins${library && ` (sie ist ${library})`}.`,
  notADeck: ({ kind }) => `Das lässt sich nicht als Stapel oder Wortliste lesen: ${FOREIGN[kind]}.`,
  tooManyPairs: (_, { maxPairs }) =>
    `Es sind zu viele Paare: Die Grenze liegt bei ${maxPairs}. Teile die Liste auf.`,
  tooBig: (_, { maxMb }) => `Die Datei ist zu groß: Die Grenze liegt bei ${maxMb} MB.`,
  unpacksTooBig: (_, { maxMb }) =>
    `Die Datei ist entpackt zu groß: Die Grenze liegt bei ${maxMb} MB.`,
  textTooBig: (_, { maxTextMb, maxCells }) =>
    `Die Liste oder Tabelle ist zu groß: Die Grenze liegt bei ${maxTextMb} MB Text oder ${maxCells} Zellen.`,
  lockedZip: () => 'Die ZIP-Datei ist mit einem Passwort geschützt. Speichere sie ohne Passwort.',
  damagedZip: ({ file }) =>
    `Die ZIP-Datei ist ${file ? `bei ${file} beschädigt` : 'beschädigt oder unvollständig'}. Lade sie neu herunter oder exportiere sie noch einmal.`,
  damagedPart: ({ file }) => `${file} fehlt, ist beschädigt oder ist nicht das JSON eines Stapels.`,
  damagedSheet: () =>
    'Die Arbeitsmappe ist beschädigt. Speichere sie noch einmal als .xlsx oder CSV.',
  damagedLink: () =>
    'Der Link ist unvollständig oder beschädigt. Lass ihn dir noch einmal schicken, oder die Datei.',
  newerVersion: () =>
    'Dieser Stapel stammt aus einer neueren Version von Pairfive. Aktualisiere Pairfive, um ihn zu öffnen.',
  noSuchColumn: ({ count }) => `Diese Spalte gibt es nicht: Die Liste hat nur ${count}.`,
  noSuchSheet: ({ count }) => `Dieses Blatt gibt es nicht: Die Arbeitsmappe hat nur ${count}.`,
  titleLine: ({ line, text }) => `Zeile ${line} (${text}) gilt als Titel, nicht als Paar.`,
  heading: ({ line, text }) =>
    `Zeile ${line} (${text}) wird übersprungen: Sie ist eine Überschrift oder Anmerkung.`,
  oneSide: ({ line, text }) => `Zeile ${line} (${text}) wird übersprungen: Sie hat nur eine Seite.`,
  repeated: ({ line, text }) =>
    `Zeile ${line} (${text}) wird übersprungen: Sie wiederholt eine frühere Zeile.`,
  tooLong: ({ line, text }, { maxTextLength }) =>
    `Zeile ${line} (${text}) wird übersprungen: Auf eine Karte passen höchstens ${maxTextLength} Zeichen.`,
  headerTaken: ({ line, text }) => `Zeile ${line} (${text}) gilt als Kopfzeile, nicht als Paar.`,
  headerNotTaken: ({ line, text }) => `Zeile ${line} (${text}) gilt als Paar, nicht als Kopfzeile.`,
  strayQuote: ({ line }) =>
    `Zeile ${line} hat ein einzelnes Anführungszeichen, das als Text stehen bleibt.`,
  oneColumn: () =>
    'Es gibt nur eine Spalte, also ergibt jede Zeile zwei gleiche Karten. Wenn das nicht stimmt, wähle ein Trennzeichen.',
  guessedSeparator: () =>
    'Wo sich die beiden Seiten trennen, ist geraten. Wenn ein Paar falsch aussieht, wähle ein anderes Trennzeichen.',
  numbersRemoved: () =>
    'Die Zahlen am Zeilenanfang sind fortlaufend und kommen deshalb nicht auf die Karten. Du kannst sie auch behalten.',
  matchingExercise: () =>
    'Vor den zweiten Seiten stehen Buchstaben, wie in einer Zuordnungsübung. Wenn sie gemischt sind, stimmen diese Paare nicht: Schreibe jede Antwort in die Zeile ihres Wortes.',
  ankiMedia: ({ count }) =>
    `Ein Textexport aus Anki enthält keine Bilder und Töne, deshalb fehlen sie (betroffene Karten: ${count}). Du kannst sie im Editor hinzufügen.`,
  unusedColumns: ({ columns }) =>
    `Nicht verwendete Spalten: ${columns.map((column) => column + 1).join(', ')}.`,
  otherSheets: ({ sheet, others }) =>
    `Blatt ${sheet} wird gelesen. Nicht gelesen: ${others.join(', ')}.`,
  guessedEncoding: ({ encoding }) =>
    `Der Text wird als ${encoding} gelesen. Wenn er falsch aussieht, wähle eine andere Kodierung.`,
  brokenCharacters: () => 'Manche Zeichen ließen sich nicht lesen. Versuch eine andere Kodierung.',
  missingFile: ({ file }) => `${file} fehlt.`,
  notMedia: ({ file }) => `${file} wird ausgelassen: Es ist weder Bild noch Ton.`,
  emptyCard: ({ card }) => `Paar ${card} wird übersprungen: Eine Karte hat weder Bild noch Ton.`,
  unnamed: ({ count }) => `Paare, die einen Namen für Screenreader brauchen: ${count}.`,
  backPicture: () => 'Das Bild auf den Rückseiten der Karten wird nicht übernommen.',
  mediaLeftOut: ({ count }) =>
    `Dieses Format enthält keine Bilder und Töne (${count} ausgelassen). Eine .pairfive-Datei behält sie.`,
} satisfies Texts['deckProblems'];
