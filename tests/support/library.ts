import { vi } from 'vitest';
import { loadBackups } from '../../src/client/library/backup/index.ts';
import { createLibraryPage } from '../../src/client/library/index.ts';
import { unzip } from '../../src/formats/decks/unzip.ts';
import { zip } from '../../src/formats/decks/zip.ts';
import { testApp } from './host.ts';
import { userOf } from './user.ts';

/** What "Back up all decks" wrote in version 0.1.0: "Family", with one photo, and "Words". */
export const DECKS_BACKUP = new Uint8Array(
  Buffer.from(
    'UEsDBBQAAAAIAAAAISiM0ycdGQAAABcAAAANAAAAcGFpcmZpdmUuanNvbqtWKkstKs7Mz1OyMtRRSklNzi5WsjKqBQBQSwMEFAAAAAgAAAAhKHCupO1nAAAAewAAABEAAABkZWNrcy8xL2RlY2suanNvbj3MQQrDIBBG4bv8azelgtUDdNsDlCymdgIDGoKZLIJ49yiBrN/jq1DRxAh4U5Z0wGAlKRvCt4IQKlaJupdxeGed5egez9nyy/v+LpRH+WRCM/j1v7XJYNMjcTcu4i4GsfBfdOhTOwFQSwMEFAAAAAAAAAAhKKQJB3oIAAAACAAAAB4AAABkZWNrcy8xL2ZpbGVzLzk3NDc0ZWM3MTNmNGU4OTmJUE5HDQoaClBLAwQUAAAACAAAACEodKofW2IAAACUAAAAEQAAAGRlY2tzLzIvZGVjay5qc29uXY1BCoAgFETvMmtP4AmCDtAiWph+QpAM/UEl3r0ftai2M2/eFLDnQNDoYnIZCovxKUP3BQZaatpYWhcnVIXxFTXr7FCr+oLW8B9sDR8k5KCQeQ8k9nvzcOKATeQ8X79DPQFQSwECFAAUAAAACAAAACEojNMnHRkAAAAXAAAADQAAAAAAAAAAAAAAAAAAAAAAcGFpcmZpdmUuanNvblBLAQIUABQAAAAIAAAAIShwrqTtZwAAAHsAAAARAAAAAAAAAAAAAAAAAEQAAABkZWNrcy8xL2RlY2suanNvblBLAQIUABQAAAAAAAAAISikCQd6CAAAAAgAAAAeAAAAAAAAAAAAAAAAANoAAABkZWNrcy8xL2ZpbGVzLzk3NDc0ZWM3MTNmNGU4OTlQSwECFAAUAAAACAAAACEodKofW2IAAACUAAAAEQAAAAAAAAAAAAAAAAAeAQAAZGVja3MvMi9kZWNrLmpzb25QSwUGAAAAAAQABAAFAQAArwEAAAAA',
    'base64',
  ),
);

/** The data of an unfinished game of Gomoku. */
export function gomokuData(...log) {
  return { setup: { rule: 'freestyle', size: 15 }, log, played: log.length };
}

/** Someone who opens the library. `options` are those of `testApp`. */
export async function openLibrary(options = {}) {
  const world = testApp(options);
  const { app } = world;
  const downloads = [];
  const device = {
    zip: async (entries) => zip(entries),
    unzip,
    download: (name, bytes) => downloads.push({ name, bytes }),
  };
  const page = await createLibraryPage(app, await loadBackups(app, device));
  const user = userOf(page, { page: 'library' });
  const rows = () => user.screen().rows;
  const row = (title) => rows().find((each) => each.title === title);
  const finished = async () => {
    await vi.waitUntil(() => !user.screen().backup.progress, { timeout: 20_000, interval: 1 });
    return user.screen().backup.report;
  };
  return {
    ...{ ...world, ...user, downloads, rows, row, finished },
    /** Of the rows that are in this list, and have not just left it. */
    titles: () => rows().flatMap(({ title, undo }) => (undo ? [] : title)),
    pressOn: (title, label) =>
      user.send(
        [...row(title).buttons, row(title).undo].find((each) => each?.label === label).intent,
      ),
    openBin() {
      page.enter({ page: 'library', query: { bin: '1' } });
      page.setVisible(true);
    },
    async keep(...changes) {
      for (const change of changes) app.collection.save(change);
      await world.stored();
    },
    async backUp() {
      user.send({ type: 'backUp' });
      await finished();
      return downloads.at(-1).bytes;
    },
    /** Gives the lines of the report. */
    async restore(bytes, details = {}) {
      const file = {
        name: 'mine.pairfive',
        size: bytes.length,
        arrayBuffer: async () => bytes.slice().buffer,
      };
      page.send({ type: 'restore', file: { ...file, ...details } });
      return (await finished()).lines;
    },
  };
}
