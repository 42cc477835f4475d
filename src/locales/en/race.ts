const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const texts = {
  name: 'Class race',
  note: (most: number) => `Up to ${most}`,
  standings: 'See everyone',
  joined: (racers: number) =>
    racers === 0 ? 'Waiting for pupils' : `${count(racers, 'pupil')} ready`,
  finished: (done: number, racers: number) => `${done} of ${racers} finished`,
  results: 'Results',
  resultsOf: (round: number) => `Results of race ${round}`,
  toRoom: 'Back to the room',
  youAreIn: 'You are in. The race begins when the teacher starts it.',
  youAreNext: 'This race is over. You are in the next one.',
  waiting: (pupils: number) => `Waiting for the next race: ${count(pupils, 'more pupil')}`,
  late: 'Late',
  didNotPlay: 'Did not play',
  codeToJoin: (code: string) => `Code to join: ${code}`,
  yourPlace: (place: number, racers: number) => `Your place: ${place} of ${racers}`,
  removed: 'The teacher has removed your name.',
  rejoin: 'Join without a name',
  next: { lobby: 'Start the race', racing: 'End the race', over: 'Race again' },
  remove: (name: string) => `Remove ${name}`,
  place: 'Place',
  tally: (attempts: number, mistakes: number) =>
    `${count(attempts, 'attempt')}, ${count(mistakes, 'mistake')}`,
  mostMissed: 'Most missed',
  noneMissed: 'No pair was missed',
  missedBy: (racers: number) => count(racers, 'pupil'),
  files: { results: 'Results (CSV)', missed: 'Missed pairs (CSV)' },
  columns: {
    results: ['Place', 'Name', 'Pairs found', 'Attempts', 'Mistakes', 'Seconds', 'Score'],
    missed: ['Side A', 'Side B', 'Pupils who missed it'],
    note: 'Note',
  },
  confirmations: {
    finish: { question: 'End the race before everyone has finished?', yes: 'End it' },
    restart: { question: 'Start another race? These results stay on this device.', yes: 'Start' },
    remove: (name: string) => ({ question: `Remove ${name}?`, yes: 'Remove' }),
    removeResult: (name: string) => ({
      question: `Remove ${name}, and delete their result in this race for good?`,
      yes: 'Remove',
    }),
  },
  notices: { fileFailed: 'The file could not be written: storage is full.' },
};

declare module '../texts.ts' {
  interface Texts {
    race: typeof texts;
  }
}

export default texts;
