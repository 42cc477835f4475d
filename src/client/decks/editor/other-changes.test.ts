// An open editor never writes an older version of its deck over a newer one.
import { expect, test } from 'vitest';
import { PNG, textDeck } from '../../../../tests/support/decks.ts';
import { openDecks, pickedFile } from '../../../../tests/support/decks-page.ts';

const PETS = textDeck(
  [
    ['dog', 'Hund'],
    ['cat', 'Katze'],
  ],
  'Pets',
);
const photo = (name, shade) => pickedFile(name, Uint8Array.of(...PNG, shade), 'image/png');
const wordsOf = ({ deck }) =>
  deck.pairs.map(({ a, b }) => [a.text, a.name, b.text, b.name].filter(Boolean).join());

/** Each photo is read only when `finishPhoto` is called. */
async function editPets() {
  const user = await openDecks();
  const { id } = user.keptDecks.add(PETS);
  const route = { page: 'decks', edit: id };
  user.page.enter(route);
  const { readPhoto } = user.device;
  const waiting = [];
  user.device.readPhoto = (file) =>
    new Promise((resolve) => waiting.push(() => resolve(readPhoto(file))));
  return {
    ...user,
    id,
    route,
    words: () => wordsOf(user.keptDecks.find(id)),
    save: (change) => user.app.collection.save({ id, kind: 'deck', ...change }),
    async finishPhoto() {
      waiting.shift()();
      await user.stored();
    },
  };
}

test('photos that are on their way survive reopening the deck and typing', async () => {
  const user = await editPets();
  user.choose('Add photos', photo('Rex.png', 1), photo('Tom.png', 2));
  await user.finishPhoto();
  user.page.enter({ page: 'decks' });
  user.page.enter(user.route);
  user.choose('Add photos', photo('Pip.png', 3));
  expect(user.screen().draft.progress.text).toBe('Adding photos: 2 of 3');
  user.answer('Pair 1, first card', 'dogs');
  await user.finishPhoto();
  await user.finishPhoto();
  user.answer('Pair 2, first card', 'cats');
  expect(user.words()).toEqual(['dogs,Hund', 'cats,Katze', 'Rex', 'Tom', 'Pip']);
});

test('a slow photo goes to its own side after the pairs have moved', async () => {
  const user = await editPets();
  user.press('Picture and sound: Pair 2, first card');
  user.choose('Choose a photo', photo('Tom.png', 1));
  user.press('Done');
  user.answer('Pair 2, first card', 'cats');
  user.press('Remove pair 1');
  user.press('Swap pair 1');
  await user.finishPhoto();
  expect(user.words()).toEqual(['Katze,cats,Tom']);
});

test('a slow photo whose pair is gone goes to no other', async () => {
  const user = await editPets();
  user.press('Picture and sound: Pair 1, first card');
  user.choose('Choose a photo', photo('Rex.png', 1));
  user.press('Done');
  user.press('Remove pair 1');
  await user.finishPhoto();
  expect([user.words(), user.notices()]).toEqual([['cat,Katze'], ['pairChanged']]);
});

test('two tabs edit one deck in turn, and neither can undo the other’s edit', async () => {
  const user = await editPets();
  user.answer('Pair 1, first card', 'dogs');
  await user.stored();
  expect(user.button('Undo').enabled).toBe(true);
  const tab = await openDecks({ storage: user.storage, route: user.route });
  tab.answer('Pair 2, first card', 'cats');
  await tab.stored();
  expect(user.field('Pair 2, first card').typed).toBe('cats');
  user.send({ type: 'undo' });
  user.answer('Pair 1, second card', 'Hunde');
  await user.stored();
  expect(tab.keptDecks.all.map(wordsOf)).toEqual([['dogs,Hunde', 'cats,Katze']]);
});

test('a title that was given elsewhere shows, and outlasts the next key and its Undo', async () => {
  const user = await editPets();
  user.answer('Pair 1, first card', 'dogs');
  user.save({ data: { ...user.keptDecks.find(user.id).deck, title: 'Animals' } });
  user.answer('Pair 2, first card', 'cats');
  for (const _ of [1, 2]) user.send({ type: 'undo' });
  expect([user.field('Title').typed, user.words()]).toEqual([
    'Animals',
    ['dogs,Hund', 'cat,Katze'],
  ]);
});

test('a later version from a backup shows, and is what the next key edits', async () => {
  const user = await editPets();
  const item = user.app.collection.get(user.id);
  const data = textDeck([['owl', 'Eule']]);
  const store = await user.app.collection.store();
  await store.write([{ ...item, data, edits: { ...item.edits, elsewhere: 1 } }]);
  user.answer('Pair 1, first card', 'owls');
  expect(user.words()).toEqual(['owls,Eule']);
});

test('a deck that is deleted elsewhere closes, and comes back with its late photo', async () => {
  const user = await editPets();
  user.choose('Add photos', photo('Rex.png', 1));
  user.press('Picture and sound: Pair 1, first card');
  user.save({ deletedAt: 1 });
  await user.finishPhoto();
  expect(user.screen()).toMatchObject({ draft: null, sheet: null, list: { decks: [] } });
  expect(user.notices()).toEqual(['deckDeleted']);
  user.save({ deletedAt: null });
  expect([user.screen().draft.pairs.length, user.notices()]).toEqual([3, []]);
});

test('a late photo does not bring back a deck that was removed for good', async () => {
  const user = await editPets();
  user.choose('Add photos', photo('Rex.png', 1));
  await (await user.app.collection.store()).erase([user.id]);
  await user.finishPhoto();
  expect(user.app.collection.all()).toEqual([]);
});

test('a new deck is kept from its first edit, and opens after a reload before that', async () => {
  const user = await openDecks();
  user.press('Empty deck');
  user.press('Play');
  expect([user.notices(), user.app.collection.all()]).toEqual([['tooFewPairs'], []]);
  const again = await openDecks({ storage: user.storage, route: user.host.navigations[0].route });
  again.answer('Title', 'Pets');
  expect([again.notices(), again.keptDecks.all.length]).toEqual([[], 1]);
});
