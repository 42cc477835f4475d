import { describe, expect, test } from 'vitest';
import { MP3, PNG, textDeck } from '../../../../tests/support/decks.ts';
import { mapStorage } from '../../../../tests/support/host.ts';
import { DECKS_BACKUP, gomokuData, openLibrary } from '../../../../tests/support/library.ts';
import { fingerprint } from '../../../core/fingerprint.ts';
import { range } from '../../../core/list.ts';
import { DAY_MS } from '../../shell/item.ts';

const TOKEN = 'a'.repeat(32);
const PHOTO = fingerprint(PNG);
const WORDS = textDeck([
  ['dog', 'Hund'],
  ['cat', 'Katze'],
]);
const FAMILY = {
  ...textDeck([], 'Family'),
  pairs: [{ a: { picture: PHOTO, name: 'Oma' }, b: {} }],
};

const game = (id, ...log) => ({ id, kind: 'gomoku', data: gomokuData(...log) });
const binned = ({ id, kind }) => ({ id, kind, deletedAt: 0 });
const identity = (token, name) => ({
  'pairfive.online': JSON.stringify({ version: 1, data: { token, name, rooms: [] } }),
});
const recordsOf = ({ storage }) => structuredClone(storage.disk.records);
const logsOf = ({ app }) => app.collection.list('gomoku').map(({ data }) => data.log.join(''));

async function deviceWith(...changes) {
  const user = await openLibrary();
  await user.keep(...changes);
  return user;
}

/** Restores a file, and checks that doing so again at the next visit changes nothing. */
async function restoreTwice(user, file, ...remarks) {
  const lines = await user.restore(file);
  const records = recordsOf(user);
  const later = await openLibrary({ storage: user.storage, startAt: user.host.date() });
  expect(await later.restore(file)).toEqual([
    expect.stringMatching(/^0 added, 0 changed/),
    ...remarks,
  ]);
  expect(recordsOf(later)).toEqual(records);
  return lines;
}

test('a new device gets everything, also what another tab saved and what cannot be read', async () => {
  const old = await openLibrary({ storage: mapStorage(identity(TOKEN, 'Mei')) });
  const tab = await openLibrary({ storage: old.storage });
  await (await tab.app.collection.store()).addFile(PNG);
  await tab.keep(
    { id: 'family', kind: 'deck', data: FAMILY, files: [PHOTO] },
    ...[game('a', 'h8'), game('b', 'h8'), binned(game('b'))],
    { id: 'bad', kind: 'study', data: 'noise' },
    { id: 'best:fruit/2/2', kind: 'best', data: { attempts: 2, ms: null } },
  );
  tab.app.change({ theme: 'dark' });
  const file = await old.backUp();
  expect(old.screen().backup.report.lines[0]).toMatch(/^Backed up 4 items to pairfive-backup-/);

  const fresh = await openLibrary();
  expect(await restoreTwice(fresh, file)).toEqual([
    '4 added, 0 changed, 0 the same.',
    'Added: Gomoku × 2 · Study × 1 · Deck × 1',
    'Best results and other progress were brought up to date.',
    'Your settings were restored.',
    'Your seats in rooms were restored.',
  ]);
  expect(recordsOf(fresh)).toEqual(recordsOf(old));
  expect(fresh.storage.disk.files.get(PHOTO).bytes).toEqual(PNG);
  expect(fresh.app.settings.theme).toBe('dark');
  expect(fresh.storage.read('pairfive.online')).toContain(TOKEN);
});

test('a device keeps its own settings and token, and one without takes the language', async () => {
  const old = await openLibrary({ storage: mapStorage(identity(TOKEN, 'Mei')) });
  await old.keep({ id: 'room:r', kind: 'room', data: { id: 'r', code: 'ABCDEF', game: 'gomoku' } });
  await old.app.setLanguage('zh');
  const file = await old.backUp();
  const own = await openLibrary({ storage: mapStorage(identity('b'.repeat(32), 'Ben')) });
  own.app.change({ cues: false });
  const before = new Map(own.storage.map);
  expect((await own.restore(file)).at(-1)).toContain('keeps its own seats');
  for (const key of ['pairfive.online', 'pairfive.settings'])
    expect(own.storage.read(key)).toBe(before.get(key));
  expect((await (await openLibrary()).restore(file))[0]).toContain('新增 1 项');
});

