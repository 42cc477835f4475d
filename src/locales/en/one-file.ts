// For `pairfive.html`, the whole app in one file, and for the site's offer of it.
const texts = {
  download: 'Download Pairfive as one file',
  about: 'It opens with a double click and needs no internet. It has everything but online play.',
  noLink: 'There is no link, because Pairfive is running from a file. Send one of these.',
  needsServer: 'Needs a server',
  noServer: {
    play: 'Online play needs a Pairfive server, and this copy runs from a file. Two people can play at this device.',
    race: 'A class race needs a Pairfive server, and this copy runs from a file. Teams can play this deck at one screen.',
    homework:
      'Homework needs a Pairfive server to collect the answers, and this copy runs from a file. Under Share, you can give pupils the deck as a web page or a SCORM package.',
  },
  toWhiteboard: 'Open the whiteboard',
  toDecks: 'Back to your decks',
  keptInBrowser:
    'Your library is kept by this browser, not inside the file. To take it to another browser or computer, use Back up here and Restore there.',
  keptByPath:
    'Firefox keeps a library for each file name and folder. Back up before you move or rename this file, and Restore afterwards. Save a newer version over this one, under the same name.',
  notices: {
    emptyInBrowser:
      'What you play and make is kept by this browser, not inside the file. The library can back it up.',
    emptyByPath:
      'Firefox keeps your games and decks under this file’s name and folder. If you are missing some, put the file back where it was, with its old name. The library’s backup takes them along.',
  },
};

declare module '../texts.ts' {
  interface Texts {
    oneFile: typeof texts;
  }
}

export default texts;
