const texts = {
  backUp: 'Back up',
  restore: 'Restore',
  tasks: { saving: 'Backing up…', checking: 'Checking the file…', restoring: 'Restoring…' },
  saved: (file: string, items: number) =>
    `Backed up ${items} ${items === 1 ? 'item' : 'items'} to ${file}.`,
  keepPrivate: 'Keep the file to yourself: it also holds your seats in rooms.',
  tooBigToSave: (maxMb: number) =>
    `Nothing was backed up: the library is larger than the ${maxMb} MB that a backup holds. Save the decks with the most photos as files of their own, then delete them for good.`,
  missingFiles: (files: number) => `Pictures, sounds or other files that are missing: ${files}.`,
  refused: (file: string, cause: string) =>
    `${file} was not restored: ${cause}. Nothing has changed.`,
  causes: {
    unopened: () => 'the browser could not open it',
    empty: () => 'it is empty',
    foreign: () => 'it is not a Pairfive backup',
    newer: () => 'it is from a newer version of Pairfive, so update first',
    tooBig: (maxMb: number) => `it is too large, and the limit is ${maxMb} MB`,
    locked: () => 'it is locked with a password',
    damaged: (part?: string) => (part ? `it is damaged at ${part}` : 'it is damaged or cut short'),
  },
  full: 'Storage is full or blocked, so the restore stopped early. Make room and restore the file again.',
  restored: (added: number, changed: number, same: number) =>
    `${added} added, ${changed} changed, ${same} the same.`,
  added: (counts: string) => `Added: ${counts}`,
  changed: (counts: string) => `Changed: ${counts}`,
  newerHere: (counts: string) =>
    `Newer here, and left as they are: ${counts}. To get the backup’s version of one, delete it for good in the bin, and restore again.`,
  rivals: (items: number) =>
    `Changed both here and in the backup, and now kept in both versions: ${items}.`,
  progress: 'Best results and other progress were brought up to date.',
  settings: 'Your settings were restored.',
  seatsTaken: 'Your seats in rooms were restored.',
  seatsKept: 'This device keeps its own seats in rooms, and does not take those of the backup.',
};

declare module '../texts.ts' {
  interface Texts {
    backup: typeof texts;
  }
}

export default texts;
