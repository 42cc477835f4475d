import type { Texts } from '../texts.ts';

const count = (number: number, one: string, many: string): string =>
  `${number} ${number === 1 ? one : many}`;
const items = (number: number): string => count(number, 'Eintrag', 'Einträge');

export default {
  title: 'Bibliothek',
  bin: 'Papierkorb',
  openBin: (number) => (number > 0 ? `Papierkorb (${number})` : 'Papierkorb'),
  items,
  search: 'Suchen',
  empty: 'Hier landen deine Spiele, Studien, Stapel und Räume.',
  emptyBin: (days) => `Der Papierkorb ist leer. Was du löschst, bleibt ${days} Tage hier.`,
  noMatch: 'Keine Treffer.',
  more: (number) => `Mehr zeigen (${number})`,
  kinds: {
    memory: 'Memory',
    gomoku: 'Gomoku',
    study: 'Studie',
    puzzles: 'Aufgabe',
    set: 'Aufgabensammlung',
    learner: 'Fortschritt',
    deck: 'Stapel',
    room: 'Raum',
    race: 'Wettrennen',
  },
  date: (year, month, day) => `${day}.${month}.${year}`,
  unreadable:
    'Dieser Eintrag lässt sich nicht lesen. Er ist beschädigt oder stammt aus einer neueren Version.',
  pairs: (pairs) => count(pairs, 'Paar', 'Paare'),
  found: (found, pairs) => `${found} von ${pairs} Paaren gefunden`,
  attempts: (attempts) => count(attempts, 'Versuch', 'Versuche'),
  tie: 'Gleichstand',
  carryOn: 'Fortsetzen',
  rename: 'Umbenennen',
  name: 'Name',
  save: 'Speichern',
  remove: 'Löschen',
  removed: 'In den Papierkorb verschoben.',
  putBack: 'Zurückholen',
  isBack: 'Wieder in der Bibliothek.',
  undo: 'Rückgängig',
  daysLeft: (days) => `noch ${count(days, 'Tag', 'Tage')}`,
  erase: 'Endgültig löschen',
  eraseAll: 'Papierkorb leeren',
  askOne: (title) => `„${title}“ endgültig löschen? Das lässt sich nicht rückgängig machen.`,
  askMany: (number) =>
    `${items(number)} endgültig löschen? Das lässt sich nicht rückgängig machen.`,
  cancel: 'Abbrechen',
  notPersistent:
    'Dieser Browser hat nicht zugesagt, deine Bibliothek zu behalten. Safari löscht die Daten einer Website nach einer Woche ohne Besuch. Eine Sicherung schützt davor.',
} satisfies Texts['library'];
