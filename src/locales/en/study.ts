const texts = {
  title: 'Study board',
  emptyBoard: 'Empty board',
  steps: { first: 'Start', back: 'Back', next: 'Next', last: 'End' },
  analyse: 'Analyse',
  start: 'Start',
  moves: 'Moves',
  variations: 'Next moves',
  versus: (black: string, white: string) => `${black} – ${white}`,
  review: 'Review this game',
  reviewing: 'Reviewing…',
  cancel: 'Cancel',
  chart: 'Black’s chances, move by move. Solid bars are proven, and pale ones are estimates.',
  show: 'Show the line',
  keptAsPuzzles: 'The mistakes that were found are kept as puzzles.',
  practise: 'Practise my mistakes',
  retry: 'Try again from here',
  badSetup: (found: string) => `"${found}" does not fit the position that the link sets up`,
  result: (result: string, cause: string) => `Result: ${result}. ${cause}`.trim(),
  keepLine: 'Keep this line',
  onlyShown: 'This line is not in the record.',
  previewed: 'Preview.',
  byAnotherPath: 'Recorded by another path.',
  loading: 'Opening…',
  unreadable: 'This study’s moves are missing from this device, or damaged.',
  library: 'Your games and studies',
  untitled: 'Study',
  games: (count: number) => `${count} games`,
  reviewed: 'Reviewed',
  backToGame: 'Back to the game',
};

declare module '../texts.ts' {
  interface Texts {
    study: typeof texts;
  }
}

export default texts;
