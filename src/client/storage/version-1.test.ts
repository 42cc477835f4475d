import { expect, test } from 'vitest';
import { openGomoku, openMemory } from '../../../tests/support/games.ts';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { DECK, STORAGE } from '../../../tests/support/version-1.ts';

const TODAY = 1_800_000_000_000;
const PICTURE = DECK.deck.pairs[2].a.picture;

function releaseStorage() {
  const storage = mapStorage(STORAGE, { [DECK.id]: DECK });
  storage.disk.files.set(PICTURE, { bytes: Uint8Array.of(1), addedAt: 0 });
  return storage;
}

async function visit(storage) {
  const world = testApp({ storage, startAt: TODAY });
  await world.stored();
  return { ...world, list: (kind) => world.app.collection.list(kind) };
}

const stored = (key) => JSON.parse(STORAGE[key]).data;
const dataOf = (items) => items.map(({ data }) => data);

test('all that the release kept is in the collection once, and its keys are freed', async () => {
  const { storage } = await visit(releaseStorage());
  const { list, notices } = await visit(storage);
  const finished = stored('pairfive.gomoku.finished');
  expect(list('gomoku')).toMatchObject([
    { data: stored('pairfive.gomoku').previous, isOver: false },
    ...finished.map(({ at, game }) => ({ data: game, isOver: true, changedAt: at })),
  ]);
  const { current, previous } = stored('pairfive.study');
  expect(dataOf(list('study'))).toEqual([current, previous]);
  expect(dataOf(list('memory'))).toEqual([stored('pairfive.memory').previous]);
  expect(list('best')).toMatchObject([{ id: 'best:fruit/2/2', data: { attempts: 2 } }]);
  expect(list('deck')).toMatchObject([{ id: DECK.id, data: DECK.deck, files: [PICTURE] }]);
  expect([storage.disk.files.has(PICTURE), notices()]).toEqual([true, []]);
  expect(Object.keys(STORAGE).filter((key) => storage.map.has(key))).toEqual([]);
});

test('an untouched board stays open, and the game before it is one tap away', async () => {
  const user = await openMemory('gentle=3&resume=1', { storage: releaseStorage() });
  const { current, previous } = stored('pairfive.memory');
  expect(user.saved()).toMatchObject(current);
  await user.openSheet('Options');
  user.press('Back to the previous game');
  expect(user.saved()).toMatchObject(previous);
});

test.each([
  ['gomoku', openGomoku],
  ['memory', openMemory],
])('a look at an old game of %s changes neither its date nor its place', async (kind, open) => {
  const { storage, list } = await visit(releaseStorage());
  const before = list(kind);
  for (const { id } of before) {
    const user = await open(`item=${id}`, { storage, startAt: TODAY + 1000 });
    await user.stored();
  }
  expect((await visit(storage)).list(kind)).toEqual(before);
});

test('two tabs that migrate at once make one of each', async () => {
  const storage = releaseStorage();
  await Promise.all([visit(storage), visit(storage)]);
  expect(storage.disk.records.size).toBe((await visit(releaseStorage())).storage.disk.records.size);
});

test('with no room in the database nothing is removed, and a later visit finishes', async () => {
  const storage = releaseStorage();
  storage.disk.isFull = true;
  const first = await visit(storage);
  expect([first.list('gomoku').length, first.notices()]).toEqual([3, ['storageFull']]);
  expect(Object.fromEntries(storage.map)).toMatchObject(STORAGE);
  storage.disk.isFull = false;
  expect((await visit(storage)).list('gomoku')).toHaveLength(3);
  expect(storage.read('pairfive.gomoku')).toBeNull();
});

test('a game that a tab of the release saves afterwards is taken in too', async () => {
  const { storage } = await visit(releaseStorage());
  const { previous } = stored('pairfive.gomoku');
  const current = { ...previous, log: ['a1'], played: 1 };
  storage.write('pairfive.gomoku', JSON.stringify({ version: 1, data: { current, previous } }));
  const { list } = await visit(storage);
  expect([list('gomoku').length, list('gomoku')[0].data]).toEqual([4, current]);
});
