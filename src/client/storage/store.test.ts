import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { BIN_DAYS, DAY_MS } from '../shell/item.ts';
import { readJournal } from '../shell/journal.ts';
import { merge } from './merge.ts';

async function openTab(storage = mapStorage(), startAt = 0) {
  const world = testApp({ storage, startAt });
  const { collection } = world.app;
  const store = await collection.store();
  await world.stored();
  return {
    ...{ ...world, collection, store },
    save: (id, data, more) => collection.save({ id, kind: 'study', data, ...more }),
    contents: () => collection.all().map(({ data }) => data),
  };
}

test('a change that the database never got is there after a reload', async () => {
  const tab = await openTab();
  tab.storage.disk.isFull = true;
  tab.save('a', 'moves');
  await tab.stored();
  expect(tab.notices()).toEqual(['storageFull']);
  tab.storage.disk.isFull = false;
  expect((await openTab(tab.storage)).contents()).toEqual(['moves']);
  expect([tab.storage.disk.records.size, readJournal(tab.storage)]).toEqual([1, []]);
});

test('a file that found no room is written with its item once there is some', async () => {
  const { storage, store, save, stored, notices } = await openTab();
  storage.disk.isFull = true;
  const name = await store.addFile(Uint8Array.of(7));
  expect([store.isWritten(name), notices()]).toEqual([false, ['storageFull']]);
  storage.disk.isFull = false;
  save('a', 'photo', { files: [name] });
  await stored();
  expect([store.isWritten(name), notices()]).toEqual([true, []]);
  expect(await (await openTab(storage)).store.readFile(name)).toEqual(Uint8Array.of(7));
});

test('a first game does not load the store, and anything more does', async () => {
  const { app, storage, settle } = testApp();
  for (const data of [1, 2]) app.collection.save({ id: 'a', kind: 'gomoku', data });
  await new Promise((resolve) => setImmediate(resolve));
  expect(storage.disk.tabs.size).toBe(0);
  app.collection.save({ id: 'b', kind: 'gomoku', data: 3 });
  await settle(() => storage.disk.records.size === 2);
});

test('a deleted item waits 30 days in the bin, and its files go after it', async () => {
  const tab = await openTab();
  const [own, shared] = await Promise.all([1, 2].map((n) => tab.store.addFile(Uint8Array.of(n))));
  tab.save('gone', 'deleted', { files: [own, shared], deletedAt: 0 });
  tab.save('kept', 'kept', { files: [shared] });
  await tab.stored();
  const { storage } = tab;
  const after = async (days) => [
    (await openTab(storage, days * DAY_MS)).contents(),
    [...storage.disk.files.keys()],
  ];
  expect(await after(BIN_DAYS)).toEqual([
    ['kept', 'deleted'],
    [own, shared],
  ]);
  expect((await after(BIN_DAYS + 1))[0]).toEqual(['kept']);
  expect(await after(1000)).toEqual([['kept'], [shared]]);
});

test.each([{ id: 'a', version: 3, data: 'later' }, 'noise'])(
  'the record %j is reported, and stays with every file',
  async (record) => {
    const storage = mapStorage({}, { a: record });
    storage.disk.files.set('photo', { addedAt: 0 });
    const tab = await openTab(storage, 100 * DAY_MS);
    expect(tab.notices()).toEqual(['itemsUnreadable']);
    expect([storage.disk.records.get('a'), storage.disk.files.size]).toEqual([record, 1]);
  },
);

test('a newer version’s record is not written over', async () => {
  const tab = await openTab();
  const record = { id: 'a', version: 3 };
  tab.storage.disk.records.set('a', record);
  tab.save('a', 'mine');
  await tab.stored();
  expect([tab.notices(), tab.storage.disk.records.get('a')]).toEqual([['saveNewer'], record]);
});

describe('two tabs', () => {
  test('see each other add, rename and erase', async () => {
    const one = await openTab();
    const other = await openTab(one.storage);
    one.save('a', 'moves');
    await one.stored();
    other.collection.save({ id: 'a', kind: 'study', name: 'Final' });
    await other.stored();
    expect(one.collection.all()).toMatchObject([{ name: 'Final', data: 'moves' }]);
    await one.store.erase(['a']);
    await one.stored();
    expect(other.contents()).toEqual([]);
  });

  test('join rival best results into one', async () => {
    const one = await openTab();
    const other = await openTab(one.storage);
    one.save('b', { attempts: 7, ms: null }, { kind: 'best' });
    other.save('b', { attempts: 9, ms: 500 }, { kind: 'best' });
    await Promise.all([one.stored(), other.stored()]);
    for (const tab of [one, other]) expect(tab.contents()).toEqual([{ attempts: 7, ms: 500 }]);
  });

  test('lose no edit and end alike, however their edits and writes interleave', async () => {
    const step = fc.tuple(fc.nat(1), fc.nat(1), fc.nat(12));
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 12 }), async (steps) => {
        const first = await openTab();
        const tabs = [first, await openTab(first.storage)];
        for (const [edit, [place, id, pause]] of steps.entries()) {
          const { collection, save } = tabs[place];
          save(`${id}`, [...(collection.get(`${id}`)?.data ?? []), edit]);
          for (let turn = 0; turn < pause; turn++) await null;
        }
        for (const tab of [...tabs, ...tabs]) await tab.stored();
        const [one, other, later] = [...tabs, await openTab(first.storage)].map((tab) =>
          tab.contents().sort(),
        );
        expect(new Set(later.flat()).size).toBe(steps.length);
        expect([one, other]).toEqual([later, later]);
      }),
    );
  });
});

test('a room keeps its private key when a later version without one meets it', () => {
  const room = (tab, changedAt, data) => ({
    id: 'room:a',
    kind: 'room',
    changedAt,
    data,
    edits: { [tab]: 1 },
  });
  const [merged] = merge(
    room('home', 2, { code: 'new' }),
    room('school', 1, { code: 'old', key: 'k' }),
  );
  expect(merged.data).toEqual({ code: 'new', key: 'k' });
});
