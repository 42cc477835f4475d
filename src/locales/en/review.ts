const texts = {
  space: ' ',
  move: (number: number, colour: string, move: string) => `Move ${number}, ${colour} ${move},`,
  provenWin: (colour: string) => `${colour} wins by force (proven)`,
  drawn: 'Draw',
  estimate: (colour: string, percent: number) => `${colour} ${percent}% (estimate)`,
  provenLoss: (move: string) => `${move} lost the game: the loss after it is proven.`,
  likelyLoss: (move: string) => `${move} probably lost the game (estimate).`,
  provenRisk: (move: string, other: string) =>
    `${move} gave ${other} a forced win (proven), though the result was not a win for ${other}.`,
  likelyRisk: (move: string, other: string) =>
    `${move} gave ${other} the better chance (estimate), though the result was not a win for ${other}.`,
  earlier: (move: string) => `${move} had already given most of the chance away (estimate).`,
  sentence: (clauses: readonly string[]) => `${clauses.join('; ')}.`,
  causes: {
    four: 'This left a four unblocked',
    three: 'This left an open three unblocked',
    wrongBlock: 'This blocked the open three, but was the wrong defence',
  },
  allowed: (fork: string, point: string) => `This allowed ${fork} at ${point}`,
  forks: { fourThree: 'a four-three', doubleFour: 'a double four', doubleThree: 'a double three' },
  foul: (foul: string) => `This made ${foul}, which Renju forbids Black`,
  fouls: {
    'double-three': 'a double three',
    'double-four': 'a double four',
    overline: 'an overline',
  },
  ways: { fours: 'by fours', threats: 'by threats', force: 'by force' },
  wins: (colour: string, way: string, length: number) => `${colour} wins ${way} in ${length}`,
  makesFive: (colour: string) => `${colour} makes five`,
  trap: (win: string, point: string) => `${win}, as Black may not block on ${point}`,
  betterWins: (move: string) => `${move} would have won by force (proven).`,
  better: (move: string, percent: number) =>
    `${move} was better, with a chance of about ${percent}% (estimate).`,
  missed: (move: string, way: string, length: number, first: string) =>
    `${move} missed ${length === 1 ? 'a five at' : `a win ${way} in ${length} from`} ${first} (proven).`,
  playedLoses: 'The move played gave the opponent a forced win (proven).',
  playedUnproven: 'No forced win was found after the move played.',
  noLosingMove: 'No one move was found to have decided the game.',
  noMissedWin: 'No missed forced win was found.',
};

declare module '../texts.ts' {
  interface Texts {
    review: typeof texts;
  }
}

export default texts;
