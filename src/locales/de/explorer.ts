import type { Texts } from '../texts.ts';

const count = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, '.');
const games = (number: number): string => `${count(number)} ${number === 1 ? 'Partie' : 'Partien'}`;
const skipped = (number: number): string =>
  `${count(number)} ${number === 1 ? 'Datei wurde' : 'Dateien wurden'} übersprungen`;

export default {
  count,
  games,
  about:
    'Öffne eigene Partiedateien und sieh zu jeder Stellung, was gespielt wurde. Auch deine beendeten Partien stehen hier. Nichts verlässt dieses Gerät.',
  addFiles: 'Dateien hinzufügen',
  addFolder: 'Ordner hinzufügen',
  kinds: 'RenjuNet (.rif), SGF, PlayOK, Piskvork (.psq) und andere Formate, auch als ZIP-Datei.',
  several: (first, others) => `${first} und noch ${count(others)}`,
  reading: (number) => `Gelesen: ${games(number)} …`,
  indexing: 'Index wird erstellt …',
  storing: 'Wird gespeichert …',
  loading: 'Partien werden geöffnet …',
  cancel: 'Abbrechen',
  filters: 'Filter',
  filtered: 'Filter (aktiv)',
  player: 'Spieler',
  firstYear: 'Ab Jahr',
  lastYear: 'Bis Jahr',
  rule: 'Gespielt nach',
  anyRule: 'Alle Regeln',
  badYear: (typed) => `„${typed}“ ist keine Jahreszahl wie 2019 und wird nicht beachtet.`,
  reached: (number, colour) =>
    number === 0
      ? 'Keine Partie erreicht diese Stellung.'
      : `${games(number)} ${number === 1 ? 'erreicht' : 'erreichen'} diese Stellung. Die Quote gilt für ${colour}.`,
  columns: { move: 'Zug', games: 'Partien', score: 'Quote', results: 'Ergebnisse' },
  results: (black, draw, white) =>
    `Siege für Schwarz: ${count(black)}, remis: ${count(draw)}, Siege für Weiß: ${count(white)}`,
  moreMoves: 'Mehr Züge',
  listed: 'Neueste Partien',
  moreGames: 'Mehr Partien',
  back: 'Zurück zu deiner Stellung',
  sources: (number) => (number > 0 ? `Deine Dateien: ${games(number)}` : 'Deine Dateien'),
  source: (name, number) => `${name}: ${games(number)}`,
  played: 'Auf diesem Gerät gespielt',
  remove: 'Entfernen',
  confirmRemove: 'Partien entfernen',
  keep: 'Behalten',
  added: (added, known, skips) =>
    `${games(added)} hinzugefügt.${known > 0 ? ` ${count(known)} ${known === 1 ? 'war' : 'waren'} schon da.` : ''}${skips > 0 ? ` ${skipped(skips)}.` : ''}`,
  refused: (cause) => `Das hat nicht geklappt – ${cause}.`,
  unchanged: 'Der Explorer behält, was er hatte.',
  noGames: 'es ist keine Partie enthalten',
  skipped,
  full: (maxGames, maxMoves) =>
    `der Explorer fasst bis zu ${games(maxGames)} mit ${count(maxMoves)} Zügen und 200 MB Text, und das wäre mehr`,
  noRoom: 'auf diesem Gerät ist kein Platz für die Partien',
  failed: 'der Explorer ließ sich nicht starten, oder sein Speicher ist gesperrt',
} satisfies Texts['explorer'];
