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
  refutation: (line: string) => `It is answered by ${line}.`,
  betterWins: (move: string) => `${move} would have won by force (proven).`,
  better: (move: string, percent: number) =>
    `${move} was better, with a chance of about ${percent}% (estimate).`,
  missed: (move: string, length: number, line: string) =>
    `${move} missed ${length === 1 ? 'a five' : `a forced win within ${length} moves`} (proven): ${line}.`,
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
