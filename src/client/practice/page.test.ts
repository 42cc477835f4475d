import { expect, test, vi } from 'vitest';
import { textDeck } from '../../../tests/support/decks.ts';
import { openDecks } from '../../../tests/support/decks-page.ts';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { PETS } from '../../../tests/support/quiz.ts';
import { userOf } from '../../../tests/support/user.ts';
import { openKeptDecks } from '../decks/kept/index.ts';
import { createHomePage } from '../home/index.ts';
import { DAY_MS } from '../shell/item.ts';
import { createPracticePage } from './index.ts';

const MONDAY = new Date(2027, 0, 4, 16).getTime();
const GERMAN = { ...textDeck(PETS, 'Pets'), styles: { a: { language: 'de' }, b: {} } };

/** A visit on the day that is this many after Monday. The first one makes the deck. */
async function visit(storage, day, query, { deck = GERMAN, hasVoice = true } = {}) {
  const world = testApp({ storage, startAt: MONDAY + day * DAY_MS, seed: day + 1 });
  const keptDecks = await openKeptDecks(world.app);
  if (!keptDecks.find('pets')) keptDecks.put('pets', deck);
  const said = [];
  const voice = {
    say: ({ text }) => said.push(text),
    canSay: ({ language }) => hasVoice && !!language,
  };
  const user = userOf(await createPracticePage(world.app, { keptDecks, voice }), {
    page: 'practice',
    query,
  });
  const question = () => user.screen().quiz.question;
  return {
    ...{ ...world, ...user, said, question },
    due: () => user.screen().overview.sections[0],
    /** Types each word as `typed` has it, and else rightly. */
    async typeAll(typed = {}, pairs = PETS) {
      while (question()) {
        const meaning = question().prompt.name;
        user.send({
          ...question().entry.intent,
          value: typed[meaning] ?? pairs.find(([, b]) => b === meaning)[0],
        });
        user.press('Check');
        if (question()?.feedback?.answer) user.press('Next');
      }
      await world.stored();
      return user.screen().quiz.result;
    },
  };
}

const TYPE = { deck: 'pets', mode: 'type' };

test('Monday’s miss returns on Tuesday, on the first screen too, and then not for a while', async () => {
  const storage = mapStorage();
  const monday = await visit(storage, 0, TYPE);
  expect(await monday.typeAll({ cat: 'der Katze', dog: 'Wolf' })).toMatchObject({
    title: 'You knew 2 of 4',
    score: 'Score: 62 / 100',
  });
  expect((await visit(storage, 0, {})).due()).toMatchObject({
    heading: 'Nothing is due today',
    summary: 'Next: 2 words tomorrow.',
  });

  const tuesday = await visit(storage, 1, { mode: 'type' });
  const home = userOf(await createHomePage(tuesday.app, ['memory']), { page: 'home' });
  await vi.waitUntil(() => home.screen().sections[0].suggestion);
  expect(home.screen().sections[0].suggestion.summary).toBe('2 words due');
  expect((await tuesday.typeAll()).title).toBe('You knew 2 of 2');
  expect((await visit(storage, 2, {})).due().heading).toBe('Nothing is due today');
});

test('a right answer later in the day does not undo a miss, but a miss undoes a right one', async () => {
  const storage = mapStorage();
  const user = await visit(storage, 0, TYPE);
  await user.typeAll({ dog: 'Wolf' });
  user.press('Try these again');
  await user.typeAll({ cat: 'Tiger' });
  expect((await visit(storage, 1, {})).due().heading).toBe('2 words due today');
});

test('a wrong article is named, and a double Enter does not hide the answer', async () => {
  const user = await visit(mapStorage(), 0, TYPE, {
    deck: { ...GERMAN, pairs: GERMAN.pairs.slice(0, 1) },
  });
  user.send({ ...user.question().entry.intent, value: 'das Hund' });
  user.send({ type: 'submit' });
  user.send({ type: 'submit' });
  expect(user.question().feedback).toMatchObject({
    text: expect.stringContaining('article'),
    answer: { name: 'der Hund' },
  });
  expect(user.said).toEqual(['der Hund']);
});

