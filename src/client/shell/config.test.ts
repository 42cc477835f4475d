import { expect, test } from 'vitest';
import { openMemory } from '../../../tests/support/games.ts';

const couples = (count) => ({ memory: { couples: count } });
const pairsOf = (user) => user.saved().options.layout.pairs;
const flip = (user) => user.send({ type: 'tapCard', index: 0 });

test('a new configuration replaces an untouched board, and an unchanged one leaves it', async () => {
  const { storage } = await openMemory('couples=9', { config: couples(4) });
  expect(pairsOf(await openMemory('', { storage, config: couples(4) }))).toBe(9);
  expect(pairsOf(await openMemory('', { storage, config: couples(5) }))).toBe(5);
});

test('a game in progress goes on under a new configuration, which the next game follows', async () => {
  const first = await openMemory('', { config: couples(4) });
  flip(first);
  const later = await openMemory('', { storage: first.storage, config: couples(5) });
  expect(pairsOf(later)).toBe(4);
  later.press('New game');
  expect(pairsOf(later)).toBe(5);
});

test('a late configuration reaches an untouched board, and keeps the size that a link asked for', async () => {
  const [plain, linked] = [await openMemory(), await openMemory('couples=9')];
  for (const { app } of [plain, linked]) app.configure({ memory: { couples: 5, deck: 'letters' } });
  expect([pairsOf(plain), pairsOf(linked), linked.saved().options.deck]).toEqual([5, 9, 'letters']);
});

test('a late configuration says that it waits for a game that has begun', async () => {
  const user = await openMemory();
  flip(user);
  user.app.configure(couples(5));
  expect([pairsOf(user), user.notices()]).toEqual([6, ['lateConfig']]);
  user.press('New game');
  expect([pairsOf(user), user.notices()]).toEqual([5, []]);
});
