import { expect, test, vi } from 'vitest';
import { openGomoku, openMemory } from '../../../tests/support/games.ts';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { gomokuData } from '../../../tests/support/library.ts';
import { userOf } from '../../../tests/support/user.ts';
import { GAMES } from '../shell/index.ts';
import { createHomePage } from './index.ts';

async function openHome(options) {
  const world = testApp(options);
  const user = userOf(await createHomePage(world.app, GAMES), { page: 'home' });
  await world.app.collection.open();
  const unfinished = () => user.screen().sections.map((section) => section.suggestion ?? null);
  /** Waits until Continue is offered for these games, and no others. */
  const offers = (...games) =>
    vi.waitFor(
      () => expect(unfinished().flatMap((each) => each?.intent.route.page ?? [])).toEqual(games),
      { timeout: 20_000 },
    );
  return { ...world, ...user, unfinished, offers };
}

test('a first visit shows each game with its places, and loads nothing for Continue', async () => {
  const user = await openHome();
  await vi.dynamicImportSettled();
  const { sections, links } = user.screen();
  const labels = (buttons) => buttons.map(({ label }) => label);
  expect([...sections.map((each) => labels([each.game, ...each.links])), labels(links)]).toEqual([
    ['Memory', 'Gentle pairs', 'Your own decks'],
    ['Gomoku', 'Play the computer', 'Learn', 'Puzzles', 'Study board'],
    ['Play a friend', 'Library'],
  ]);
  expect(Object.keys(user.app.texts)).toEqual(['shell', 'home']);
});

test('Continue leads to each game where it was left, and follows other tabs', async () => {
  const storage = mapStorage();
  const memory = await openMemory('size=3x4', { storage });
  memory.send({ type: 'tapCard', index: 0 });
  await memory.stored();
  const user = await openHome({ storage });
  await user.offers('memory');
  expect(user.unfinished()[0]).toMatchObject({ label: 'Continue', summary: '0 of 6 pairs found' });
  await (await openGomoku('moves=h8i9j10', { storage })).stored();
  await user.offers('memory', 'gomoku');
  const { summary, intent } = user.unfinished()[1];
  expect(summary).toContain('White to move');
  expect((await openGomoku(`item=${intent.route.query.item}`, { storage })).moves()).toHaveLength(
    3,
  );
});

test('a round of Gentle takes over neither Memory nor its Continue', async () => {
  const storage = mapStorage();
  for (const [hour, link] of ['size=4x5', 'gentle=3&resume=1'].entries()) {
    const player = await openMemory(link, { storage, startAt: hour * 3_600_000 });
    player.send({ type: 'turnBack' });
    player.send({ type: 'tapCard', index: 0 });
    await player.stored();
  }
  const user = await openHome({ storage });
  await user.offers('memory');
  expect(user.unfinished()[0].summary).toBe('0 of 10 pairs found');
  expect((await openMemory('', { storage })).saved().options.layout.pairs).toBe(10);
  expect((await openMemory('gentle=3&resume=1', { storage })).saved().record.played).toBe(1);
});

test('Continue passes over games that are finished, deleted or unreadable', async () => {
  const user = await openHome();
  const save = (id, fields) =>
    user.app.collection.save({ id, kind: 'gomoku', data: gomokuData('h8'), ...fields });
  save('long', { name: 'With Mei' });
  save('over', { isOver: true });
  save('deleted', { deletedAt: 0 });
  save('unreadable', { data: gomokuData('h8', 'h8') });
  await user.offers('gomoku');
  expect(user.unfinished()[1].summary).toMatch(/^With Mei/);
  save('long', { deletedAt: 0 });
  await user.offers();
});
