import type { ROOM_BYTES } from '../../rooms/create-request.ts';

const texts = {
  title: 'Play a friend',
  haveCode: 'Have a code?',
  code: 'Room code',
  join: 'Join',
  watch: 'Only watch',
  makerWatches: 'Only watch, and leave every seat to others',
  newRoom: 'New room',
  game: 'Game',
  clock: 'Clock',
  noClock: 'None',
  clockChoice: (minutes: number, seconds: number) =>
    `${minutes} min${seconds ? ` + ${seconds} s` : ''}`,
  uploaded:
    'The pairs for this game and the next ones go to the server, and are deleted with the room.',
  create: 'Get a link',
  creating: 'Making the room…',
  recent: 'Your rooms',
  roomTitles: {
    gomoku: 'Gomoku room',
    memory: 'Memory room',
    race: 'Class race room',
    homework: 'Homework',
  },
  raceTitle: (round: number) => `Results of class race ${round}`,
  cameFirst: (name: string, racers: number) => `${name} came first of ${racers}`,
  expired: 'Expired',
  resultKept: 'This room has expired. Its results are kept on this device.',
  seeResult: 'See the results',
  connecting: 'Connecting…',
  tryAnother: 'Type a code, or make a room',
  playHere: 'Play on this device',
  notices: {
    noServer:
      'Online play needs a Pairfive server (“pairfive serve”), and this site has none. Games on one device work as ever.',
    noToken:
      'This device could not make the random key that holds your seat. Try again, or update WeChat or the browser.',
    unreachable: 'The server cannot be reached. Online play needs a connection.',
    reconnecting: 'No connection. Trying again; your moves are kept.',
    unavailable: 'The server cannot save anything just now. Try again in a moment.',
    putOff: 'The server cannot save your move yet. Trying again.',
    noSuchRoom:
      'There is no such room. It has expired or been deleted, or the link or code is wrong.',
    noResults: 'These results are not on this device, or they are in the library’s bin.',
    badCode: (length: number) =>
      `A room code has ${length} letters and digits, with no vowels, L, 0 or 1.`,
    tooManyGuesses:
      'Too many wrong codes have come from this network. Wait a minute, or use the link.',
    crowded: 'This room has too many spectators, or you have it open in too many tabs.',
    otherVersion:
      'The server has another version of Pairfive. Close this and open it again to update.',
    damaged: 'The server cannot read this room. It is damaged, or from a newer version.',
    tooLarge: ({ file, allFiles, setup }: typeof ROOM_BYTES) =>
      `This deck is too large for a room. The limits are ${file / 1e6} MB a file, ${allFiles / 1e6} MB in all and ${setup / 1000} kB of text, unless a proxy sets less. Try fewer pairs.`,
    badFile: 'One of this deck’s pictures or sounds is missing or cannot be read.',
    tooManyRooms: 'Too many rooms have been made from this network. Wait a minute.',
    serverFull: 'The server has no space for a new game. Games in progress go on.',
    roomWornOut:
      'This room is full, so make a new one to play on. A game in progress can still be ended, and its result stays.',
    outOfSpace:
      'The server has no space for more moves. Try again later, or end the game: its result is kept.',
    notGone: 'That player has just come back.',
    badKey:
      'This is not the whole private link, or not the device that keeps it, so you see the pupils’ page.',
    badDeadline: 'That deadline has passed, or is too far off. Check this device’s date.',
    pastDeadline: 'The deadline has passed, so that did not count. Your teacher can move it.',
    noName: 'Type your name first.',
    classFull: 'This homework has as many pupils as it can take. Tell your teacher.',
    noMoreTries: 'You have used all your tries.',
    nameTaken: 'Someone here has that name. Add a letter to yours.',
    nameInResults: 'Your name can be changed again once the next race starts.',
    stale: 'The game had moved on before that arrived, so it did not count.',
    noOffer: 'That offer no longer stands.',
    full: 'Every seat is taken, so you are watching.',
    waiting: 'The game starts once everyone is here.',
    longName: (length: number) => `A nickname has at most ${length} characters.`,
    refused: (code: string) => `The server refused that (${code}).`,
  },
};

declare module '../texts.ts' {
  interface Texts {
    online: typeof texts;
  }
}

export default texts;
