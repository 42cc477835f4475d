const photoProblems = {
  badPhoto: (file: string) =>
    `${file} is not a picture that this browser can read. Save it as JPEG or PNG.`,
  samePhoto: (file: string) => `${file} is in this deck already, and was left out.`,
};

interface LeftOutPhoto {
  readonly file: string;
  readonly why: keyof typeof photoProblems;
}

/** The words of the editor and of files, which only the web app has. */
const texts = {
  openFile: 'Open a file',
  fromPhotos: 'From photos',
  fromNothing: 'Empty deck',
  fileKinds: 'Or drop photos, or a CSV, Excel, Quizlet, Anki, H5P or .pairfive file, on this page.',
  backUp: 'Back up all decks',
  editor: 'Edit deck',
  topics: 'Starter topics',
  topicLanguage: 'Words in',
  selectionHint: 'Tick decks to use them together, or to move them to a folder.',
  selected: (decks: number) => `${decks} ticked`,
  clearSelection: 'Untick all',
  playTogether: 'Play together',
  moveToFolder: 'Move to a folder',
  knownFolders: 'Or choose one',
  noFolder: 'No folder',
  move: 'Move',
  picturesFound({ filled, total, left }: Readonly<Record<'filled' | 'total' | 'left', number>>) {
    if (total === 0) return 'No word here is without a picture.';
    if (left === total)
      return 'No picture fits these words. Check their languages under “Spoken in”.';
    return `Pictures were filled in for ${filled} of ${total} words.${left > 0 ? ` For ${left} there is no suggestion.` : ''}`;
  },
  choosePictures: 'Tap a picture that fits',
  checkPictures: 'Filled in: tap one to take it away',
  recordWords: 'Record the words',
  recording: {
    side: 'Record for',
    progress: (word: number, words: number, recorded: number) =>
      `Word ${word} of ${words} · ${recorded} recorded`,
    speak: 'Say it now',
    record: 'Record',
    again: 'Record again',
    next: 'Next word',
    finish: 'Finish',
    stop: 'Stop',
    earlier: 'Back',
    later: 'Skip',
    problems: {
      insecure: 'A browser lends the microphone only to a site on HTTPS, or on this computer.',
      refused: 'The microphone is blocked. Allow it for this site in the browser, and try again.',
      missing: 'No microphone was found, or another program is using it.',
      lost: 'The last word was not recorded. Go back to it and try again.',
    },
  },
  opens: 'Opens with',
  openings: {
    game: 'Memory',
    match: 'Practice: match',
    listen: 'Practice: listen',
    type: 'Practice: type',
  },
  pairsPerGame: 'Pairs in a game',
  keepsOptions: (game: string) =>
    `The game is ${game}. It keeps whatever you last chose under Options with this deck.`,
  embed: 'Embed code',
  copyEmbed: 'Copy the code',
  embedNote: 'A Pairfive server shows inside another site only if --allow-framing names that site.',
  voice: 'Spoken in',
  silent: 'Not spoken',
  noVoice: (language: string) => `${language} (no voice here)`,
  back: 'Colour of the backs',
  swapAll: 'Swap all',
  addPair: 'Add a pair',
  addPhotos: 'Add photos',
  side: (pair: number, side: string) => `Pair ${pair}, ${side.toLowerCase()}`,
  media: (side: string) => `Picture and sound: ${side}`,
  swap: (pair: number) => `Swap pair ${pair}`,
  removePair: (pair: number) => `Remove pair ${pair}`,
  note: (pair: number) => `Pair ${pair}, note`,
  noteHint: 'Note, shown after the game',
  same: 'The same',
  earlier: 'Earlier pairs',
  later: 'Later pairs',
  shown: (from: number, to: number, total: number) => `${from}–${to} of ${total}`,
  credits: 'Credits',
  choosePhoto: 'Choose a photo',
  chooseSound: 'Choose a sound',
  removePicture: 'Remove the picture',
  removeSound: 'Remove the sound',
  crop: 'Crop',
  cropping: { zoom: 'Zoom', x: 'Left and right', y: 'Up and down' },
  done: 'Done',
  name: 'Name, for screen readers',
  findPicture: 'Find a built-in picture',
  noPictures: 'No built-in picture has that name.',
  photo: (number: number) => `Photo ${number}`,
  adding: (done: number, total: number) => `Adding photos: ${done} of ${total}`,
  badSound: (file: string) => `${file} is not a sound. Use MP3, M4A, Ogg or WAV.`,
  noQr: 'This deck is too long for a QR code. Send the link or a file.',
  noLink: 'A link holds no photos or recordings, so send a file.',
  noSoundsInLink: 'The link leaves the recordings out. A web page and homework have them.',
  localLink: 'This address works only on this device. For others, send the web page.',
  exports: {
    html: { name: 'Web page', note: 'One file that plays anywhere, offline too' },
    pairfive: { name: 'Pairfive file', note: 'To open and edit on another device' },
    csv: { name: 'Spreadsheet', note: 'The words alone, as CSV' },
    print: { name: 'Print', note: 'Cards with cut lines' },
    scorm: { name: 'SCORM package', note: 'Reports a practice score to a school’s platform' },
  },
  badPhoto: photoProblems.badPhoto,
  notices: {
    noSuchDeck: 'That deck is not on this device.',
    deckDeleted: 'That deck has been deleted. It can be restored from the bin in the library.',
    pairChanged: 'That pair was changed or removed meanwhile. Open it and try again.',
    tooManyPairs: (max: number) => `A deck holds at most ${max} pairs.`,
    tooBig: (file: string, megabytes: number) =>
      `${file} is too large: the limit is ${megabytes} MB.`,
    cannotRead: (file: string) =>
      `${file} could not be read. Is it a folder, or has it been moved?`,
    oneFile: (file: string) => `Only ${file} was opened. Open the other files one at a time.`,
    photosLeftOut: (photos: readonly LeftOutPhoto[]) =>
      photos.map(({ file, why }) => photoProblems[why](file)).join(' '),
    tooBigToOpen: (megabytes: number) =>
      `This file would be over ${megabytes} MB, too large to open again. Share the decks one at a time, as Pairfive files.`,
  },
};

declare module '../texts.ts' {
  interface Texts {
    deckEditor: typeof texts;
  }
}

export default texts;