describe('a game that both sides have', () => {
  const NEWER_HERE = expect.stringMatching(/^Newer here.*Gomoku × 1/);

  async function twoDevices() {
    const one = await deviceWith(game('a', 'h8'));
    const first = await one.backUp();
    const other = await openLibrary({ startAt: 1000 });
    await other.restore(first);
    return { one, other, first };
  }

  test('is not set back by an older backup, and is brought forward by a newer one', async () => {
    const { one, other, first } = await twoDevices();
    await other.keep(game('a', 'h8', 'i9'));
    expect(await restoreTwice(other, first, NEWER_HERE)).toEqual([
      '0 added, 0 changed, 0 the same.',
      NEWER_HERE,
    ]);
    expect((await restoreTwice(one, await other.backUp()))[0]).toContain('1 changed');
    expect([logsOf(one), logsOf(other)]).toEqual([['h8i9'], ['h8i9']]);
  });

  test('is kept twice if both have played on, and only twice after restoring both ways', async () => {
    const { one, other } = await twoDevices();
    await one.keep(game('a', 'h8', 'a1'));
    await other.keep(game('a', 'h8', 'i9'));
    expect(await restoreTwice(one, await other.backUp())).toContainEqual(
      expect.stringContaining('both versions: 1'),
    );
    await restoreTwice(other, await one.backUp());
    expect([logsOf(one), logsOf(other)]).toEqual([
      ['h8i9', 'h8a1'],
      ['h8i9', 'h8a1'],
    ]);
  });

  test('comes back from the bin with its later moves', async () => {
    const { other, first } = await twoDevices();
    await other.keep(game('a', 'h8', 'i9'), binned(game('a')));
    expect((await restoreTwice(other, first, NEWER_HERE))[0]).toContain('1 changed');
    expect(logsOf(other)).toEqual(['h8i9']);
  });

  test('comes back after being deleted for good', async () => {
    const { other, first } = await twoDevices();
    await (await other.app.collection.store()).erase(['a']);
    expect((await restoreTwice(other, first))[0]).toContain('1 added');
  });

  test('is not deleted by a backup that has it in the bin', async () => {
    const { one, other } = await twoDevices();
    await other.keep(binned(game('a')));
    expect(await restoreTwice(one, await other.backUp())).toEqual([
      '0 added, 0 changed, 1 the same.',
    ]);
    expect(logsOf(one)).toEqual(['h8']);
  });
});

test('the bin of an old backup gets its 30 days again', async () => {
  const file = await (await deviceWith(game('a', 'h8'), binned(game('a')))).backUp();
  const user = await openLibrary({ startAt: 90 * DAY_MS });
  await restoreTwice(user, file);
  user.openBin();
  expect(user.rows()).toMatchObject([{ status: '30 days left' }]);
});

describe('the same thing under another id', () => {
  test('counts as the same, and its games and progress follow the deck that is here', async () => {
    const { title, ...rest } = WORDS;
    const file = await (
      await deviceWith(
        { id: 'there', kind: 'deck', data: { ...rest, title } },
        { id: 'best:own:there/2/2', kind: 'best', data: { attempts: 2, ms: null } },
        { id: 'm', kind: 'memory', data: { options: { deck: { id: 'there' } } } },
        game('x', 'h8'),
      )
    ).backUp();
    const user = await deviceWith({ id: 'here', kind: 'deck', data: WORDS }, game('y', 'h8'));
    expect((await restoreTwice(user, file))[0]).toBe('1 added, 0 changed, 2 the same.');
    expect([...recordsOf(user).keys()].sort()).toEqual(['best:own:here/2/2', 'here', 'm', 'y']);
    expect(user.app.collection.get('m').data.options.deck.id).toBe('here');
  });

  test('comes out of the bin and takes the name, but under two names is kept twice', async () => {
    const named = (name, change) => ({ ...change, name });
    const old = await deviceWith(named('Final', game('x', 'h8')), named('Mine', game('z', 'a1')));
    const user = await deviceWith(
      game('y', 'h8'),
      binned(game('y')),
      named('Yours', game('w', 'a1')),
    );
    await restoreTwice(user, await old.backUp());
    expect(user.titles().sort()).toEqual(['Final', 'Mine', 'Yours']);
  });
});

