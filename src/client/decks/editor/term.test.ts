// What a teacher does with decks over a term: pictures, recordings, units, folders and settings.
import { expect, test } from 'vitest';
import { MP3, textDeck } from '../../../../tests/support/decks.ts';
import { openDecks } from '../../../../tests/support/decks-page.ts';
import { PETS } from '../../../../tests/support/quiz.ts';
import { err, ok } from '../../../core/result.ts';
import { idOf } from '../../../decks/pair-id.ts';
import { formatDeckLink } from '../../../formats/decks/link.ts';
import { reportMissingVoice } from '../kept/index.ts';

const UNITS = 'Unit,English,German\n1,dog,Hund\n1,cat,Katze\n2,red,rot\n2,blue,blau';
const linkOf = (user) =>
  decodeURIComponent(user.screen().sheet.content.link.link.split('play=')[1]);

async function edit(deck) {
  const user = await openDecks();
  user.keptDecks.put('mine', deck);
  user.page.enter({ page: 'decks', edit: 'mine' });
  return { ...user, pairs: () => user.keptDecks.find('mine').deck.pairs };
}

test('a pasted list is offered a title, and one that is typed lasts through a reload', async () => {
  const user = await openDecks();
  await user.paste('dog,Hund\ncat,Katze\ncow,Kuh\npig,Schwein');
  expect(user.field('Title').typed).toBe('dog, cat, cow…');
  user.answer('Title', 'Farm');
  const again = await openDecks({ storage: user.storage });
  await again.until(() => again.screen().list.preview);
  again.press('Keep');
  await again.until(() => again.keptDecks.all.length > 0);
  expect(again.keptDecks.all[0].deck).toMatchObject({ title: 'Farm', asks: 'b' });
});

test('units become decks in a folder, which play together and can be moved', async () => {
  const user = await openDecks();
  await user.paste(UNITS);
  user.answer('Make a deck of each “Unit”');
  await user.until(() => user.screen().list.preview.heading === '2 decks');
  user.answer('Folder', 'Year 5');
  user.press('Keep');
  const [folder] = await user.until(
    () => user.keptDecks.all.length === 2 && user.screen().list.folders,
  );
  expect([folder.name, ...folder.decks.map(({ title }) => title)]).toEqual([
    'Year 5',
    'Unit 1',
    'Unit 2',
  ]);

  user.send({ type: 'select', ids: folder.decks.map(({ id }) => id) });
  user.press('Play together');
  expect((await user.game()).screen().subtitle).toBe('4 pairs · Unit 1 + Unit 2');
  user.press('Move to a folder');
  user.answer('Folder', 'Year 6');
  user.press('Move');
  expect(user.screen().list.folders.map(({ name }) => name)).toEqual(['Year 6']);
});

test('a link keeps the options that the teacher played with, or opens her practice', async () => {
  const teacher = await openDecks();
  teacher.keptDecks.add(textDeck(PETS));
  teacher.press('Play');
  await (await teacher.game()).startWith({ Game: 'Memorize', Pairs: '3', 'Look at all first': '' });
  teacher.press('Share');
  const pupil = await openDecks({ route: { play: linkOf(teacher) } });
  await pupil.game();
  expect(pupil.savedOn('memory').options).toMatchObject({
    preset: 'memorize',
    openingLook: true,
    layout: { pairs: 3 },
  });

  // The pupil's own options make no second deck of it, and the link brings the teacher's back.
  pupil.keptDecks.change(pupil.keptDecks.all[0].id, { pairsPerGame: 2, folder: 'German' });
  pupil.page.leave();
  pupil.page.enter({ page: 'decks', play: linkOf(teacher) });
  expect(pupil.keptDecks.all).toMatchObject([{ deck: { pairsPerGame: 3, folder: 'German' } }]);

  teacher.answer('Opens with', 'Practice: listen');
  const { host } = await openDecks({ route: { play: linkOf(teacher) } });
  expect(host.navigations).toMatchObject([
    { route: { page: 'practice', query: { mode: 'listen' } }, mode: 'replace' },
  ]);
});

test('the embed code holds a title as text', async () => {
  const user = await openDecks();
  user.keptDecks.add(textDeck(PETS, '"><script>'));
  user.press('Share');
  expect(user.screen().sheet.content.embed.code.link).toContain(
    'title="&#34;&#62;&#60;script&#62;"',
  );
});

test('pictures are filled in as one step, and a suggestion can be chosen and taken back', async () => {
  const user = await edit(
    textDeck([
      ['dog', 'Hund'],
      ['father', 'Vater'],
      ['cat', 'Katze'],
    ]),
  );
  const pictures = () => user.pairs().map(({ b }) => b.picture);
  await user.openSheet('Add pictures');
  expect(pictures()).toEqual(['builtin:dog', undefined, 'builtin:cat']);
  const [{ label, picture }] = user.screen().sheet.content.groups[0].rows[0].choices;
  user.press(label);
  expect(pictures()[1]).toBe(`builtin:${picture}`);
  user.press(label);
  user.press('Done');
  for (const _ of [1, 2, 3]) user.press('Undo');
  expect(pictures()).toEqual([undefined, undefined, undefined]);
});

