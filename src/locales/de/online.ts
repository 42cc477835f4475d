import type { Texts } from '../texts.ts';

export default {
  title: 'Mit Freunden',
  haveCode: 'Hast du einen Code?',
  code: 'Raumcode',
  join: 'Beitreten',
  watch: 'Nur zuschauen',
  makerWatches: 'Nur zuschauen und alle Plätze anderen überlassen',
  newRoom: 'Neuer Raum',
  game: 'Spiel',
  clock: 'Bedenkzeit',
  noClock: 'Ohne Uhr',
  clockChoice: (minutes, seconds) => `${minutes} min${seconds ? ` + ${seconds} s` : ''}`,
  uploaded:
    'Die Paare für dieses und die nächsten Spiele gehen an den Server und werden mit dem Raum gelöscht.',
  create: 'Link erstellen',
  creating: 'Raum wird erstellt …',
  recent: 'Deine Räume',
  roomTitles: {
    gomoku: 'Gomoku-Raum',
    memory: 'Memory-Raum',
    race: 'Raum für Wettrennen',
    homework: 'Hausaufgabe',
  },
  raceTitle: (round) => `Ergebnisse von Wettrennen ${round}`,
  cameFirst: (name, racers) => `${name} auf Platz 1 von ${racers}`,
  expired: 'Abgelaufen',
  resultKept: 'Dieser Raum ist abgelaufen. Seine Ergebnisse bleiben auf diesem Gerät.',
  seeResult: 'Ergebnisse ansehen',
  connecting: 'Verbinden …',
  tryAnother: 'Code eingeben oder Raum erstellen',
  playHere: 'Auf diesem Gerät spielen',
  notices: {
    noServer:
      'Online-Spiele brauchen einen Pairfive-Server („pairfive serve“), und diese Website hat keinen. Auf einem Gerät kannst du wie immer spielen.',
    noToken:
      'Dieses Gerät konnte den Zufallsschlüssel für deinen Platz nicht erzeugen. Versuch es noch einmal oder aktualisiere WeChat oder den Browser.',
    unreachable: 'Der Server ist nicht erreichbar. Online-Spiele brauchen eine Verbindung.',
    reconnecting: 'Keine Verbindung. Es wird weiter versucht, und deine Züge bleiben erhalten.',
    unavailable: 'Der Server kann gerade nichts speichern. Versuch es gleich noch einmal.',
    putOff: 'Der Server kann deinen Zug noch nicht speichern. Es wird weiter versucht.',
    noSuchRoom:
      'Diesen Raum gibt es nicht. Er ist abgelaufen oder gelöscht, oder der Link oder Code ist falsch.',
    noResults:
      'Diese Ergebnisse sind nicht auf diesem Gerät oder liegen im Papierkorb der Bibliothek.',
    badCode: (length) =>
      `Ein Raumcode hat ${length} Buchstaben und Ziffern, ohne Vokale, L, 0 und 1.`,
    tooManyGuesses:
      'Aus diesem Netzwerk kamen zu viele falsche Codes. Warte eine Minute oder nimm den Link.',
    crowded: 'In diesem Raum schauen zu viele zu, oder du hast ihn in zu vielen Tabs offen.',
    otherVersion:
      'Der Server hat eine andere Version von Pairfive. Schließe die App und öffne sie neu, um sie zu aktualisieren.',
    damaged:
      'Der Server kann diesen Raum nicht lesen. Er ist beschädigt oder stammt aus einer neueren Version.',
    tooLarge: ({ file, allFiles, setup }) =>
      `Dieser Stapel ist zu groß für einen Raum. Erlaubt sind ${file / 1e6} MB pro Datei, ${allFiles / 1e6} MB insgesamt und ${setup / 1000} kB Text, sofern kein Proxy weniger zulässt. Versuch es mit weniger Paaren.`,
    badFile: 'Ein Bild oder Ton dieses Stapels fehlt oder lässt sich nicht lesen.',
    tooManyRooms: 'Aus diesem Netzwerk wurden zu viele Räume erstellt. Warte eine Minute.',
    serverFull: 'Der Server hat keinen Platz für ein neues Spiel. Laufende Spiele gehen weiter.',
    roomWornOut:
      'Dieser Raum ist voll. Erstelle zum Weiterspielen einen neuen. Ein laufendes Spiel lässt sich noch beenden, und sein Ergebnis bleibt.',
    outOfSpace:
      'Der Server hat keinen Platz für weitere Züge. Versuch es später noch einmal oder beende das Spiel: Sein Ergebnis bleibt erhalten.',
    notGone: 'Diese Person ist gerade zurückgekommen.',
    badKey:
      'Der private Link ist unvollständig, oder dieses Gerät kennt ihn nicht. Deshalb siehst du die Seite für die Klasse.',
    badDeadline:
      'Dieser Abgabetermin ist vorbei oder liegt zu weit in der Zukunft. Prüfe das Datum dieses Geräts.',
    pastDeadline:
      'Der Abgabetermin ist vorbei, deshalb zählt das nicht. Deine Lehrkraft kann ihn verschieben.',
    noName: 'Gib zuerst deinen Namen ein.',
    classFull: 'Bei dieser Hausaufgabe ist kein Platz mehr frei. Sag deiner Lehrkraft Bescheid.',
    noMoreTries: 'Du hast alle Versuche verbraucht.',
    nameTaken: 'So heißt hier schon jemand. Hänge einen Buchstaben an deinen Namen.',
    nameInResults: 'Du kannst deinen Namen wieder ändern, wenn das nächste Rennen beginnt.',
    stale: 'Das Spiel war schon weiter, als das ankam. Deshalb zählt es nicht.',
    noOffer: 'Dieses Angebot gilt nicht mehr.',
    full: 'Alle Plätze sind besetzt, also schaust du zu.',
    waiting: 'Das Spiel beginnt, sobald alle da sind.',
    longName: (length) => `Ein Spitzname hat höchstens ${length} Zeichen.`,
    refused: (code) => `Der Server hat das abgelehnt (${code}).`,
  },
} satisfies Texts['online'];
