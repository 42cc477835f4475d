import type { Texts } from '../texts.ts';

/** 1 January 1970 was a Thursday. */
const DAYS = 'Do Fr Sa So Mo Di Mi'.split(' ');

const words = (count: number): string => (count === 1 ? '1 Wort' : `${count} Wörter`);

export default {
  name: 'Hausaufgabe',
  note: 'Per Link',
  invitation:
    'Das ist der Link für die Klasse. Alle geben einen Namen an und können bis zur Abgabe jederzeit anfangen.',
  deck: 'Stapel',
  from: 'Von Wort',
  to: 'Bis Wort',
  task: 'Aufgabe',
  deadline: 'Abgabe',
  date: ({ dayNumber, day, month, clock }) => `${DAYS[dayNumber % 7]}., ${day}.${month}., ${clock}`,
  chosen: (count, [first, last]) =>
    `${words(count)}, von „${first}“ bis „${last}“. Die Auswahl geht an den Server und wird mit der Hausaufgabe gelöscht.`,

  silent:
    'Dieser Stapel hat keine Sprache unter „Vorlesen auf“. Die Klasse sieht die Wörter also, hört sie aber nicht.',

  summary: (count, task) => `${task}: ${words(count)}.`,
  due: (date) => `Abgabe bis ${date}.`,
  closed: (date) => `Die Abgabe war am ${date}.`,
  yourName: 'Dein Name',
  whoSees:
    'Nur deine Lehrkraft sieht deinen Namen und deine Antworten. Nimm dasselbe Gerät, wenn du später weitermachst.',
  goOn: 'Weiter',
  hello: (name) => `Hallo, ${name}`,
  someoneElse: (name) => `Ich bin nicht ${name}`,
  start: 'Anfangen',
  carryOn: 'Weitermachen',
  tryAgain: 'Noch einmal',
  done: 'Fertig',
  handedIn: 'Abgegeben.',
  scores: (scores) => `Punkte: ${scores.join(', ')}`,

  finished: (done, pupils) =>
    pupils === 0 ? 'Noch hat niemand angefangen' : `${done} von ${pupils} fertig`,
  columns: ['Name', 'Fertig', 'Erstes Ergebnis', 'Bestes Ergebnis', 'Versuche'],
  notBegun: 'Nicht begonnen',
  begun: (asked, all) => `Bei ${asked} von ${all}`,
  knewIt: 'Gewusst',
  share: (known, asked) => `${known} von ${asked}`,
  shown: 'Antworten',
  tries: { first: 'Erster Versuch', best: 'Bester Versuch' },
  legend:
    'Die Wörter stehen rechts. ✓ richtig · ½ Artikel oder Akzent falsch · ✗ falsch, mit der gegebenen Antwort',
  correct: 'Wort berichtigen',
  chooseWord: 'Bitte wählen …',
  parts: { answer: 'Die richtige Antwort', prompt: 'Die Frage' },
  correctionNote:
    'Trenne mehrere gültige Antworten mit /. Getippte Antworten werden neu bewertet, und keine wird schlechter. Dein Stapel bleibt unverändert.',
  saveCorrection: 'Berichtigung speichern',
  save: 'Als CSV herunterladen',
  remove: (name) => `${name} entfernen`,
  kept: 'All das wird 30 Tage nach der Abgabe gelöscht. Lade die Tabelle herunter, um sie zu behalten.',
  privateNote:
    'Auf diesem Gerät findest du diese Seite unter „Deine Stapel“ und in der Bibliothek. Jedes andere braucht den privaten Link. Zeig ihn also nicht der Klasse.',
  privateLink: 'Privater Link',
  showLink: 'Privaten Link zeigen',
  hideLink: 'Privaten Link verbergen',
  erase: 'Diese Hausaufgabe löschen',
  confirmations: {
    remove: (name) => ({ question: `${name} mit allen Antworten entfernen?`, yes: 'Entfernen' }),
    erase: {
      question: 'Diese Hausaufgabe mit allen Namen und Antworten endgültig löschen?',
      yes: 'Löschen',
    },
  },
  notices: {
    badSpan: (count) => `Die Wörter sind von 1 bis ${count} nummeriert.`,
    tooManyWords: (most) => `Eine Hausaufgabe hat höchstens ${most} Wörter.`,
  },
} satisfies Texts['homework'];