describe('a backup of decks from version 0.1.0', () => {
  test('adds the decks that are not here, with their photos', async () => {
    const user = await deviceWith({ id: 'here', kind: 'deck', data: WORDS });
    expect((await restoreTwice(user, DECKS_BACKUP))[0]).toBe('1 added, 0 changed, 1 the same.');
    expect(user.app.collection.get(user.row('Family').id)).toMatchObject({
      data: FAMILY,
      files: [PHOTO],
    });
    expect(user.storage.disk.files.get(PHOTO).bytes).toEqual(PNG);
  });

  test('does not add again a deck that has been edited since', async () => {
    const user = await openLibrary();
    await user.restore(DECKS_BACKUP);
    await user.keep({ id: user.row('Words').id, kind: 'deck', data: { ...WORDS, title: 'Tiere' } });
    await user.restore(DECKS_BACKUP);
    expect(user.titles().sort()).toEqual(['Family', 'Tiere']);
  });
});

describe('a full disk', () => {
  test('is said, only what was stored is counted, and a second try brings the rest', async () => {
    const file = await (await deviceWith(...range(60).map((n) => game(`${n}`, 'h8')))).backUp();
    const user = await openLibrary();
    const { disk } = user.storage;
    let room = 50;
    Object.defineProperty(disk, 'isFull', { get: () => disk.records.size >= room });
    const [cause, counts] = await user.restore(file);
    expect([cause, counts]).toEqual([
      expect.stringContaining('full'),
      '50 added, 0 changed, 0 the same.',
    ]);
    expect(user.screen()).toMatchObject({
      subtitle: '50 items',
      backup: { report: { isFailure: true } },
    });
    room = 100;
    expect((await user.restore(file))[0]).toBe('10 added, 0 changed, 50 the same.');
  });

  test('that takes a deck but not its photo does not count the deck', async () => {
    const user = await openLibrary();
    user.storage.disk.files.set = () => {
      throw new Error('No room');
    };
    expect((await user.restore(DECKS_BACKUP))[1]).toBe('0 added, 0 changed, 0 the same.');
    expect(user.titles()).toEqual([]);
    user.storage.disk.files.set = Map.prototype.set;
    await user.restore(DECKS_BACKUP);
    expect(user.storage.disk.files.has(PHOTO)).toBe(true);
  });
});

test('a file that the device has lost is reported, and a backup that has it brings it back', async () => {
  const user = await openLibrary();
  await user.restore(DECKS_BACKUP);
  user.storage.disk.files.clear();
  await user.backUp();
  expect(user.screen().backup.report.lines.at(-1)).toContain('missing: 1');
  await user.restore(DECKS_BACKUP);
  expect(user.storage.disk.files.has(PHOTO)).toBe(true);
});

test('a library that is too large to restore is not backed up', async () => {
  const user = await deviceWith({ id: 'd', kind: 'deck', data: WORDS, files: ['one', 'two'] });
  user.storage.disk.files
    .set('one', { bytes: new Uint8Array(151 * 2 ** 20) })
    .set('two', { bytes: MP3 });
  user.press('Back up');
  expect(await user.finished()).toMatchObject({
    isFailure: true,
    lines: [expect.stringContaining('150 MB')],
  });
  expect(user.downloads).toEqual([]);
});

test('slow work shows its progress and lets the page run, and a double tap makes one file', async () => {
  const user = await deviceWith(...range(200).map((n) => game(`${n}`, 'h8')));
  let now = 0;
  user.host.clock.now = () => (now += 30);
  const shares = new Set();
  user.page.subscribe(() => shares.add(user.page.screen().backup.progress?.share));
  user.send({ type: 'backUp' });
  user.send({ type: 'backUp' });
  await user.settle(() => user.screen().backup.report);
  expect([...shares]).toEqual([null, 0.25, 0.5, 0.75, 1, undefined]);
  expect(user.downloads).toHaveLength(1);
});
