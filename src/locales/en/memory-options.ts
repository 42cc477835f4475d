const texts = {
  preset: 'Game',
  difficulty: 'Difficulty',
  rows: 'Rows',
  columns: 'Columns',
  pairs: 'Pairs',
  deck: 'Deck',
  players: 'Players',
  playerKinds: {
    person: 'Person',
    forgetful: 'Computer: forgetful',
    attentive: 'Computer: attentive',
    perfect: 'Computer: never forgets',
    optimal: 'Computer: optimal',
  },
  reveal: 'A wrong pair shows',
  revealFor: (ms: number | null) => (ms === null ? 'until I tap' : `for ${ms / 1000} s`),
  openingLook: 'Look at all first',
  timed: 'Show the time',
  help: [
    {
      heading: 'Find the pairs',
      text: 'Turn two cards. A pair stays face up, and any other two turn back. Remember where they were, until every pair is found.',
    },
    {
      heading: 'Score and par',
      text: 'Two cards are one attempt. It is a mistake if you miss after starting with a picture that you had seen before. The score is the share of attempts without a mistake. Par is how many attempts a perfect memory needs on average.',
    },
    {
      heading: 'Together',
      text: 'Under Options, add up to three people or computer players. A pair earns another turn, and the most pairs win.',
    },
    {
      heading: 'Four ways to play',
      text: 'In Fruit Matcher you may go on while a wrong pair is still showing. In Memorize you wait for it to close. Study gives you time to read. Gentle starts with a look at every card, leaves a wrong pair up until you tap, and has no clock and no score. Its board grows by a pair when the last one went well, and shrinks when that was hard.',
    },
  ],
};

declare module '../texts.ts' {
  interface Texts {
    memoryOptions: typeof texts;
  }
}

export default texts;
