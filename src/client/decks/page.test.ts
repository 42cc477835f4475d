import { expect, test } from 'vitest';
import { PNG, textDeck } from '../../../tests/support/decks.ts';
import { openDecks, pickedFile } from '../../../tests/support/decks-page.ts';
import { writeArchive } from '../../formats/decks/archive.ts';
import { MAX_BYTES } from '../../formats/decks/limits.ts';
import { formatDeckLink } from '../../formats/decks/link.ts';
import { memoryGames } from '../memory/autosave.ts';

const PETS = textDeck(
  [
    ['dog', 'Hund'],
    ['cat', 'Katze'],
  ],
  'Pets',
);
const PICTURED = {
  ...PETS,
  title: 'Photos',
  pairs: [{ a: { picture: 'dog.png' }, b: {} }, ...PETS.pairs],
};
const archiveOf = (...decks) =>
  pickedFile(
    'all.pairfive',
    writeArchive(decks.map((deck) => ({ deck, files: new Map([['dog.png', PNG]]) }))),
  );

test('a pasted list is previewed, kept and played', async () => {
  const user = await openDecks();
  await user.paste('Animals\ndog;Hund\ncat;Katze\nowl\nbird;Vogel');
  expect(user.screen().list.preview.heading).toBe('Animals · 3 pairs');
  expect(user.screen().list.preview.warnings.join()).toMatch(/Line 4.*owl/);
  user.press('Play');
  expect((await user.game()).screen().subtitle).toBe('3 pairs · Animals');
  expect(user.screen().list).toMatchObject({
    paste: { typed: '' },
    preview: null,
    decks: [{ title: 'Animals', summary: '3 pairs · dog · cat · bird' }],
  });
});

test('a file is read again with other columns, a header or another encoding', async () => {
  const user = await openDecks();
  const rows = () =>
    user
      .screen()
      .list.preview?.rows.map(({ a, b }) => `${a},${b}`)
      .join(' ');
  const bytes = Buffer.from('caf\xe9,coffee,Kaffee\nth\xe9,tea,Tee\nlait,milk,Milch', 'latin1');
  user.choose('Open a file', pickedFile('drinks.csv', bytes));
  await user.until(rows);
  user.answer('Second card', '3 · Kaffee');
  user.answer('The first row is a header');
  await user.until(() => rows() === 'thé,Tee lait,Milch');
  user.answer('Encoding', 'GBK');
  await user.until(() => !rows().includes('é'));
  user.press('Cancel');
  expect(user.screen().list).toMatchObject({ preview: null, decks: [] });
}, 30_000);

test('each problem with a file takes the place of the last, and leaves with the page', async () => {
  const user = await openDecks();
  user.choose('Open a file', { ...pickedFile('huge.csv', ''), size: MAX_BYTES + 1 });
  expect(user.noticeTexts()).toEqual(['huge.csv is too large: the limit is 150 MB.']);
  user.choose('Open a file', pickedFile('folder', null));
  await user.until(() => user.notices().join() === 'cannotRead');
  user.choose('Open a file', pickedFile('cut.h5p', 'PK\x03\x04cut'), pickedFile('b.csv', 'a,b'));
  const { refusal, keep } = await user.until(() => user.screen().list.preview);
  expect([refusal, keep]).toEqual([expect.stringContaining('The zip is damaged'), null]);
  expect(user.notices()).toEqual(['oneFile']);
  user.page.leave();
  expect(user.notices()).toEqual([]);
});

test('a double tap keeps one deck', async () => {
  const user = await openDecks();
  await user.paste('dog,Hund\ncat,Katze');
  Array(2).fill(user.button('Keep').intent).forEach(user.send);
  await user.stored();
  expect(user.screen().list.decks).toHaveLength(1);
});

test('a deleted deck keeps its place in the list, with an Undo of its own', async () => {
  const user = await openDecks();
  for (const title of ['C', 'B', 'A']) user.keptDecks.add({ ...PETS, title });
  const entry = (place) => user.screen().list.decks[place];
  const shown = () => user.screen().list.decks.map(({ title, undo }) => (undo ? '-' : title));
  for (const place of [0, 0, 2]) user.send(entry(place).remove.intent);
  expect(shown()).toEqual(['-', 'B', '-']);
  expect(entry(0).summary).toBe('Deleted. In the bin for 30 days.');
  Array(2).fill(entry(0).undo.intent).forEach(user.send);
  expect(shown()).toEqual(['A', 'B', '-']);
  user.send(entry(2).undo.intent);
  user.send(entry(1).remove.intent);
  user.page.leave();
  user.page.enter({ page: 'decks' });
  expect(shown()).toEqual(['A', 'C']);
});

