const texts = {
  name: 'Gomoku',
  note: 'For two',
  isAway: (name: string) => `${name} is away. After a minute you can end the game.`,
  claim: 'Claim win',
  callOff: 'Call it off',
  freeSeat: 'Free the seat',
};

declare module '../texts.ts' {
  interface Texts {
    gomokuRoom: typeof texts;
  }
}

export default texts;
