const texts = {
  title: 'Puzzles',
  tryAgain: 'Try again',
  nextPuzzle: 'Next puzzle',
  previous: 'Previous',
  next: 'Next',
  solution: 'Solution',
  numbered: (number: number) => `Puzzle ${number}`,
  task: (colour: string, length: number) => `${colour} wins in ${length}`,
  kinds: { vcf: 'Win with fours alone.', vct: 'Win with fours and threes.' },
  progress: (number: number, solved: number, total: number) =>
    `No. ${number} · ${solved} of ${total} solved`,
  solved: 'Solved!',
  solvedBefore: 'You have solved this one.',
  unfinished: 'Unfinished',
  helped: { hint: 'Finished with a hint', solution: 'Solution shown' },
  notSolved: (minutes: number) =>
    `With help, it does not count as solved.${minutes > 0 ? ` Try again in ${minutes}\u00a0min.` : ''}`,
  verdicts: {
    winning: 'Right. Keep going.',
    unsure: 'That may still win. Keep going.',
    loses: 'That move loses. Undo it and try another.',
    noWin: 'No win was found after that move. Undo it and try another.',
  },
  grade: 'Difficulty',
  go: 'Go to the puzzles',
  help: [
    {
      heading: 'Find the forced win',
      text: 'Make a threat with every move, so that the computer can only defend. The count includes the move that makes five. Any move that still wins is accepted, even a slower one.',
    },
    {
      heading: 'Hints and the solution',
      text: 'Hint shows the next move, and Solution numbers the whole winning line. Only an attempt without either counts as solved. Ten minutes after the last help, Try again starts such an attempt.',
    },
    {
      heading: 'Fours and threes',
      text: 'A four threatens five at once. An open three threatens a four that is open at both ends. Players call a win by fours alone VCF, and one that also needs threes VCT.',
    },
  ],
  notices: { badLink: 'There is no such puzzle.' },
};

declare module '../texts.ts' {
  interface Texts {
    puzzles: typeof texts;
  }
}

export default texts;
