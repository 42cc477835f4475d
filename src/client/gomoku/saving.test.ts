import { describe, expect, test } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { mapStorage } from '../../../tests/support/host.ts';
import { BLACK_WINS } from '../../../tests/support/positions.ts';

const KEY = 'pairfive.gomoku';
const BACK = 'Back to the previous game';

async function openTab(storage, query = '') {
  const user = await openGomoku(query, { storage });
  return { ...user, play: user.tap, pos: () => user.moves().join('') };
}

const fail = () => {
  throw new Error('Refused');
};

test('every move is saved, undone ones too', async () => {
  const { storage, press, play } = await openTab();
  play('h8');
  play('i9');
  press('Undo');
  expect((await openTab(storage)).saved()).toMatchObject({ log: ['h8', 'i9'], played: 1 });
});

test('a finished game gives way to a new one under the same rule', async () => {
  const { storage } = await openTab(undefined, `rule=renju&moves=${BLACK_WINS}`);
  expect((await openTab(storage)).link()).toBe('rule=renju&size=15');
});

test('a game that was replaced can be had back, even after two restarts and a reload', async () => {
  const { storage, press, game } = await openTab(undefined, 'moves=h8i9');
  press('New game');
  press('New game');
  expect(game().statusButton.label).toBe(BACK);
  const later = await openTab(storage);
  later.play('a1');
  await later.openSheet('Options');
  later.press(BACK);
  expect(later.pos()).toBe('h8i9');
  await later.openSheet('Options');
  later.press(BACK);
  expect(later.pos()).toBe('a1');
});

test.each([
  ['moves=h8h8', 'move 2, "h8", is on a point that is already taken'],
  ['moves=h8i9j', 'move 3, "j", is not a point'],
  ['moves=h8%E4%B', 'move 2'],
  ['rule=caro', 'the rule must be freestyle, standard or renju'],
  ['size=15x', 'the size must be a whole number from 9 to 20'],
])('the link %s is refused by name, and the game stays', async (query, cause) => {
  const { screen, pos, press } = await openTab(
    (await openTab(undefined, 'moves=a1')).storage,
    query,
  );
  expect(screen().notices[0].text).toContain(cause);
  expect(pos()).toBe('a1');
  press('New game');
  expect(screen().notices).toEqual([]);
});

test('a link may have capitals, separators, empty values and a chat app’s own parameters', async () => {
  const { link } = await openTab(undefined, 'from=chat&rule=Renju&size=&moves=H8%2C+i9');
  expect(link()).toBe('rule=renju&size=15&moves=h8i9');
  expect((await openTab((await openTab(undefined, 'moves=a1')).storage, 'from=chat')).pos()).toBe(
    'a1',
  );
});

describe('storage trouble gets a notice, destroys nothing and leaves the game playable', () => {
  const saved = (current) => JSON.stringify({ version: 1, data: { current, previous: null } });
  const setup = { rule: 'freestyle', size: 15 };

  test.each([
    '{"version":1,"da',
    'null',
    '{"version":1}',
    saved({ setup, log: ['h8', 'h8'], played: 2 }),
    saved({ setup: { ...setup, size: 1e9 }, log: [], played: 0 }),
  ])('damaged: %s', async (text) => {
    const storage = mapStorage({ [KEY]: text, [`${KEY}.damaged.1`]: 'earlier damage' });
    const { notices, play } = await openTab(storage);
    play('h8');
    expect(notices()).toEqual(['saveDamaged']);
    expect(storage.read(`${KEY}.damaged.1`)).toBe('earlier damage');
    expect(storage.read(`${KEY}.damaged.2`)).toBe(text);
    expect((await openTab(storage)).pos()).toBe('h8');
  });

  test('damaged, with no room for a copy', async () => {
    const storage = mapStorage({ [KEY]: '{' });
    const { play, notices } = await openTab({
      read: storage.read,
      write: (key, text) => (key === KEY ? storage.write(key, text) : fail()),
    });
    play('h8');
    expect(notices()).toEqual(['saveDamaged', 'storageFull']);
    expect(storage.read(KEY)).toBe('{');
  });

  test('from a newer version, also one that turns up in mid-game', async () => {
    const newer = '{"version":2,"data":"anything"}';
    const running = await openTab(undefined, 'moves=a1');
    running.storage.write(KEY, newer);
    for (const tab of [running, await openTab(running.storage)]) {
      tab.play('h8');
      expect(tab.notices()).toEqual(['saveNewer']);
      expect(tab.pos()).toContain('h8');
      expect(tab.storage.read(KEY)).toBe(newer);
    }
  });

  test('blocked, said once', async () => {
    const { press, notices, play, pos } = await openTab({ read: fail, write: fail });
    expect(notices()).toEqual(['storageBlocked']);
    press('Dismiss');
    play('h8');
    expect([pos(), notices()]).toEqual(['h8', []]);
  });

  test('full, until there is room again', async () => {
    const { storage, notices, play } = await openTab(undefined, 'moves=a1');
    const { write } = storage;
    storage.write = fail;
    play('b2');
    expect([notices(), (await openTab(storage)).pos()]).toEqual([['storageFull'], 'a1']);
    storage.write = write;
    play('c3');
    expect([notices(), (await openTab(storage)).pos()]).toEqual([[], 'a1b2c3']);
  });

  test('cleared', async () => {
    const { storage, notices, play } = await openTab(undefined, 'moves=a1');
    storage.map.clear();
    play('b2');
    expect([notices(), (await openTab(storage)).pos()]).toEqual([['storageCleared'], 'a1b2']);
  });

  test('a second tab is followed', async () => {
    const first = await openTab(undefined, 'moves=a1');
    (await openTab(first.storage)).play('b2');
    first.page.setVisible(true);
    expect([first.pos(), first.notices()]).toEqual(['a1b2', ['otherTab']]);
  });

  test('a second tab that went unnoticed has its game kept', async () => {
    const first = await openTab(undefined, 'moves=a1');
    (await openTab(first.storage)).play('b2');
    first.play('c3');
    expect([first.pos(), first.notices()]).toEqual(['a1c3', ['otherTabOvertaken']]);
    await first.openSheet('Options');
    first.press(BACK);
    expect(first.pos()).toBe('a1b2');
  });
});
