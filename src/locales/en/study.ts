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
  help: [
    {
      heading: 'Go through a game',
      text: 'Step with the buttons or the arrow keys, or tap a move in the list. Playing a different move starts a variation, and the game itself stays as it was. Your games and studies are kept in the library.',
    },
    {
      heading: 'Analyse',
      text: 'Shows the best few moves on the board, with the chance of winning after each. Tap one in the list to see its line as numbered stones, or × to leave it out. The record gains a line only if you keep it. A win by fours gives the opponent no choice, and a win by threats also uses threes.',
    },
    {
      heading: 'Review',
      text: 'Finds the move that lost the game and the forced wins that were missed. “Proven” means that every defence was searched. Anything else is an estimate.',
    },
  ],
};

declare module '../texts.ts' {
  interface Texts {
    study: typeof texts;
  }
}

export default texts;
