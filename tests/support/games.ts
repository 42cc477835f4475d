import { vi } from 'vitest';
import { createGomokuPage } from '../../src/client/gomoku/index.ts';
import { createMemoryPage } from '../../src/client/memory/index.ts';
import { routeToGame } from '../../src/client/memory/link/index.ts';
import { formatQuery, parseQuery } from '../../src/client/shell/index.ts';
import { testApp } from './host.ts';
import { userOf } from './user.ts';

function open(world, page, name, query) {
  const user = userOf(page, { page: name, query: parseQuery(query) });
  return {
    ...world,
    ...user,
    game: () => user.screen().game,
    /** The query that opens the game as it stands. */
    link: () => formatQuery(user.screen().share.route.query),
    saved: () => world.savedOn(name),
  };
}

/** Someone who opens Gomoku with this query. `options` are those of `testApp`. */
export async function openGomoku(query = '', { engine, ...options } = {}) {
  const world = testApp(options);
  const user = open(
    world,
    await createGomokuPage(world.app, engine ?? world.engine),
    'gomoku',
    query,
  );
  const points = () => user.game().board.rows.flat();
  return {
    ...user,
    tap: (point, by = 'pointer') => user.send({ type: 'tapPoint', point, by }),
    pointsWhere: (holds) => points().flatMap((point) => (holds(point) ? point.name : [])),
    moves: () => user.link().match(/[a-z]\d+/g) ?? [],
    enabled: () => user.game().tools.flatMap(({ label, enabled }) => (enabled ? label : [])),
  };
}

/** Someone who opens Memory with this query, and then starts a game with `form`, by label. */
export async function openMemory(query = '', { form, ...options } = {}) {
  const world = testApp(options);
  const device = {
    openDealer: () => Promise.reject(new Error('No decks')),
    say: () => undefined,
    routeToGame: (saved) => routeToGame(saved, () => ({ page: 'decks' })),
  };
  const user = open(world, await createMemoryPage(world.app, device), 'memory', query);
  if (form) await user.startWith(form);
  // A computer player's code is loaded after the game has opened.
  await vi.dynamicImportSettled();
  return user;
}
