const texts = {
  topics: [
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
  /** Only where there are files. */
  editorTopics: [
    {
      heading: 'Positions',
      text: 'A position is the same by any order of moves, and on a turned or mirrored board. Its comment, labels and next moves show wherever it appears. A dashed ring marks a move from another path. To join two libraries, choose Open and tick “Merge into this study”.',
    },
    {
      heading: 'Explorer',
      text: 'Add your own game files once. Any position then lists the moves that were played, with their scores, and opens those games.',
    },
  ],
};

declare module '../texts.ts' {
  interface Texts {
    studyHelp: typeof texts;
  }
}

export default texts;