test('a starter topic is in the language that was picked, which is remembered', async () => {
  const user = await openDecks();
  await user.openSheet('Starter topics');
  user.answer('Words in', 'French');
  user.press('Colours');
  expect((await user.game()).screen().subtitle).toBe('11 pairs · Les couleurs');
  const again = await openDecks({ storage: user.storage });
  await again.openSheet('Starter topics');
  expect(again.field('Words in').chosen).toBe(user.field('Words in').chosen);
});

test('two new pairs that begin alike do not get one id', async () => {
  const user = await edit({
    ...textDeck([]),
    pairs: [1, 2].map(() => ({ a: { text: 'make' }, b: {} })),
  });
  for (const [pair, text] of ['a cake', 'a bed'].entries())
    for (let length = 1; length <= text.length; length++)
      user.answer(`Pair ${pair + 1}, second card`, text.slice(0, length));
  expect(new Set(user.pairs().map(idOf)).size).toBe(2);
});

test('words are recorded in a row, and closing the sheet turns the microphone off', async () => {
  const user = await edit(textDeck(PETS));
  let [takes, isOn] = [0, true];
  const microphone = {
    record: () => async () => Uint8Array.of(...MP3, takes++),
    close: () => (isOn = false),
  };
  const answers = [err('refused'), ok(microphone)];
  user.device.openMicrophone = async () => answers.shift();
  const sheet = () => user.screen().sheet.content;
  user.press('Record the words');
  user.press('Record');
  expect(await user.until(() => sheet().problem)).toContain('blocked');
  user.press('Record');
  await user.until(() => sheet().isRecording);
  user.wait(900);
  // The second half of a double tap skips no word.
  for (const _ of [1, 2]) user.press('Next word');
  expect(sheet().word).toBe('die Katze');
  user.wait(900);
  user.press('Close');
  await user.until(() => user.pairs()[1].a.sound);
  expect([user.pairs().map(({ a }) => Boolean(a.sound)), isOn]).toEqual([
    [true, true, false, false],
    false,
  ]);
});

test('a missing voice is said once on a device', async () => {
  const first = await openDecks();
  first.keptDecks.add({
    ...textDeck(PETS),
    styles: { a: { language: 'de' }, b: { language: 'en' } },
  });
  await first.stored();
  const told = [first, await openDecks({ storage: first.storage })].map((user) => {
    reportMissingVoice('de', user.app, user.keptDecks, {
      canSay: ({ language }) => language === 'en',
    });
    return user.noticeTexts();
  });
  expect(told).toEqual([[expect.stringContaining('no voice for de,')], []]);
});

test('correcting a word of a spelling list corrects its twin, and keeps its id', async () => {
  const user = await edit(
    textDeck([
      ['freind', 'freind'],
      ['said', 'said'],
    ]),
  );
  const id = idOf(user.pairs()[0]);
  user.answer('Pair 1, first card', 'friend');
  expect(user.pairs()[0]).toEqual({ a: { text: 'friend' }, b: { text: 'friend' }, id });
});

test('a corrected link replaces the deck that it brought, but never one that was edited or made here', async () => {
  const corrected = textDeck(PETS.with(0, ['der Hund', 'a dog']));
  const open = (user, deck) => user.page.enter({ page: 'decks', play: formatDeckLink(deck) });
  const [pupil, editing, teacher] = [await openDecks(), await openDecks(), await openDecks()];
  teacher.keptDecks.add(textDeck(PETS));
  for (const user of [pupil, editing]) open(user, textDeck(PETS));
  editing.keptDecks.change(editing.keptDecks.all[0].id, {
    pairs: textDeck([...PETS, ['mein', 'mine']]).pairs,
  });
  for (const user of [pupil, editing, teacher]) open(user, corrected);
  expect([pupil, editing, teacher].map(({ keptDecks }) => keptDecks.all.length)).toEqual([1, 2, 2]);
  expect(pupil.keptDecks.all[0].deck.pairs).toEqual(corrected.pairs);
});

test('a list that has grown adds its new words to its deck, which keeps its pictures', async () => {
  const user = await edit(textDeck(PETS.slice(0, 2)));
  await user.openSheet('Add pictures');
  user.page.enter({ page: 'decks' });
  const keep = async (pairs) => {
    await user.paste(pairs.join('\n'));
    user.answer('Title', 'Words');
    user.press('Keep');
    await user.stored();
  };
  await keep(PETS);
  expect(user.pairs().map(({ b }) => b.picture)).toEqual([
    'builtin:dog',
    'builtin:cat',
    undefined,
    undefined,
  ]);
  await keep(PETS.slice(1));
  expect(user.keptDecks.all).toHaveLength(2);
});
