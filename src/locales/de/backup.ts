import type { Texts } from '../texts.ts';

export default {
  backUp: 'Sichern',
  restore: 'Wiederherstellen',
  tasks: {
    saving: 'Wird gesichert …',
    checking: 'Datei wird geprüft …',
    restoring: 'Wird wiederhergestellt …',
  },
  saved: (file, items) => `${items} ${items === 1 ? 'Eintrag' : 'Einträge'} in ${file} gesichert.`,
  keepPrivate: 'Gib die Datei nicht weiter: Sie enthält auch deine Plätze in Räumen.',
  tooBigToSave: (maxMb) =>
    `Es wurde nichts gesichert: Die Bibliothek ist größer als die ${maxMb} MB, die in eine Sicherung passen. Speichere die Stapel mit den meisten Fotos als eigene Dateien und lösche sie dann endgültig.`,
  missingFiles: (files) => `Fehlende Bilder, Töne oder andere Dateien: ${files}.`,
  refused: (file, cause) =>
    `${file} wurde nicht wiederhergestellt, weil ${cause}. Es hat sich nichts geändert.`,
  causes: {
    unopened: () => 'der Browser die Datei nicht öffnen konnte',
    empty: () => 'die Datei leer ist',
    foreign: () => 'die Datei keine Sicherung von Pairfive ist',
    newer: () => 'die Datei eine neuere Version von Pairfive braucht',
    tooBig: (maxMb) => `die Datei größer als ${maxMb} MB ist`,
    locked: () => 'die Datei mit einem Passwort geschützt ist',
    damaged: (part) =>
      part ? `die Datei bei ${part} beschädigt ist` : 'die Datei beschädigt oder unvollständig ist',
  },
  full: 'Der Speicher ist voll oder gesperrt, deshalb wurde abgebrochen. Schaffe Platz und stelle die Datei noch einmal wieder her.',
  restored: (added, changed, same) => `${added} neu, ${changed} geändert, ${same} unverändert.`,
  added: (counts) => `Neu: ${counts}`,
  changed: (counts) => `Geändert: ${counts}`,
  newerHere: (counts) =>
    `Hier neuer und deshalb unverändert: ${counts}. Willst du die Fassung aus der Sicherung, lösche den Eintrag im Papierkorb endgültig und stelle sie noch einmal wieder her.`,
  rivals: (items) =>
    `Hier und in der Sicherung geändert und jetzt in beiden Fassungen vorhanden: ${items}.`,
  progress: 'Bestleistungen und Fortschritt sind auf dem neuesten Stand.',
  settings: 'Deine Einstellungen sind wiederhergestellt.',
  seatsTaken: 'Deine Plätze in Räumen sind wiederhergestellt.',
  seatsKept:
    'Dieses Gerät behält seine Plätze in Räumen und übernimmt die aus der Sicherung nicht.',
} satisfies Texts['backup'];
