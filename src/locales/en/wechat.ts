const texts = {
  /** WeChat allows four characters on each button of a dialog. */
  ok: 'OK',
  resultButtons: { confirmText: 'New', cancelText: 'View' },
  /** Each of these is followed by WeChat's own words for the cause. */
  failures: {
    copyUndeclared:
      'The link was not copied, because this mini program’s privacy notice does not list the clipboard. Tell its publisher, and use “Send to a friend” or the room code.',
    copyRefused:
      'The link was not copied, because the privacy notice was declined. Tap again and agree, or use “Send to a friend”.',
    copy: 'WeChat could not copy the link. Use “Send to a friend” or the room code.',
    sendFile:
      'WeChat could not send the file to a chat. The results are kept here, so try again, or update WeChat.',
    openPage: 'WeChat could not load that page. Check the connection and try again.',
  },
  notices: {
    soundUnreachable: 'A card’s sound could not be fetched. Check the connection.',
    soundUnplayable:
      'WeChat cannot play this deck’s sound on this device. Open the room in a browser, or ask for MP3 sounds.',
    serverUnlisted:
      'WeChat blocks the server, because its domain is not listed for this mini program. Tell its publisher, and play in a browser meanwhile.',
  },
};

declare module '../texts.ts' {
  interface Texts {
    wechat: typeof texts;
  }
}

export default texts;
