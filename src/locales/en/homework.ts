import type { LocalTime } from '../../core/local-time.ts';

/** 1 January 1970 was a Thursday. */
const DAYS = 'Thu Fri Sat Sun Mon Tue Wed'.split(' ');
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const words = (count: number): string => (count === 1 ? '1 word' : `${count} words`);

const texts = {
  name: 'Homework',
  note: 'By link',
  invitation:
    'This is the pupils’ link. Each gives a name, and can start at any time before the deadline.',
  deck: 'Deck',
  from: 'From word',
  to: 'To word',
  task: 'Task',
  deadline: 'Deadline',
  date: ({ dayNumber, day, month, clock }: LocalTime) =>
    `${DAYS[dayNumber % 7]} ${day} ${MONTHS[month - 1]}, ${clock}`,
  chosen: (count: number, [first, last]: readonly string[]) =>
    `${words(count)}, from “${first}” to “${last}”. They go to the server, and are deleted with the homework.`,

  silent:
    'This deck has no language under “Spoken in”, so pupils will see the words and not hear them.',

  summary: (count: number, task: string) => `${task}: ${words(count)}.`,
  due: (date: string) => `Due ${date}.`,
  closed: (date: string) => `The deadline passed on ${date}.`,
  yourName: 'Your name',
  whoSees:
    'Only your teacher sees your name and your answers. To carry on later, use this same device.',
  goOn: 'Go on',
  hello: (name: string) => `Hello, ${name}`,
  someoneElse: (name: string) => `I am not ${name}`,
  start: 'Start',
  carryOn: 'Carry on',
  tryAgain: 'Try again',
  done: 'Done',
  handedIn: 'Handed in.',
  scores: (scores: readonly number[]) =>
    scores.length > 1 ? `Scores: ${scores.join(', ')}` : `Score: ${scores[0]}`,

  finished: (done: number, pupils: number) =>
    pupils === 0 ? 'Nobody has begun yet' : `${done} of ${pupils} finished`,
  columns: ['Name', 'Finished', 'First score', 'Best score', 'Tries'],
  notBegun: 'Not begun',
  begun: (asked: number, all: number) => `At ${asked} of ${all}`,
  knewIt: 'Knew it',
  share: (known: number, asked: number) => `${known} of ${asked}`,
  shown: 'Answers in the',
  tries: { first: 'First try', best: 'Best try' },
  legend:
    'The words are to the right. ✓ right · ½ wrong article or accent · ✗ wrong, with what the pupil gave',
  correct: 'Correct a word',
  chooseWord: 'Choose one…',
  parts: { answer: 'The right answer', prompt: 'What is asked' },
  correctionNote:
    'To accept several answers, put / between them. Typed answers are marked again, and none comes out worse. Your deck is not changed.',
  saveCorrection: 'Save the correction',
  save: 'Download as CSV',
  remove: (name: string) => `Remove ${name}`,
  kept: 'All this is deleted 30 days after the deadline. Download the table to keep it.',
  privateNote:
    'This device finds this page under Your decks and in the library. Any other needs the private link, so keep that from pupils.',
  privateLink: 'Private link',
  showLink: 'Show the private link',
  hideLink: 'Hide the private link',
  erase: 'Delete this homework',
  confirmations: {
    remove: (name: string) => ({ question: `Remove ${name} and their answers?`, yes: 'Remove' }),
    erase: {
      question: 'Delete this homework, with every name and answer, for good?',
      yes: 'Delete',
    },
  },
  notices: {
    badSpan: (count: number) => `The words are numbered from 1 to ${count}.`,
    tooManyWords: (most: number) => `One homework has at most ${most} words.`,
  },
};

declare module '../texts.ts' {
  interface Texts {
    homework: typeof texts;
  }
}

export default texts;
