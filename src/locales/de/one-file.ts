import type { Texts } from '../texts.ts';

export default {
  download: 'Pairfive als eine Datei herunterladen',
  about:
    'Sie öffnet sich per Doppelklick, braucht kein Internet und kann alles außer Online-Spielen.',
  noLink:
    'Es gibt keinen Link, weil Pairfive aus einer Datei läuft. Gib stattdessen eine dieser Dateien weiter.',
  needsServer: 'Server nötig',
  noServer: {
    play: 'Online-Spiele brauchen einen Pairfive-Server, und hier läuft Pairfive aus einer Datei. An diesem Gerät könnt ihr zu zweit spielen.',
    race: 'Ein Wettrennen braucht einen Pairfive-Server, und hier läuft Pairfive aus einer Datei. Teams können diesen Stapel an einem Bildschirm spielen.',
    homework:
      'Hausaufgaben brauchen einen Pairfive-Server, der die Antworten sammelt, und hier läuft Pairfive aus einer Datei. Unter „Teilen“ kannst du den Stapel als Webseite oder SCORM-Paket weitergeben.',
  },
  toWhiteboard: 'Tafel öffnen',
  toDecks: 'Zurück zu deinen Stapeln',
  keptInBrowser:
    'Deine Bibliothek liegt in diesem Browser, nicht in der Datei. Für einen anderen Browser oder Computer wähle hier „Sichern“ und dort „Wiederherstellen“.',
  keptByPath:
    'Firefox führt für jeden Dateinamen und Ordner eine eigene Bibliothek. Sichere sie, bevor du diese Datei verschiebst oder umbenennst, und stelle sie danach wieder her. Speichere eine neuere Version unter demselben Namen über diese.',
  notices: {
    emptyInBrowser:
      'Was du spielst und anlegst, liegt in diesem Browser, nicht in der Datei. In der Bibliothek kannst du es sichern.',
    emptyByPath:
      'Firefox speichert deine Spiele und Stapel unter Name und Ordner dieser Datei. Fehlt etwas, lege die Datei unter ihrem alten Namen zurück. Mit einer Sicherung aus der Bibliothek nimmst du alles mit.',
  },
} satisfies Texts['oneFile'];
