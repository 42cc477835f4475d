const texts = {
  instructions: {
    five: 'One move wins.',
    block: 'Stop the five.',
    vcf: 'Win with fours alone.',
    vct: 'Win with fours and threes.',
    defence: 'Only one move does not lose.',
    foul: 'Where may Black not play?',
    trap: 'Make a four that Black may not block.',
    parry: 'Stop the threat that would win at once.',
    hold: 'Find a move that does not lose.',
  },
  confirmPoint: (point: string) => `Tap ${point} again to choose it.`,
  takeBack: 'Take it back',
  verdicts: {
    winning: (other: string, reply: string) => `Right. ${other} answers at ${reply}. Keep going.`,
    trapped: (point: string, foul: string) =>
      `Right. Black may not block at ${point}, which would make ${foul}. Now make five.`,
    unsure: (other: string, reply: string) =>
      `That may still win. ${other} answers at ${reply}. Keep going.`,
    gainsTime: (other: string, reply: string) =>
      `${other} had to block your four at ${reply}. Now finish the defence.`,
    found: 'Find the next one.',
    loses: (other: string) => `That move loses. The numbers show how ${other}’s attack begins.`,
    losesAtOnce: (other: string, reply: string) =>
      `That move loses: ${other} makes five at ${reply}.`,
    losesInLine: (other: string) => `That move loses. Follow the numbers to ${other}’s five.`,
    noWin: (other: string, reply: string) =>
      `${other} answers at ${reply}, and is safe for now. Look for a way to make two threats at once.`,
    noThreat: (other: string, reply: string) =>
      `That makes no four and no open three, so ${other} has time to play ${reply}.`,
    noFour: (other: string, reply: string) =>
      `That makes no four, so ${other} has time to play ${reply}.`,
    notFive: (other: string, reply: string) =>
      `You could have made five. Now ${other} blocks at ${reply}.`,
    allowed: (point: string, made: string) => `Black may play ${point}: ${made}.`,
  },
  makes: {
    five: 'it makes five, which always wins',
    fourThree: 'a four with a three is allowed',
    four: 'it makes only one four',
    three: 'it makes only one open three',
    nothing: 'it makes no double three, double four or overline',
  },
  hints: {
    five: 'Look for four of your stones on one line.',
    four: 'The move makes a four.',
    fourThree: 'The move makes a four and an open three at once.',
    three: 'The move makes an open three.',
    quiet: 'The move is a quiet one, which prepares the attack.',
    foul: (foul: string) => `Look for a point that would make ${foul}.`,
    stop: {
      four: (other: string) => `${other} has a four. Find its fifth point.`,
      three: (other: string) => `${other} has an open three. Choose the right place to block it.`,
      fours: (other: string) =>
        `${other} is about to win by fours. Find the point that this needs.`,
    },
    area: 'It is inside the box.',
  },
  help: [
    {
      heading: 'Find the forced win',
      text: 'Make a threat with every move, so that the computer can only defend. The count includes the move that makes five. Any move that still wins is accepted, even a slower one.',
    },
    {
      heading: 'Fours and threes',
      text: 'A four threatens five at once. An open three threatens a four that is open at both ends. Players call a win by fours alone VCF, and one that also needs threes VCT. The lessons teach them all.',
    },
    {
      heading: 'Your rating',
      text: 'It rises when you solve a new puzzle and falls when you miss one, and it chooses puzzles that you will solve about seven times in ten. A question mark means that it is still finding your level. It is an estimate, and is not comparable with a club’s.',
    },
    {
      heading: 'Hints and the solution',
      text: 'Hint gives the idea, then the area, then the move. Solution numbers the whole line. A puzzle is solved only without help and without a wrong move. One that you miss comes back later. Next skips a puzzle at no cost.',
    },
  ],
};

declare module '../texts.ts' {
  interface Texts {
    solving: typeof texts;
  }
}

export default texts;