test('a backup has the deck that another tab saved after this one was opened', async () => {
  const user = await openDecks();
  user.keptDecks.add(PETS);
  const tab = await openDecks({ storage: user.storage });
  tab.keptDecks.add({ ...PETS, title: 'Later' });
  await tab.stored();
  user.press('Back up all decks');
  const { name, content } = await user.until(() => user.device.downloads[0]);
  user.choose('Open a file', pickedFile(name, content));
  const { rows } = await user.until(() => user.screen().list.preview);
  expect(rows.map(({ a }) => a).sort()).toEqual(['Later', 'Pets']);
});

test('leaving while a deck is being stored keeps it, and starts no game', async () => {
  const user = await openDecks();
  await user.paste('dog,Hund\ncat,Katze');
  user.press('Play');
  user.page.leave();
  await user.until(() => user.keptDecks.all.length);
  expect(user.host.navigations).toEqual([]);
});

test('leaving while the game is being fetched does not pull the user back to it', async () => {
  const user = await openDecks();
  user.keptDecks.add(PETS);
  user.press('Play');
  user.page.leave();
  const { autosave } = await memoryGames(user.app, user.memory);
  await user.until(() => autosave.gameNumber);
  expect(user.host.navigations).toEqual([]);
});

test('a shared link plays the deck on another device, and a cut one gets a message', async () => {
  const user = await openDecks();
  user.keptDecks.add(PETS);
  user.press('Share');
  const { link, qr } = user.screen().sheet.content;
  expect(qr.link).toBe(link.link);
  user.press('Copy the link');
  const play = user.host.copied[0].split('play=')[1];

  const pupil = await openDecks({ route: { play } });
  await pupil.until(() => pupil.host.navigations.length);
  expect(pupil.host.navigations).toEqual([{ route: { page: 'memory' }, mode: 'replace' }]);
  expect((await pupil.game()).screen().subtitle).toBe('2 pairs · Pets');
  const unlucky = await openDecks({ route: { play: play.slice(0, -9) } });
  expect(unlucky.noticeTexts()).toEqual([expect.stringContaining('cut short')]);
});

test('a deck is exported in each format, and a missing player is reported', async () => {
  const user = await openDecks();
  const exportAs = async (format) => {
    user.press('Share');
    user.press(format);
    await user.until(() => !user.screen().sheet);
  };
  user.keptDecks.add(PETS);
  for (const format of ['Web page', 'Pairfive file', 'Spreadsheet', 'Print'])
    await exportAs(format);
  expect(user.device.downloads.map(({ name }) => name)).toEqual([
    'Pets.html',
    'Pets.pairfive',
    'Pets.csv',
  ]);
  expect(user.device.printed).toEqual([PETS]);
  user.device.loadPlayer = () => Promise.reject(new Error('offline'));
  await exportAs('Web page');
  expect(user.notices()).toEqual(['loadFailed']);
});

test('a backup brings its decks back in order, with their pictures', async () => {
  const user = await openDecks();
  user.choose('Open a file', archiveOf(PICTURED, PETS));
  expect((await user.until(() => user.screen().list.preview)).heading).toBe('2 decks');
  user.press('Keep');
  await user.until(() => user.keptDecks.all.length === 2);
  expect(user.screen().list.decks.map(({ title }) => title)).toEqual(['Photos', 'Pets']);
  user.press('Share');
  expect(user.screen().sheet.content).toMatchObject({
    link: null,
    noQr: expect.stringContaining('no photos'),
  });
  user.press('Close');
  user.press('Back up all decks');
  const { name, content } = await user.until(() => user.device.downloads[0]);
  expect(name).toBe('pairfive-1970-01-01.pairfive');

  const other = await openDecks();
  other.choose('Open a file', pickedFile(name, content));
  await other.until(() => other.screen().list.preview);
  other.press('Keep');
  await other.until(() => other.keptDecks.all.length === 2);
  expect([...other.device.stored.values()]).toEqual([PNG]);
});

test('a game in progress keeps the pictures of its deck', async () => {
  const user = await openDecks();
  user.choose('Open a file', archiveOf(PICTURED));
  await user.until(() => user.screen().list.preview);
  user.press('Play');
  (await user.game()).send({ type: 'tapCard', index: 0 });
  expect(user.app.collection.list('memory')[0].files).toContain([...user.device.stored.keys()][0]);
});

test('without an editor, a deck is shared as a card, or is said to be too long for one', async () => {
  let route = { page: 'decks', play: formatDeckLink(PETS) };
  const user = await openDecks({ routeToDeck: () => route });
  user.keptDecks.add(PETS);
  expect(user.screen().list).toMatchObject({
    files: null,
    decks: [{ edit: null, uses: [{ label: 'Practise' }] }],
  });
  expect(user.button('Share').intent).toEqual({ type: 'share', card: { title: 'Pets', route } });
  route = { page: 'decks' };
  user.keptDecks.add({ ...PETS, title: 'Long' });
  user.press('Share');
  expect(user.notices()).toEqual(['tooLongToShare']);
});
