const texts = {
  title: 'Puzzles',
  myMistakes: 'My mistakes',
  tryAgain: 'Try again',
  nextPuzzle: 'Next puzzle',
  morePuzzles: 'More puzzles',
  previous: 'Previous',
  next: 'Next',
  solution: 'Solution',
  tasks: {
    five: (colour: string) => `${colour} makes five`,
    winIn: (colour: string, length: number) => `${colour} wins in ${length}`,
    win: (colour: string) => `${colour} wins by force`,
    defend: (colour: string) => `${colour} must defend`,
    foul: (count: number): string =>
      count === 1 ? 'Find the forbidden point' : `Find ${count} forbidden points`,
  },
  kinds: {
    five: 'Make five',
    block: 'Block',
    vcf: 'Win by fours',
    vct: 'Win by threats',
    defence: 'The only defence',
    foul: 'Find the forbidden point',
    trap: 'Win by a forbidden point',
    parry: 'Stop the threat',
    hold: 'Find a defence',
  },
  kind: 'Kind',
  allKinds: 'All kinds',
  go: 'Go to the puzzles',
  one: 'Puzzle',
  goToOne: 'Go to the puzzle',
  place: (number: number, total: number) => `${number} of ${total}`,
  titled: (title: string) => `“${title}”.`,
  solvedBefore: 'You have solved this one.',
  missedBefore: 'You missed this one before.',
  unfinished: 'Unfinished',
  ends: {
    solved: 'Solved!',
    erred: 'Finished, on a second try',
    hint: 'Finished with a hint',
    solution: 'Solution shown',
  },
  ratingChange: (change: number) => `Rating ${change > 0 ? '+' : '−'}${Math.abs(change)}.`,
  comesBack: 'It does not count as solved, and will come back later.',
  tooSoon: 'You saw it just now, so it counts only after ten minutes.',
  tally: (solved: number, total: number) => `You have solved ${solved} of ${total}.`,
  tomorrow: 'There is a new one tomorrow.',
  notices: {
    badLink: 'There is no such puzzle.',
    noMistakes:
      'No mistakes from your games yet. Press Review after a game, and its missed wins and losing move become puzzles. Puzzles that you missed come back by themselves.',
    emptySet: 'This set has no proven puzzle yet.',
    damagedLink: 'This link to a puzzle set is damaged or cut short. Ask for it again.',
    newerVersion: 'This puzzle set is from a newer version of Pairfive.',
  },
};

declare module '../texts.ts' {
  interface Texts {
    puzzles: typeof texts;
  }
}

export default texts;
