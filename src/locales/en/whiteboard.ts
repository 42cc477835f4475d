const texts = {
  title: 'Whiteboard',
  setUp: 'Deck and teams',
  deck: 'Deck',
  pairs: 'Pairs',
  teams: 'Teams',
  team: (number: number) => `Team ${number}`,
  runsThrough: 'Run through the pairs first',
  keepPoints: (points: readonly number[]) => `Carry the scores on (${points.join(' – ')})`,
  start: 'Start',
  howTo: 'Tap a card, or type its number',
  undo: 'Undo',
  fullScreen: 'Full screen',
  earlier: 'Back',
  next: 'Next',
  play: 'Play',
  skip: 'Skip to the game',
  leads: (team: string) => `In the lead: ${team}`,
  nextPairs: 'Next pairs',
  anotherDeck: 'Another deck',
};

declare module '../texts.ts' {
  interface Texts {
    whiteboard: typeof texts;
  }
}

export default texts;
