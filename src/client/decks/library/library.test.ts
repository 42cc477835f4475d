import { expect, test } from 'vitest';
import { mapDeckStore } from '../../../../tests/support/decks-page.ts';
import { testApp } from '../../../../tests/support/host.ts';
import { emptyDeck } from '../editor/draft.ts';
import { filesInUse, openLibrary } from './index.ts';

// What version 1 really wrote. It never changes: every later version must open it.
const VERSION_1 =
  '{"id":"k3","number":1,"version":1,"stamp":"s1","deck":{"title":"Pets","pairs":[{"a":{"text":"dog","picture":"0a1b","name":"a dog"},"b":{"sound":"2c3d"},"note":"Hund"}],"styles":{"a":{"language":"en"},"b":{"back":"#2b5f78"}},"credits":["A photo"]}}';

async function tab(records = new Map(), seed = 1) {
  const { app, notices } = testApp({ seed });
  const store = mapDeckStore(records);
  return { library: await openLibrary(app, store), app, store, records, notices };
}

const titled = (title) => ({ ...emptyDeck(), title });
const titles = ({ decks }) => decks.map(({ deck }) => deck.title);

test('a version 1 deck opens whole', async () => {
  const { library } = await tab(new Map([['k3', JSON.parse(VERSION_1)]]));
  expect(library.find('k3').deck).toEqual(JSON.parse(VERSION_1).deck);
});

test('a newer or damaged deck is reported and left alone', async () => {
  const records = new Map([
    ['k3', { ...JSON.parse(VERSION_1), version: 2 }],
    ['bad', 'noise'],
  ]);
  const { app, library, notices } = await tab(records);
  // Its pictures are unknown, so no file may be removed.
  expect(filesInUse(app, library, {})).toBeNull();
  library.add(titled('New'));
  await library.stored;
  expect([notices(), records.size, library.isComplete]).toEqual([['deckUnreadable'], 3, false]);
});

test('the same deck is kept once, and a deleted one can be restored', async () => {
  const { library, records } = await tab();
  const { id } = library.add(titled('Pets'));
  library.add(titled('Birds'));
  library.add(titled('Pets'));
  library.remove(id);
  await library.stored;
  expect(records.size).toBe(1);
  library.restore();
  await library.stored;
  expect(titles((await tab(records)).library)).toEqual(['Birds', 'Pets']);
});

test('when two tabs edit one deck, both versions are kept', async () => {
  const one = await tab(new Map([['k3', JSON.parse(VERSION_1)]]));
  const other = await tab(one.records, 2);
  for (const [{ library }, title] of [
    [one, 'Mine'],
    [other, 'Yours'],
  ]) {
    library.put({ id: 'k3', number: 1, deck: titled(title) });
    await library.stored;
    await library.stored;
  }
  expect(other.notices()).toEqual(['deckChangedTwice']);
  expect(titles((await tab(one.records)).library).sort()).toEqual(['Mine', 'Yours']);
});

test('with storage full, a message shows and the deck stays in hand', async () => {
  const { library, store, notices } = await tab();
  store.put = () => Promise.reject(new Error('quota'));
  library.add(titled('Pets'));
  await library.stored;
  expect([notices(), titles(library)]).toEqual([['decksNotSaved'], ['Pets']]);
});
