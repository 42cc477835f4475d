const texts = {
  rule: 'Rule',
  ruleSummaries: {
    freestyle: 'Five or more in a row wins',
    standard: 'Exactly five wins',
    renju: 'Black has forbidden points',
  },
  size: 'Board size',
  opponent: 'Opponent',
  opponents: { person: 'A friend here', computer: 'The computer' },
  level: 'Level',
  yourColour: 'You play',
  coach: 'Coach: mark threats, and warn me before I lose',
  moveNumbers: 'Move numbers',
  coordinates: 'Coordinates',
  opening: 'Opening rule',
  none: 'None',
  places: ['First', 'Second'],
  online: 'Play a friend',
  learn: 'Learn',
  puzzles: 'Puzzles',
  study: 'Study board',
  diagrams: {
    five: 'Black has five',
    four: 'A four',
    openThree: 'An open three',
    brokenThree: 'A broken three',
    six: 'Six does not win',
    doubleThree: 'Double three',
    doubleFour: 'Double four',
    overline: 'Overline',
  },
  help: {
    basics: {
      heading: 'Five in a row',
      text: 'Black starts, and you take turns to place a stone where two lines cross. Five in a row wins: across, up or diagonally. A full board is a draw. On a touch screen, tap once to aim and again to place.',
    },
    threats: {
      heading: 'Fours and threes',
      text: 'A four wins with one more stone, so block it at once. An open three, with or without a gap, would become a four that is open at both ends, so block that too. Learn, on the first screen, teaches this on the board.',
    },
    computer: {
      heading: 'The computer',
      text: 'Choose it under Options. Its low levels overlook things, as people do. Undo takes back your move and its reply, Stop makes it move at once, and Hint shows a good move. It keeps a score for each level, and offers the next after three wins in four games. The coach marks fours and open threes, and asks before a move that loses at once.',
    },
    study: {
      heading: 'Study and review',
      text: 'Study takes the game to the study board, where you can try other moves. The game waits for you meanwhile. After the end, Review shows where it was decided.',
    },
    freestyle: { heading: 'Freestyle', text: 'Five or more in a row wins. Nothing is forbidden.' },
    standard: {
      heading: 'Standard',
      text: 'Exactly five wins. Six or more does not count, for either player.',
    },
    renju: {
      heading: 'Renju',
      text: 'To offset the first move, Black needs exactly five, and may not make two open threes, two fours, or six in a row with one stone, unless it also makes five. Those points are marked ×: tap one to see why. White wins with five or more. After three moves you may pass, and two passes in a row are a draw.',
    },
    openings: {
      heading: 'Opening rules',
      text: 'Tournaments even out the first move with an opening rule, which you can choose under Options. One player sets up the first stones and the other may take either colour, so it pays to be fair. Under the Renju rules, Black then offers several fifth moves and White keeps one. The screen says whose turn it is and what may be done.',
    },
  },
};

declare module '../texts.ts' {
  interface Texts {
    gomokuOptions: typeof texts;
  }
}

export default texts;
