import { vi } from 'vitest';
import { parseQuery } from '../../src/client/shell/index.ts';

/** The places of each pair of the open game. */
export function pairsIn(user) {
  const pairs = user.saved().record.setup.cards.map(({ pair }) => pair);
  return [...new Set(pairs)].map((pair) => [pairs.indexOf(pair), pairs.lastIndexOf(pair)]);
}

export function tapCards(user, indexes) {
  for (const index of indexes) user.send({ type: 'tapCard', index });
}

/** Plays the open game to its result, with this many wrong pairs first. */
export function finish(user, misses = 0) {
  const pairs = pairsIn(user);
  user.send({ type: 'turnBack' });
  for (let miss = 0; miss < misses; miss++) {
    tapCards(user, [pairs[0][0], pairs[1][0]]);
    user.send({ type: 'turnBack' });
  }
  tapCards(user, pairs.flat());
  user.wait(500);
}

/** Goes to another page, and comes back by a link with this query. */
export async function comeBack(user, query = '') {
  user.page.leave();
  user.page.enter({ page: 'memory', query: parseQuery(query) });
  user.page.setVisible(true);
  await vi.dynamicImportSettled();
}
