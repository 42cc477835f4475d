const words = (count: number): string => (count === 1 ? '1 word' : `${count} words`);
const when = (days: number): string => (days === 1 ? 'tomorrow' : `in ${days} days`);

const texts = {
  title: 'Practice',
  modes: { match: 'Match', listen: 'Listen and choose', type: 'Type the answer' },
  dueToday: (count: number) => `${words(count)} due today`,
  dueWords: 'Due today',
  dueCount: (count: number) => `${count} due`,
  nothingDue: 'Nothing is due today',
  nextDue: (count: number, days: number) => `Next: ${words(count)} ${when(days)}.`,
  begin: 'Choose a deck. Its words will come back here when it is time to ask them again.',
  builtIn: 'Built-in decks',
  makeDeck: 'Make a deck from a word list',
  counts: (all: number, due: number, fresh: number) =>
    [words(all), due > 0 && `${due} due`, fresh > 0 && `${fresh} new`].filter(Boolean).join(' · '),
  words: 'Words',
  firstWords: (count: number) => `The first ${count}`,
  isNew: 'New',
  state: (wasKnown: boolean, days: number) =>
    `${wasKnown ? '✓' : '✗'} ${days > 0 ? when(days) : 'due'}`,

  progress: (done: number, total: number) => `${done} of ${total} done`,
  instructions: {
    match: 'Tap the two that belong together.',
    choose: 'Which one goes with it?',
    chooseHeard: 'Listen. Which one is it?',
    type: 'Type the word that goes with it.',
    typeHeard: 'Listen, and type what you hear.',
  },
  noVoice: 'This device cannot say it.',
  noLanguage: 'The deck has no language under “Spoken in”.',
  instead: { choose: 'Read it, and choose.', type: 'Copy it.' },
  waiting: 'Waiting for the connection. Your answer is kept.',
  unnamed: (number: number) => `Choice ${number}`,
  hear: 'Hear it',
  reveal: 'Show the word',
  yourAnswer: (language: string) => (language ? `Your answer, in ${language}` : 'Your answer'),
  check: 'Check',
  giveUp: 'I don’t know',
  next: 'Next',
  noMatch: 'Those are not a pair.',
  itIs: 'The answer is:',
  verdicts: {
    right: 'Right',
    accent: 'The right word, but check the accents:',
    article: 'The right word, but check the article:',
    wrong: 'Not quite. The answer is:',
  },

  knew: (known: number, all: number) => `You knew ${known} of ${all}`,
  toLearn: 'Still to learn',
  known: 'Right the first time',
  youTyped: (typed: string) => `You typed “${typed}”`,
  playGame: 'Play Memory with these words',
  sameWords: { match: 'Now match them', listen: 'Now listen to them', type: 'Now type them' },
  again: 'Try these again',
  nextWords: 'Next words',
  done: 'Done',
};

declare module '../texts.ts' {
  interface Texts {
    practice: typeof texts;
  }
}

export default texts;
