// What the contract promises of every page. Rooms need a server, and are driven in tests/online.
import { describe, expect, test, vi } from 'vitest';
import { testApp } from '../../tests/support/host.ts';
import { gomokuData } from '../../tests/support/library.ts';
import { testDevice } from '../../tests/support/online.ts';
import { userOf } from '../../tests/support/user.ts';
import { pick, seededRandom } from '../core/random.ts';
import { formatDeckLink } from '../formats/decks/link.ts';
import { LANGUAGE_CODES } from '../locales/languages.ts';
import { createDecksPage } from './decks/index.ts';
import { openKeptDecks } from './decks/kept/index.ts';
import { createGomokuPage } from './gomoku/index.ts';
import { createHomePage } from './home/index.ts';
import { createLearnPage } from './learn/index.ts';
import { createLibraryPage } from './library/index.ts';
import { createMemoryPage } from './memory/index.ts';
import { createLobbyPage } from './online/index.ts';
import { createPracticePage } from './practice/index.ts';
import { createProgressPage } from './progress/index.ts';
import { createPuzzlesPage } from './puzzles/index.ts';
import { createSetsPage } from './sets/index.ts';
import { formatRoute, GAMES, parseRoute } from './shell/index.ts';
import { createStudyPage } from './study/index.ts';
import { createWhiteboardPage } from './whiteboard/index.ts';

const STEPS = 60;

const voice = { say: () => undefined, canSay: () => true };
const memory = { openDealer: () => Promise.reject(new Error('No decks')), say: () => undefined };
const unreachable = {
  site: 'http://rooms.test/',
  post: () => Promise.reject(new Error('Offline')),
  randomBytes: async (count) => new Uint8Array(count),
};
/** It never answers, so that no step waits for a search. */
const engine = { run: () => () => undefined };
const pairs = ['dog', 'cat'].map((text) => ({ a: { text }, b: { text: `${text}s` } }));
const play = formatDeckLink({ title: '', pairs, styles: { a: {}, b: {} }, credits: [] });

const PAGES = [
  [{ page: 'home' }, (app) => createHomePage(app, GAMES)],
  [{ page: 'memory', query: { size: '2x2' } }, (app) => createMemoryPage(app, memory)],
  [{ page: 'gomoku', query: { moves: 'h8' } }, (app) => createGomokuPage(app, engine)],
  [{ page: 'study', query: { moves: 'h8i9' } }, (app) => createStudyPage(app, engine)],
  [{ page: 'puzzles', query: {} }, (app) => createPuzzlesPage(app, engine)],
  [{ page: 'learn', query: { lesson: 'trap' } }, (app) => createLearnPage(app)],
  [
    { page: 'practice', query: { deck: 'fruit', mode: 'match' } },
    async (app) => createPracticePage(app, { keptDecks: await openKeptDecks(app), voice }),
  ],
  [
    { page: 'whiteboard', query: {} },
    async (app) => createWhiteboardPage(app, { keptDecks: await openKeptDecks(app), ...voice }),
  ],
  [{ page: 'progress', query: {} }, (app) => createProgressPage(app, true)],
  [
    { page: 'sets', query: { set: 'a' } },
    (app) => {
      const problems = [{ title: '', stones: 'r15 b h8 h9', task: 'win', flaw: 'unproven' }];
      app.collection.save({ id: 'a', kind: 'set', data: { problems } });
      return createSetsPage(app, engine, {});
    },
  ],
  [
    { page: 'library', query: {} },
    (app) => {
      for (const id of ['a', 'b'])
        app.collection.save({ id, kind: 'gomoku', data: gomokuData('h8') });
      return createLibraryPage(app);
    },
  ],
  [{ page: 'online', game: 'race' }, (app) => createLobbyPage(app, testDevice(unreachable))],
  [
    { page: 'decks', play },
    async (app) => createDecksPage(app, { keptDecks: await openKeptDecks(app), memory }),
  ],
];

/** Every intent that a front end could send from this screen, with one point and one card. */
function intentsOn(user, random) {
  const parts = user.inReach();
  const offered = parts.flatMap(({ intent, enabled, choices }) => {
    if (!intent || enabled === false) return [];
    const value = `${Math.floor(random() * (choices?.length ?? 6))}`;
    return 'value' in intent ? { ...intent, value } : intent;
  });
  const points = parts.filter((part) => 'stone' in part);
  const cards = parts.filter((part) => 'face' in part);
  return [
    ...offered,
    ...(points.length > 0
      ? [{ type: 'tapPoint', point: pick(points, random).name, by: 'pointer' }]
      : []),
    ...cards.slice(0, 8).map(({ index }) => ({ type: 'tapCard', index })),
  ];
}

test('every game is among the pages that are tested here', () => {
  expect(PAGES.map(([{ page }]) => page)).toEqual(expect.arrayContaining(GAMES));
});

describe.each(PAGES)('$page', (route, create) => {
  test.each(LANGUAGE_CODES)('in %s has all its words, whatever is pressed', async (language) => {
    const { app, wait } = testApp({ languages: [language] });
    const random = seededRandom(1);
    const user = userOf(await create(app), route);
    const seen = new Set();
    for (let step = 0; step < STEPS; step++) {
      await vi.dynamicImportSettled();
      const screen = JSON.stringify(user.screen());
      expect(screen).not.toMatch(/undefined|NaN|\[object/);
      expect(screen, 'every change is announced').toBe(JSON.stringify(user.page.screen()));
      seen.add(screen);
      user.send(pick(intentsOn(user, random), random));
      wait(random() * 1000);
    }
    expect(seen.size).toBeGreaterThan(2);
  });

  test('is not changed by entering its route again', async () => {
    const { app, host } = testApp();
    const user = userOf(await create(app), route);
    await vi.dynamicImportSettled();
    const [screen, navigations] = [user.screen(), [...host.navigations]];
    user.page.enter({ ...route });
    expect([user.page.screen(), host.navigations]).toEqual([screen, navigations]);
  });

  test('has a route that survives being written', () => {
    const { name, query } = formatRoute(route);
    const written = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
    expect(parseRoute({ name, query: written })).toMatchObject(route);
  });
});
