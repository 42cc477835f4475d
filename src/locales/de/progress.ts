import type { Texts } from '../texts.ts';

const count = (number: number, one: string, many: string): string =>
  `${number} ${number === 1 ? one : many}`;

export default {
  title: 'Fortschritt',
  words: 'Wörter',
  practised: (words) => `${words} geübt`,
  wordsDue: (due) => `${count(due, 'Wort', 'Wörter')} fällig`,
  practise: 'Üben',
  lessons: 'Lektionen',
  lessonOf: (number, total) => `Lektion ${number} von ${total}`,
  doneOf: (done, total) => `${done} von ${total} geschafft`,
  nextLesson: 'Nächste Lektion',
  lessonsAgain: 'Noch einmal durchgehen',
  puzzles: 'Aufgaben',
  rated: ({ rating, isProvisional }) => `Wertung\u00a0${rating}${isProvisional ? '?' : ''}`,
  solvedCount: (solved) => `${solved} gelöst`,
  toRetry: (due) => `${due} zu wiederholen`,
  daily: 'Aufgabe des Tages',
  practiseMistakes: (open) => `Aus Fehlern lernen${open > 0 ? ` (${open})` : ''}`,
  score: ({ won, lost, drawn }) =>
    `${won}\u00a0gewonnen, ${lost}\u00a0verloren${drawn > 0 ? `, ${drawn}\u00a0remis` : ''}`,
  noGames: 'Hier steht bald deine Bilanz gegen jede Stufe.',
  playLevel: (level) => `Stufe ${level} spielen`,
  sets: 'Sammlungen',
  untitledSet: 'Aufgabensammlung',
  puzzleCount: (puzzles, unchecked) =>
    `${count(puzzles, 'Aufgabe', 'Aufgaben')}${unchecked > 0 ? `, dazu ${unchecked} ungeprüft` : ''}`,
  makeSets: 'Sammlung erstellen oder öffnen',
  whoPlays: 'Wer spielt?',
  shareDevice: 'Hier spielt noch jemand',
  addPlayer: 'Person hinzufügen',
  ownName: 'Wer hat bisher gespielt?',
  newName: 'Name der neuen Person',
  add: 'Hinzufügen',
  rename: (name) => `${name} umbenennen`,
  remove: (name) => `${name} entfernen`,
  askToRemove: (name) => `${name} samt Fortschritt entfernen?`,
  moveToBin: 'In den Papierkorb der Bibliothek',
  notices: {
    noName: 'Gib einen Namen ein.',
    longName: (most) => `Ein Name hat höchstens ${most} Zeichen.`,
    nameTaken: (name) => `Hier heißt schon jemand ${name}.`,
  },
} satisfies Texts['progress'];
