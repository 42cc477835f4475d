import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MP3, PNG, textDeck, zipOf } from '../../../../tests/support/decks.ts';
import { DECKS_BACKUP, gomokuData, openLibrary } from '../../../../tests/support/library.ts';
import { fingerprint } from '../../../core/fingerprint.ts';

const PHOTO = fingerprint(PNG);

const source = await openLibrary();
await (await source.app.collection.store()).addFile(PNG);
await source.keep(
  { id: 'deck', kind: 'deck', data: textDeck([['dog', 'Hund']]), files: [PHOTO] },
  { id: 'game', kind: 'gomoku', data: gomokuData('h8') },
);
const BACKUP = await source.backUp();
const ENTRIES = unzipSync(BACKUP);
const [MANIFEST, ITEMS] = ['backup.json', 'items/1.json'].map((path) =>
  JSON.parse(strFromU8(ENTRIES[path])),
);

const changed = (entries) => zipOf({ ...ENTRIES, ...entries });
const withItems = (...items) => changed({ 'items/1.json': items });
const without = (path) =>
  zipOf(Object.fromEntries(Object.entries(ENTRIES).filter(([each]) => each !== path)));
const nested = `[${JSON.stringify(ITEMS[0]).replace('"data":', `"data":${'['.repeat(1e5)}${']'.repeat(1e5)},"x":`)}]`;

/** A zip whose directory gives its first entry another size. */
function claiming(size) {
  const bytes = Buffer.from(BACKUP);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return new Uint8Array(bytes);
}

test('the format is the one that the manual describes', () => {
  expect(Object.keys(ENTRIES)).toEqual(['backup.json', 'items/1.json', `files/${PHOTO}`]);
  expect(MANIFEST).toEqual({
    ...{ format: 'pairfive-backup', version: 1, parts: 1, files: [PHOTO] },
    ...{ settings: null, identity: null },
  });
});

test.each([
  ['an empty file', 'it is empty', new Uint8Array()],
  ['a picture', 'not a Pairfive backup', PNG],
  ['another zip', 'not a Pairfive backup', zipOf({ 'notes.txt': 'Hello' })],
  ['another program’s backup', 'not a Pairfive backup', zipOf({ 'backup.json': { version: 9 } })],
  ['half a backup', 'cut short', BACKUP.slice(0, BACKUP.length / 2)],
  ['a newer backup', 'newer version', changed({ 'backup.json': { ...MANIFEST, version: 2 } })],
  ['a newer item', 'newer version', withItems(ITEMS[0], { ...ITEMS[1], version: 3 })],
  ['newer decks', 'newer version', zipOf({ 'pairfive.json': { version: 2 } })],
  ['a broken manifest', 'damaged at backup.json', changed({ 'backup.json': '{"form' })],
  [
    'a broken token',
    'damaged at backup.json',
    changed({ 'backup.json': { ...MANIFEST, identity: { token: 7 } } }),
  ],
  ['a missing part', 'damaged at items/1.json', without('items/1.json')],
  ['a missing photo', `damaged at files/${PHOTO}`, without(`files/${PHOTO}`)],
  ['a changed photo', `damaged at files/${PHOTO}`, changed({ [`files/${PHOTO}`]: MP3 })],
  ['a broken item', 'damaged at items', withItems(ITEMS[0], { id: 'x' })],
  ['an item twice', 'damaged at items', withItems(ITEMS[0], ITEMS[0])],
  ['endless nesting', 'damaged at items/1.json', changed({ 'items/1.json': nested })],
  ['a zip bomb', 'the limit is 150 MB', claiming(2 ** 30)],
  ['a large file', 'the limit is 150 MB', BACKUP, { size: 151 * 2 ** 20 }],
  [
    'a file that has gone',
    'could not open',
    BACKUP,
    { arrayBuffer: () => Promise.reject(new Error('Gone')) },
  ],
])('%s is refused with "%s", and changes nothing', async (_, cause, bytes, details) => {
  const user = await openLibrary();
  expect(await user.restore(bytes, details)).toEqual([expect.stringContaining(cause)]);
  const { records, files } = user.storage.disk;
  expect([user.app.collection.all(), records.size, files.size]).toEqual([[], 0, 0]);
});

test('a backup that was unzipped and zipped again in its folder is restored', async () => {
  const inFolder = Object.entries(ENTRIES).map(([path, bytes]) => [`My backup/${path}`, bytes]);
  const file = zipOf({ ...Object.fromEntries(inFolder), '__MACOSX/._backup.json': strToU8('x') });
  expect((await (await openLibrary()).restore(file))[0]).toContain('2 added');
});

test('a file with changed bytes is restored whole or not at all', async () => {
  const anyChanges = fc.array(fc.tuple(fc.nat(2000), fc.nat(255)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(BACKUP, DECKS_BACKUP), anyChanges, async (file, changes) => {
      const bytes = file.slice();
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const user = await openLibrary();
      const [first] = await user.restore(bytes);
      const expected = user.rows().length === 0 ? /Nothing has changed/ : /^2 added/;
      expect(first).toMatch(expected);
      expect(user.rows().filter(({ open }) => !open)).toEqual([]);
    }),
    { numRuns: 100 },
  );
});

test('whatever an item holds, the library is drawn and a second restore changes nothing', async () => {
  const key = fc.constantFrom('id', 'title', 'pairs', 'options', 'log', 'sgf', '__proto__');
  const anyFields = fc.record(
    {
      id: fc.constantFrom('a', '', '__proto__', 'room:a'),
      kind: fc.constantFrom(
        'memory',
        'gomoku',
        'study',
        'puzzles',
        'deck',
        'room',
        'race',
        'best',
        'toString',
      ),
      data: fc.anything({ key, maxDepth: 3 }),
      changedAt: fc.constantFrom(-1, 1e300),
      deletedAt: fc.constantFrom(null, -1e300, 1e300),
      edits: fc.dictionary(key, fc.integer({ min: -1, max: 2 })),
      files: fc.array(fc.constantFrom(PHOTO, '../gone')),
    },
    { requiredKeys: ['kind', 'data'] },
  );
  await fc.assert(
    fc.asyncProperty(anyFields, async (fields) => {
      const user = await openLibrary();
      const file = withItems({ ...ITEMS[0], ...fields });
      await user.restore(file);
      const records = structuredClone(user.storage.disk.records);
      await user.restore(file);
      expect(user.storage.disk.records).toEqual(records);
      expect(JSON.stringify(user.rows().map(({ date }) => date))).not.toMatch(/NaN|undefined/);
      expect(user.notices()).toEqual([]);
    }),
    { numRuns: 100 },
  );
});