test('a reload goes on with the same question, and counts no answer twice', async () => {
  const storage = mapStorage();
  const first = await visit(storage, 0, TYPE);
  first.press('I don’t know');
  first.press('Next');
  await first.stored();
  const second = await visit(storage, 0, TYPE);
  expect(second.question()).toEqual(first.question());
  expect((await second.typeAll()).score).toBe('Score: 75 / 100');
  expect((await visit(storage, 0, TYPE)).screen().quiz.result.score).toBe('Score: 75 / 100');
});

test('a practice ends with a game of its words, which has no score', async () => {
  const user = await visit(mapStorage(), 0, TYPE);
  await user.typeAll();
  user.press('Play Memory with these words');
  const seen = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => {
    user.send({ type: 'tapCard', index });
    const { face } = user
      .screen()
      .quiz.game.rows.flat()
      .find((card) => card.index === index);
    user.wait(3000);
    return face.name;
  });
  expect(seen.toSorted()).toEqual(PETS.flat().toSorted());
  for (const text of PETS.flat()) user.send({ type: 'tapCard', index: seen.indexOf(text) });
  user.wait(1000);
  expect(user.screen().quiz.game.result).toMatchObject({ title: 'You found them all!', score: '' });
});

test('a word is spoken and not shown, unless the device has no voice', async () => {
  const heard = await visit(mapStorage(), 0, { deck: 'pets', mode: 'listen' });
  expect([heard.question().prompt, heard.said.length]).toEqual([null, 1]);
  const read = await visit(mapStorage(), 0, { deck: 'pets', mode: 'listen' }, { hasVoice: false });
  expect(read.question()).toMatchObject({
    prompt: { name: heard.said[0] },
    instruction: expect.stringContaining('cannot say'),
  });
});

test('a long deck is gone through ten words at a time', async () => {
  const pairs = Array.from({ length: 25 }, (_, n) => [`wort${n}`, `word${n}`]);
  const user = await visit(mapStorage(), 0, TYPE, { deck: textDeck(pairs) });
  const asked = new Set();
  for (const _ of [1, 2, 3]) {
    for (const { faces } of (await user.typeAll({}, pairs)).groups[0].pairs)
      asked.add(faces[0].name);
    user.press('Next words');
  }
  expect(asked.size).toBe(25);
});

test('answers stay with a pair through an edit, a swap and a link to another deck', async () => {
  const storage = mapStorage();
  await (await visit(storage, 0, TYPE)).typeAll({ dog: 'Wolf' });
  const editor = await openDecks({ storage, route: { edit: 'pets' } });
  editor.answer('Pair 1, second card', 'dog, hound');
  editor.press('Swap all');
  editor.press('Share');
  const play = decodeURIComponent(editor.screen().sheet.content.link.link.split('play=')[1]);
  editor.keptDecks.remove('pets');
  await editor.stored();
  await (await openDecks({ storage, route: { play } })).stored();
  const tuesday = await visit(storage, 1, { mode: 'type' }, { deck: textDeck([]) });
  expect(tuesday.question()).toMatchObject({
    progress: { total: 1 },
    prompt: { name: 'der Hund' },
  });
});

test('each child has their own words due', async () => {
  const storage = mapStorage();
  await (await visit(storage, 0, TYPE)).typeAll({ dog: 'Wolf' });
  const user = await visit(storage, 1, {});
  user.press('Someone else plays here too');
  user.answer('Who has played so far?', 'Mei');
  user.answer('The new player’s name', 'Bo');
  user.press('Add');
  expect(user.due().heading).toBe('Nothing is due today');
  user.press('Mei');
  expect(user.due().heading).toBe('1 word due today');
});
