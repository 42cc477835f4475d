const count = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, ',');
const games = (number: number): string => `${count(number)} ${number === 1 ? 'game' : 'games'}`;
const skipped = (number: number): string =>
  `${count(number)} ${number === 1 ? 'file was' : 'files were'} skipped`;

const texts = {
  count,
  games,
  about:
    'Open your own game files to see what was played in any position. Your finished games are here too. Nothing leaves this device.',
  addFiles: 'Add files',
  addFolder: 'Add a folder',
  kinds: 'RenjuNet (.rif), SGF, PlayOK, Piskvork (.psq) and other records, or a zip of them.',
  several: (first: string, others: number) => `${first} and ${count(others)} more`,
  reading: (number: number) => `Reading: ${games(number)}…`,
  indexing: 'Indexing…',
  storing: 'Storing…',
  loading: 'Opening the games…',
  cancel: 'Cancel',
  filters: 'Filter',
  filtered: 'Filter (in use)',
  player: 'Player',
  firstYear: 'From year',
  lastYear: 'To year',
  rule: 'Played under',
  anyRule: 'Any rule',
  badYear: (typed: string) => `“${typed}” is not a year such as 2019, and is left out.`,
  reached: (number: number, colour: string) =>
    number === 0
      ? 'No game reaches this position.'
      : `${games(number)} ${number === 1 ? 'reaches' : 'reach'} this position. Scores are ${colour}’s.`,
  columns: { move: 'Move', games: 'Games', score: 'Score', results: 'Results' },
  results: (black: number, draw: number, white: number) =>
    `Black won ${count(black)}, ${count(draw)} drawn, White won ${count(white)}`,
  moreMoves: 'More moves',
  listed: 'Newest games',
  moreGames: 'More games',
  back: 'Back to where you were',
  sources: (number: number) => (number > 0 ? `Your files: ${games(number)}` : 'Your files'),
  source: (name: string, number: number) => `${name}: ${games(number)}`,
  played: 'Played on this device',
  remove: 'Remove',
  confirmRemove: 'Remove its games',
  keep: 'Keep them',
  added: (added: number, known: number, skips: number) =>
    `Added ${games(added)}.${known > 0 ? ` ${count(known)} ${known === 1 ? 'was' : 'were'} here already.` : ''}${skips > 0 ? ` ${skipped(skips)}.` : ''}`,
  refused: (cause: string) => `That did not work: ${cause}.`,
  unchanged: 'The explorer keeps what it had.',
  // These are clauses, with no capital or full stop.
  noGames: 'there is no game in it',
  skipped,
  full: (maxGames: number, maxMoves: number) =>
    `the explorer holds up to ${games(maxGames)} with ${maxMoves / 1e6} million moves and 200 MB of text, and this would pass that`,
  noRoom: 'this device has no room to store the games',
  failed: 'the explorer could not run, or its storage is blocked',
};

declare module '../texts.ts' {
  interface Texts {
    explorer: typeof texts;
  }
}

export default texts;
