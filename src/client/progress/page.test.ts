import { expect, test, vi } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { testApp } from '../../../tests/support/host.ts';
import { addPlayer, openLearn, openProgress, openPuzzles } from '../../../tests/support/puzzles.ts';
import { userOf } from '../../../tests/support/user.ts';
import { createHomePage } from '../home/index.ts';
import { GAMES } from '../shell/index.ts';
import { merge } from '../storage/merge.ts';

const namesOn = (user) =>
  user.screen().players?.buttons.map(({ label, pressed }) => (pressed ? `[${label}]` : label));

async function solveOne(world = testApp()) {
  const person = await openPuzzles({}, world);
  await person.solve();
  await person.stored();
  return person;
}

async function homeOf({ app }) {
  const user = userOf(await createHomePage(app, GAMES), { page: 'home' });
  await vi.waitUntil(() => user.screen().links.length > 2);
  const { suggestion, links } = user.screen().sections[1];
  const labels = [...links, ...user.screen().links].map(({ label }) => label);
  return { suggestion: suggestion && `${suggestion.label}: ${suggestion.summary}`, labels };
}

test('somebody alone sees no names', async () => {
  const person = await solveOne();
  const user = await openProgress(person);
  expect([user.screen().players, user.screen().subtitle]).toEqual([null, '']);
  expect(person.user.screen().subtitle).toMatch(/^Freestyle/);
});

test('the first player keeps what was done so far, and the new one starts afresh', async () => {
  const user = await addPlayer(await solveOne(), ' Tom ', 'Mei');
  expect([namesOn(user), user.section('Puzzles').summary]).toEqual([['Mei', '[Tom]'], '0 solved']);
  user.press('Mei');
  expect([namesOn(user), user.section('Puzzles').summary]).toEqual([
    ['[Mei]', 'Tom'],
    expect.stringContaining('1 solved'),
  ]);
});

test.each([
  ['  ', 'noName'],
  ['MEI', 'nameTaken'],
  ['x'.repeat(21), 'longName'],
])('the name "%s" is refused, and nobody is added', async (name, code) => {
  const world = testApp();
  const user = await addPlayer(world, name, 'Mei');
  expect([user.screen().sheet.content.form.refusal.code, world.app.collection.all()]).toEqual([
    code,
    [],
  ]);
});

test('a removed player waits in the bin, with all their progress', async () => {
  const person = await solveOne();
  const user = await addPlayer(person, 'Tom', 'Mei');
  user.press('Mei');
  user.press('Remove Mei');
  user.press('Move to the library’s bin');
  expect([namesOn(user), user.section('Puzzles').summary]).toEqual([undefined, '0 solved']);
  person.app.collection.save({ id: 'learner', kind: 'learner', deletedAt: null });
  expect(user.section('Puzzles').summary).toContain('1 solved');
});

test('a player who was removed in another tab stays removed', async () => {
  const world = testApp();
  const user = await addPlayer(world, 'Tom', 'Mei');
  const lesson = await openLearn({}, world);
  user.press('Remove Tom');
  user.press('Move to the library’s bin');
  await lesson.play('g5');
  expect(namesOn(user)).toBeUndefined();
});

test('the first screen leads each child to their own game against the computer', async () => {
  const game = await openGomoku('computer=white');
  await vi.waitUntil(() => game.app.texts.coach);
  const players = await addPlayer(game, 'Tom', 'Mei');
  game.tap('h8');
  const offers = async () => {
    const home = userOf(await createHomePage(game.app, GAMES), { page: 'home' });
    await vi.waitUntil(() => home.screen().links.length > 2);
    const { suggestion, links } = home.screen().sections[1];
    return [suggestion.label, Object.keys(links[0].intent.route.query).includes('item')];
  };
  expect(await offers()).toEqual(['Continue', true]);
  players.press('Mei');
  expect(await offers()).toEqual(['Today’s puzzle', false]);
});

test('after the only progress was deleted, a fresh start leaves it in the bin as it was', async () => {
  const { collection } = (await solveOne()).app;
  const world = await solveOne();
  const binned = world.app.collection.save({ id: 'learner', kind: 'learner', deletedAt: 1 });
  await solveOne(world);
  expect(world.app.collection.get('learner')).toEqual(binned);
  expect(world.app.collection.list('learner')).toHaveLength(collection.list('learner').length);
});

test('two devices’ progress is joined, unless it is under two names', async () => {
  const [one, other] = [await solveOne(), await solveOne(testApp({ seed: 5, startAt: 9000 }))].map(
    ({ app }) => app.collection.get('learner'),
  );
  expect(merge(one, other).map(({ data }) => Object.keys(data.tries).length)).toEqual([2]);
  const apart = merge(one, { ...other, name: 'Tom' });
  expect(apart.map(({ name, data }) => [name, data])).toEqual([
    ['', one.data],
    ['Tom', other.data],
  ]);
  const later = { ...other, name: 'Tom', edits: { ...other.edits, later: 1 } };
  expect(merge(apart[0], later).map(({ id }) => id)).toEqual(apart.map(({ id }) => id));
});

test('damaged entries are passed over, and entries of a later version are kept', async () => {
  const world = testApp();
  await world.app.collection.open();
  const data = {
    tries: { a: null, b: { puzzle: 5 } },
    games: 'x',
    choices: { puzzles: 1 },
    later: { a: 1 },
  };
  world.app.collection.save({ id: 'learner', kind: 'learner', data });
  await solveOne(world);
  expect((await openProgress(world)).section('Puzzles').summary).toContain('1 solved');
  expect(world.app.collection.get('learner').data.later).toEqual({ a: 1 });
});

test('the first screen says what is next', async () => {
  const person = await openPuzzles();
  await person.press('Solution');
  expect(await homeOf(person)).toMatchObject({
    suggestion: 'Today’s puzzle: ',
    labels: expect.arrayContaining(['Progress']),
  });
  person.wait(86_400_000);
  await (await openPuzzles({ daily: '1' }, person)).solve();
  expect((await homeOf(person)).suggestion).toBe('Puzzles: 1 to try again');
  await (await openLearn({ lesson: 'overline' }, person)).play('e5');
  await addPlayer(person, 'Tom', 'Mei').then((user) => user.press('Mei'));
  expect(await homeOf(person)).toMatchObject({
    suggestion: 'Next lesson: Lesson 11 of 12',
    labels: expect.arrayContaining(['Learn 1/12', 'Mei']),
  });
});
