import { describe, expect, test } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { mapStorage } from '../../../tests/support/host.ts';
import { BLACK_WINS } from '../../../tests/support/positions.ts';

const KEY = 'pairfive.gomoku';
const BACK = 'Back to the previous game';

async function openTab(storage, query = '', startAt = 0) {
  const user = await openGomoku(query, { storage, startAt });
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

test('a finished game stays as it ended, and another move after Undo starts a copy', async () => {
  const { app, host, press, play, stored, storage } = await openTab(
    undefined,
    'moves=h8a1i8a2j8a3k8a4',
  );
  const games = () => app.collection.list('gomoku');
  play('l8');
  const [finished] = games();
  for (const label of ['Undo', 'Redo', 'Undo']) press(label);
  expect(games()).toEqual([finished]);
  play('o15');
  play('a5');
  expect(games()).toEqual([expect.objectContaining({ isOver: true }), finished]);
  expect(host.navigations.at(-1).route.revisits).toBe(games()[0].id);
  await stored();
  const later = await openTab(storage, `item=${finished.id}`);
  expect(later.game().result.title).toBe('Black wins');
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

  test.each(['{"version":1,"da', 'null', '{"version":1}'])('damaged: %s', async (text) => {
    const storage = mapStorage({ [KEY]: text, [`${KEY}.damaged.1`]: 'earlier damage' });
    const { notices, play, stored } = await openTab(storage);
    play('h8');
    await stored();
    expect(notices()).toEqual(['saveDamaged']);
    expect(storage.read(`${KEY}.damaged.1`)).toBe('earlier damage');
    expect(storage.read(`${KEY}.damaged.2`)).toBe(text);
    const later = await openTab(storage);
    expect([later.pos(), later.notices()]).toEqual(['h8', []]);
  });

  test.each([
    { setup, log: ['h8', 'h8'], played: 2 },
    { setup: { ...setup, size: 1e9 }, log: [], played: 0 },
  ])('a game that does not replay: %j', async (game) => {
    const { app, notices, play, storage } = await openTab(mapStorage({ [KEY]: saved(game) }));
    play('h8');
    expect(notices()).toEqual(['saveDamaged']);
    expect(app.collection.list('gomoku').map(({ data }) => data)).toContainEqual(game);
    expect((await openTab(storage)).pos()).toBe('h8');
  });

  test('damaged, with no room for a copy', async () => {
    const storage = mapStorage({ [KEY]: '{' });
    const { play, notices, stored } = await openTab({ ...storage, write: fail });
    play('h8');
    await stored();
    expect(notices()).toEqual(['saveDamaged', 'storageFull']);
    expect(storage.read(KEY)).toBe('{');
  });

  test('from a newer version', async () => {
    const newer = '{"version":2,"data":"anything"}';
    const tab = await openTab(mapStorage({ [KEY]: newer }));
    tab.play('h8');
    await tab.stored();
    expect([tab.pos(), tab.notices(), tab.storage.read(KEY)]).toEqual(['h8', ['saveNewer'], newer]);
  });

  test('blocked, said once', async () => {
    const { press, notices, play, pos } = await openTab({ read: fail, write: fail });
    expect(notices()).toEqual(['storageBlocked']);
    press('Dismiss');
    play('h8');
    expect([pos(), notices()]).toEqual(['h8', []]);
  });

  test('full, until there is room again', async () => {
    const { storage, notices, play, stored } = await openTab(undefined, 'moves=a1');
    await stored();
    const { write } = storage;
    [storage.write, storage.disk.isFull] = [fail, true];
    play('b2');
    await stored();
    expect([notices(), (await openTab(storage)).pos()]).toEqual([['storageFull'], 'a1']);
    [storage.write, storage.disk.isFull] = [write, false];
    play('c3');
    await stored();
    expect([notices(), (await openTab(storage)).pos()]).toEqual([[], 'a1b2c3']);
  });

  test('cleared', async () => {
    const { storage, notices, play } = await openTab(undefined, 'moves=a1');
    storage.map.clear();
    play('b2');
    expect([notices(), (await openTab(storage)).pos()]).toEqual([['storageCleared'], 'a1b2']);
  });
});

describe('two tabs', () => {
  test('follow each other’s moves, from the first', async () => {
    const first = await openTab(undefined, 'rule=renju');
    await first.app.collection.open();
    const second = await openTab(first.storage);
    second.play('b2');
    await second.stored();
    expect([first.pos(), first.notices()]).toEqual(['b2', ['otherTab']]);
    first.play('c3');
    await first.stored();
    expect([second.pos(), second.app.collection.list('gomoku').length]).toEqual(['b2c3', 1]);
    first.press('New game');
    second.page.leave();
    expect([first.notices(), second.notices()]).toEqual([[], []]);
  });

  test('can each have a game, and each gets its own back after a reload', async () => {
    const first = await openTab(undefined, 'moves=a1');
    const second = await openTab(first.storage, 'moves=b2');
    await second.stored();
    expect(first.pos()).toBe('a1');
    const reloaded = await openTab(first.storage);
    expect(reloaded.pos()).toBe('b2');
    reloaded.page.enter(first.host.navigations.at(-1).route);
    expect(reloaded.pos()).toBe('a1');
  });

  test('keep both games if each moves before it hears of the other', async () => {
    const first = await openTab(undefined, 'moves=a1');
    const second = await openTab(first.storage);
    await second.stored();
    first.storage.disk.isDeaf = true;
    second.play('b2');
    await second.stored();
    first.wait(1000);
    first.play('c3');
    await first.stored();
    expect([first.pos(), first.notices()]).toEqual(['a1c3', ['changedTwice']]);
    const logs = first.app.collection.list('gomoku').map(({ data }) => data.log.join(''));
    expect(logs).toEqual(['a1c3', 'a1b2']);
  });
});

describe('the library', () => {
  const logsOf = ({ app }) => app.collection.list('gomoku').map(({ data }) => data.log.join(''));

  test('keeps every game that has a move, and no untouched board', async () => {
    const tab = await openTab();
    for (const point of ['a1', 'b2', 'c3']) {
      tab.play(point);
      tab.press('New game');
      tab.press('New game');
    }
    expect(logsOf(await openTab(tab.storage))).toEqual(['c3', 'b2', 'a1']);
  });

  test('keeps a link’s game once, however often it is opened', async () => {
    const { storage } = await openTab(undefined, 'moves=h8i9');
    await openTab(storage, 'moves=a1');
    expect(logsOf(await openTab(storage, 'moves=h8i9')).sort()).toEqual(['a1', 'h8i9']);
  });

  test('opens a game by its id, and says so if there is none', async () => {
    const { app, storage } = await openTab(undefined, 'moves=h8');
    const [{ id }] = app.collection.list('gomoku');
    await openTab(storage, 'moves=a1');
    expect((await openTab(storage, `item=${id}`)).pos()).toBe('h8');
    const lost = await openTab(storage, 'item=other');
    expect([lost.pos(), lost.notices()]).toEqual(['h8', ['noSuchItem']]);
  });

  test('goes back to the game in progress after a look at a finished one', async () => {
    const { app, storage } = await openTab(undefined, `moves=${BLACK_WINS}`);
    await openTab(storage, 'moves=a1', 1000);
    await openTab(storage, `item=${app.collection.list('gomoku')[0].id}`, 2000);
    expect((await openTab(storage, '', 3000)).pos()).toBe('a1');
  });

  test('takes a deleted game off the board', async () => {
    const tab = await openTab(undefined, 'rule=renju&moves=h8');
    const [{ id, kind }] = tab.app.collection.list('gomoku');
    tab.app.collection.save({ id, kind, deletedAt: 1 });
    expect([tab.link(), logsOf(tab)]).toEqual(['rule=renju&size=15', []]);
  });

  test('gives "Play the computer" its own game back, and keeps the other', async () => {
    const shortcut = 'computer=white&resume=1';
    const { storage } = await openTab(undefined, 'computer=white&level=4&moves=a1b2');
    await openTab(storage, 'moves=h8');
    const tab = await openTab(storage, shortcut);
    expect([tab.pos(), logsOf(tab).length]).toEqual(['a1b2', 2]);
    tab.press('Resign');
    expect((await openTab(storage, shortcut)).saved()).toMatchObject({
      log: [],
      computer: { level: 4 },
    });
  });
});
