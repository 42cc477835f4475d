const texts = {
  lessons: 'Lessons',
  lesson: 'Lesson',
  goToLesson: 'Go to the lesson',
  step: (number: number, total: number) => `Step\u00a0${number}/${total}`,
  right: 'Well done!',
  carryOn: 'Continue',
  nextLesson: 'Next lesson',
  toPuzzles: 'On to the puzzles',
  previous: 'Previous',
  skip: 'Skip',
  wrongColour: (colour: string) => `${colour} loses by force. Follow the numbers to see one way.`,
  wrongPick: 'Not that colour',
  pickAgain: 'Pick again',
  course: {
    five: {
      title: 'Five in a row',
      steps: [
        {
          task: 'Make five in a row',
          text: 'You are Black. Stones go where the lines cross. Add the fifth stone to your row.',
          done: 'Five in a row wins the game.',
        },
        {
          task: 'Five on a slant',
          text: 'A row may run across, up or on a slant. Find your fifth stone.',
          done: 'Slanting rows are the easiest to overlook.',
        },
        {
          task: 'Fill the gap',
          text: 'The last stone may also go in the middle of the row.',
          done: 'Four stones that need one more are called a four, with a gap or without.',
        },
      ],
    },
    block: {
      title: 'Block a four',
      steps: [
        {
          task: 'Stop White’s five',
          text: 'White has a four, and wins with the next move. Take that point first.',
          done: 'A four must always be blocked at once.',
        },
        {
          task: 'Find the hidden four',
          text: 'This four has a gap. Where would White make five?',
          done: 'After each of White’s moves, look along all four lines through the new stone.',
        },
        {
          task: 'Block, or win?',
          text: 'You both have a four, and it is your move.',
          done: 'Your own five comes first, so there is no need to block.',
        },
      ],
    },
    threes: {
      title: 'Open threes',
      steps: [
        {
          task: 'Win with an open three',
          text: 'Your three has room at both ends. Make a four that is open at both ends, and then five.',
          done: 'White can block only one end of an open four.',
        },
        {
          task: 'Win with a broken three',
          text: 'A three with a gap is just as strong. Make an open four of it.',
          done: 'A broken three is an open three too.',
        },
        {
          task: 'Stop the open three',
          text: 'Now White has one. If you wait for the four, it is too late.',
          done: 'Block an open three right beside it, at either end.',
        },
        {
          task: 'Stop the broken three',
          text: 'Find White’s three, and block it.',
          done: 'The gap and both ends all stop a broken three.',
        },
      ],
    },
    fourThree: {
      title: 'Four-three',
      steps: [
        {
          task: 'Two threats with one stone',
          text: 'Make a four and an open three at once. White must block the four, and then your three wins.',
          done: 'This is a four-three, the usual way to win.',
        },
        {
          task: 'Find the four-three',
          text: 'Look for a point where two of your lines cross.',
          done: 'A four with a gap forces White just as well.',
        },
      ],
    },
    fours: {
      title: 'Win by fours',
      steps: [
        {
          task: 'Make four after four',
          text: 'White has an open three, so only fours are fast enough. Use the first to prepare a four-three.',
          done: 'White never had a free move. Players call this VCF.',
        },
        {
          task: 'Plan the chain',
          text: 'Each four gives you one more stone. Which first four leads to a second?',
          done: 'Read the whole chain before you start, because a four can be used only once.',
        },
      ],
    },
    threats: {
      title: 'Win by threats',
      steps: [
        {
          task: 'Make two threes at once',
          text: 'An open three is a threat too. White cannot block two of them with one stone.',
          done: 'An open three also leaves White no time, unless White has fours.',
        },
        {
          task: 'Keep threatening',
          text: 'Start with an open three, and make a three or a four with every move.',
          done: 'A win by threes and fours is called VCT.',
        },
      ],
    },
    counterFour: {
      title: 'Defend with a four',
      steps: [
        {
          task: 'Stop two threes',
          text: 'One block is not enough. Block one three with a stone that makes a four of your own, and then the other.',
          done: 'White had to answer your four, which gave you two moves in a row.',
        },
      ],
    },
    doubleThree: {
      title: 'Double three',
      steps: [
        {
          task: 'Find the forbidden point',
          text: 'Black starts, so Renju forbids Black three things. The first is to make two open threes with one stone.',
          done: 'Two open threes at once are forbidden, for Black alone.',
        },
        {
          task: 'Only open threes count',
          text: 'A three that is blocked at one end does not count, but a broken three does. Which point is forbidden?',
          done: 'At e3 one three would be blocked, so e3 is allowed.',
        },
      ],
    },
    doubleFour: {
      title: 'Double four',
      steps: [
        {
          task: 'Find the forbidden point',
          text: 'In Renju, Black may not make two fours with one stone, even if both are blocked at one end.',
          done: 'Two fours are forbidden, but a four with a three is allowed.',
        },
        {
          task: 'Two fours on one line',
          text: 'Where would one stone leave Black two different ways to make five?',
          done: 'Either gap would then make five, so these are two fours.',
        },
      ],
    },
    overline: {
      title: 'Overline',
      steps: [
        {
          task: 'Find the forbidden point',
          text: 'In Renju, Black needs exactly five. Six or more in a row is an overline.',
          done: 'An overline is forbidden for Black, and wins for White.',
        },
      ],
    },
    trap: {
      title: 'Trap Black',
      steps: [
        {
          task: 'Make a four that cannot be blocked',
          text: 'Now you are White. Black may not play e5, so make a four whose fifth point is e5.',
          done: 'This is White’s own way to win in Renju.',
        },
        {
          task: 'Make the forbidden point',
          text: 'Black has none yet. Force a black stone to where it makes one, and then trap Black there.',
          done: 'Black’s own block made the point forbidden.',
        },
      ],
    },
    swap: {
      title: 'Why openings swap',
      steps: [
        {
          task: 'Which colour do you take?',
          text: 'In tournaments one player sets up the first stones, and the other may take either colour. White is to move.',
          done: 'Black wins by force, whatever White does. The numbers show one way.',
        },
        {
          task: 'Finish that game',
          text: 'Five moves later, win with threes and fours.',
          done: 'Starting is such an advantage that, with no rule against it, Black can force a win.',
        },
        {
          task: 'And which colour here?',
          text: 'This time your opponent has put Black’s stones in the corners. White is to move.',
          done: 'Whoever sets up an unfair opening gets its worse side. So with a swap, openings are fair.',
        },
      ],
    },
  },
  notices: { noSuchLesson: 'There is no such lesson. Here is your next one.' },
};

declare module '../texts.ts' {
  interface Texts {
    learn: typeof texts;
  }
}

export default texts;
