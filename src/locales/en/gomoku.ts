import type { NamedOpening } from '../../games/gomoku/named-openings.ts';
import type { OpeningTask } from '../../games/gomoku/opening.ts';
import type { Area } from '../../games/gomoku/opening-rules.ts';

const square = ({ radius }: Area): string => `${2 * radius + 1}×${2 * radius + 1}`;

const texts = {
  title: 'Gomoku',
  board: 'Board',
  rules: { freestyle: 'Freestyle', standard: 'Standard', renju: 'Renju' },
  levels: ['Beginner', 'Casual', 'Keen', 'Club', 'Expert', 'Master'],
  computer: 'The computer',
  computerAt: (level: string) => `Computer (${level})`,
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  pass: 'Pass',
  resign: 'Resign',
  offerDraw: 'Offer draw',
  sending: 'Sending…',
  anotherRound: 'Another round',
  link: 'Link to this position',
  copyThisLink: 'Copy this link. It opens this position.',
  linkCopied: 'The link is copied. It opens this position.',
  colours: { black: 'Black', white: 'White' },
  toMove: (colour: string) => `${colour} to move`,
  decides: 'opening move',
  review: 'Review',
  study: 'Study',
  yourMove: 'Your move',
  computersMove: 'The computer’s move',
  thinking: 'Thinking…',
  stop: 'Stop',
  suggestion: (point: string) => `Try ${point}.`,
  played: (colour: string, point: string) => `${colour} played ${point}.`,
  passed: (colour: string) => `${colour} passed.`,
  confirm: (point: string) => `Tap ${point} again to place the stone.`,
  fouls: {
    'double-three': 'a double three',
    'double-four': 'a double four',
    overline: 'an overline (six or more)',
  },
  forbidden: (point: string, foul: string) => `${point} is forbidden for Black: it makes ${foul}.`,
  overline: 'Six or more in a row does not win. The Standard rule needs exactly five.',
  wins: (colour: string) => `${colour} wins`,
  youWin: 'You win',
  youLose: 'You lose',
  draw: 'Draw',
  byFive: (moves: number) => `Five in a row, on move\u00a0${moves}.`,
  terminations: {
    resign: (colour: string) => `${colour} resigned.`,
    timeout: (colour: string) => `${colour} ran out of time.`,
    draw: (_colour: string) => 'By agreement.',
    claim: (colour: string) => `${colour} left the game.`,
  },
  calledOff: { title: 'Called off', detail: 'A player left.' },
  byFullBoard: 'The board is full.',
  byPasses: 'Both players passed.',
  point: {
    empty: 'empty',
    forbidden: 'forbidden',
    offered: 'offered',
    last: 'last move',
    winning: 'winning line',
    move: (number: number) => `move ${number}`,
  },
  badMove: (number: number, move: string, cause: string) => `move ${number}, "${move}", ${cause}`,
  refusals: {
    unknownRule: 'the rule must be freestyle, standard or renju',
    gameOver: 'comes after the end of the game',
    unreadable: 'is not a point such as h8',
    offBoard: 'is off the board',
    occupied: 'is on a point that is already taken',
    noPassing: 'is a pass, which only Renju allows, after three moves',
  },
  badSize: (min: number, max: number) => `the size must be a whole number from ${min} to ${max}`,
  tooLong: (max: number) => `the moves are longer than ${max} characters`,
  badComputer: (levels: number) =>
    `computer must be black or white, level from 1 to ${levels}, and seed a whole number`,
  badOpening: 'its opening rule is unknown, does not suit the rule or the board, or is broken',
  opening: {
    names: {
      pro: 'Pro',
      swap: 'Swap',
      swap2: 'Swap2',
      rif: 'RIF',
      yamaguchi: 'Yamaguchi',
      soosorv8: 'Soosõrv-8',
      taraguchi10: 'Taraguchi-10',
    },
    holding: (player: string, colour: string) => `${player}: ${colour}`,
    stone: (colour: string, area: Area | null) => {
      if (!area) return `Place ${colour}’s stone anywhere.`;
      if (area.radius === 0) return 'Start on the centre.';
      return `Place ${colour}’s stone ${area.side} the central ${square(area)}.`;
    },
    colour: 'pick a colour',
    count: 'how many fifth moves?',
    offer: ({ offers, count }: OpeningTask) => `Offer fifth move ${offers.length + 1} of ${count}.`,
    pick: 'Keep one of the offered fifth moves.',
    symmetric: (point: string) => `${point} mirrors an earlier offer. Offer a different move.`,
    fifthMoves: (count: number) => `${count} fifth move${count === 1 ? '' : 's'}`,
    twoMore: 'Add two',
    tenOffers: 'Offer ten',
    took: (player: string, choice: string) => `${player} chose: ${choice}.`,
    swapped: (player: string, colour: string) => `${player} swapped to ${colour}.`,
    kept: (player: string, choice: string) => `${player} kept ${choice}.`,
    declared: (moves: string) => `Declared: ${moves}.`,
    stakes: (held: string, next: string) => `You have ${held} now. ${next} moves next.`,
    offered: (player: string, points: readonly string[]) =>
      `${player} offered ${points.join(', ')}.`,
    named: ({ code, chinese, japanese }: NamedOpening) =>
      `Opening ${code}: ${japanese} (${chinese})`,
  },
  notices: {
    badLink: (cause: string) => `This link could not be opened: ${cause}.`,
    noEngine: 'The computer could not be started. Check the connection, and tap again.',
  },
};

declare module '../texts.ts' {
  interface Texts {
    gomoku: typeof texts;
  }
}

export default texts;
