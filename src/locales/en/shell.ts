const texts = {
  home: 'Home',
  newGame: 'New game',
  start: 'New game',
  options: 'Options',
  howToPlay: 'How to play',
  close: 'Close',
  dismiss: 'Dismiss',
  previousGame: 'Back to the previous game',
  sound: 'Sound',
  retry: 'Try again',
  vibration: 'Vibration',
  you: 'You',
  player: (number: number) => `Player ${number}`,
  share: 'Share',
  link: 'Link',
  copy: 'Copy the link',
  copied: 'Copied',
  qr: 'QR code of the link',
  carryOn: (game: string) => `${game}: carry on from here`,
  notices: {
    loadFailed: 'This part could not be loaded. Check the connection and try again.',
    badConfig: (cause: string) => `config.json is being ignored: ${cause}.`,
    lateConfig: 'This site’s settings have just arrived. They apply from the next new game.',
    unknownPage: 'That link leads nowhere in Pairfive. Pick a game below.',
    storageBlocked: 'Storage is blocked on this device. You can play, but nothing will be saved.',
    storageFull:
      'Storage is full or blocked, so changes are not being saved. You can keep playing.',
    storageCleared: 'Storage was cleared. What is on screen has been saved again.',
    saveDamaged:
      'Some saved data is damaged and could not be read. It has been set aside, not deleted.',
    saveNewer:
      'Your saved data is from a newer version of Pairfive and is left untouched. You can play, but update to save again.',
    itemsUnreadable:
      'Some of your library is damaged, or from a newer version of Pairfive. It is left untouched.',
    noSuchItem: 'That is not in the library on this device. It may be in the bin.',
    otherTab: 'This game is also open in another tab. Both show the latest move.',
    changedTwice: 'This was also changed in another tab. Both versions are in the library.',
  },
};

export default texts;
