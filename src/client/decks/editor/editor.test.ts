import { expect, test } from 'vitest';
import { MP3, PNG, textDeck } from '../../../../tests/support/decks.ts';
import { openDecks, pickedFile } from '../../../../tests/support/decks-page.ts';
import { MAX_PAIRS } from '../../../formats/decks/limits.ts';

const numbered = (count) => textDeck(Array.from({ length: count }, (_, n) => [`q${n}`, `a${n}`]));
const photo = (name, shade) => pickedFile(name, Uint8Array.of(...PNG, shade), 'image/png');
const pairsOf = (user) => user.keptDecks.all[0].deck.pairs;

async function edit(deck) {
  const user = await openDecks();
  if (deck) user.keptDecks.add(deck);
  user.press(deck ? 'Edit' : 'Empty deck');
  return user;
}

test('a new deck is saved as one types, and opens again after a reload', async () => {
  const user = await edit();
  user.answer('Title', 'Pets');
  user.answer('Pair 1, first card', 'dog');
  expect(user.field('Pair 1, second card').placeholder).toBe('The same');
  for (const label of ['Play', 'Share']) {
    user.press(label);
    expect(user.noticeTexts()).toEqual(['A game needs at least two pairs.']);
  }
  user.press('Add a pair');
  user.answer('Pair 2, first card', 'fox');
  user.answer('Spoken in', 'German');
  user.answer('Colour of the backs', '#123456');
  user.press('Swap all');

  const again = await openDecks({ storage: user.storage, route: user.host.navigations[0].route });
  expect(again.field('Pair 2, second card').typed).toBe('fox');
  const { voice, back } = again.screen().draft.styles[1];
  expect([voice.choices[voice.chosen].name, back.typed]).toEqual([
    'German (no voice here)',
    '#123456',
  ]);
  again.press('Play');
  expect((await again.game()).screen().subtitle).toBe('2 pairs · Pets');
});

test('a typed word, a swap and a removal are undone as one step each, even after a game', async () => {
  const user = await edit();
  const text = () =>
    pairsOf(user)
      .map(({ a, b }) => `${a.text ?? ''},${b.text ?? ''}`)
      .join();
  for (const typed of ['d', 'do', 'dog']) user.answer('Pair 1, first card', typed);
  user.press('Swap pair 1');
  Array(2).fill(user.button('Remove pair 1').intent).forEach(user.send);
  user.page.leave();
  user.page.enter(user.host.navigations[0].route);
  const steps = [text()];
  while (user.button('Undo').enabled) {
    user.press('Undo');
    steps.push(text());
  }
  expect(steps).toEqual(['', ',dog', 'dog,', ',']);
});

test('a link to a deck that is not here shows the list, and says so', async () => {
  const user = await openDecks({ route: { edit: 'gone' } });
  expect([user.screen().draft, user.notices()]).toEqual([null, ['noSuchDeck']]);
});

test('a screen holds one page of pairs, and follows a pair that is added or removed', async () => {
  const user = await edit(numbered(2000));
  const shown = () => [user.screen().draft.pager.text, user.screen().draft.pairs.length];
  expect(user.button('Earlier pairs').enabled).toBe(false);
  user.press('Later pairs');
  expect(shown()).toEqual(['26–50 of 2000', 25]);
  user.press('Add a pair');
  expect(shown()).toEqual(['2001–2001 of 2001', 1]);
  user.press('Remove pair 2001');
  expect([shown(), user.button('Later pairs').enabled]).toEqual([['1976–2000 of 2000', 25], false]);
});

test('a full deck takes no more pairs or photos', async () => {
  const user = await edit(numbered(MAX_PAIRS));
  user.press('Add a pair');
  user.choose('Add photos', photo('one.png', 1));
  expect(user.noticeTexts()).toEqual([`A deck holds at most ${MAX_PAIRS} pairs.`]);
  expect(pairsOf(user)).toHaveLength(MAX_PAIRS);
});

test('photos make a deck, each one once and named after its file', async () => {
  const user = await openDecks();
  const broken = pickedFile('broken.jpg', 'no picture', 'image/jpeg');
  user.choose(
    'From photos',
    photo('Aunt_Mei.jpg', 1),
    photo('IMG_2041.jpg', 2),
    photo('again.jpg', 1),
    broken,
  );
  expect(user.screen().draft.progress.text).toBe('Adding photos: 1 of 4');
  await user.until(() => !user.screen().draft.progress);
  expect(user.noticeTexts().join()).toMatch(/again.jpg is in this deck.*broken.jpg is not/);
  expect(pairsOf(user).map(({ a }) => a.name)).toEqual(['Aunt Mei', 'Photo 2']);
});

test('a side takes a built-in picture, a cropped photo, a sound and a name', async () => {
  const user = await edit();
  const sheet = () => user.screen().sheet.content;
  user.press('Picture and sound: Pair 1, second card');
  user.answer('Find a built-in picture', '狐');
  await user.until(() => sheet().found.length === 1);
  user.press('fox');
  await user.until(() => sheet().picture === 'builtin:fox');
  user.choose('Choose a photo', photo('Rex.png', 1));
  await user.until(() => sheet().name.typed === 'Rex');

  const whole = sheet().picture;
  user.press('Crop');
  user.answer('Zoom', '3');
  user.press('Crop');
  await user.until(() => sheet().kind === 'side');
  expect(user.device.crops).toEqual([{ zoom: 3, x: 0.5, y: 0.5 }]);
  expect(sheet().picture).not.toBe(whole);

  user.choose('Choose a sound', pickedFile('a.wav', 'not a sound'));
  expect(await user.until(() => sheet().problem)).toContain('a.wav is not a sound');
  user.choose('Choose a sound', pickedFile('woof.mp3', MP3));
  await user.until(() => sheet().sound && !sheet().problem);
  user.press('Remove the picture');
  user.answer('Name, for screen readers', 'a bark');
  user.press('Done');
  expect(user.screen().draft.pairs[0].sides[1]).toMatchObject({
    picture: null,
    hasSound: true,
    text: { placeholder: 'a bark' },
  });
});
