import { describe, expect, test } from 'vitest';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { BLACK_WINS } from '../../../tests/support/positions.ts';
import { GomokuPresenter } from '../gomoku/page.ts';
import { parseQuery } from './query.ts';

const KEY = 'pairfive.gomoku';

function openTab(storage, query = '') {
  const tab = testApp({ storage });
  const presenter = new GomokuPresenter(tab.app);
  presenter.arrive(parseQuery(query));
  const play = (point) => presenter.round.tap(point, 'pointer');
  return { ...tab, presenter, play, pos: () => presenter.round.saved().log.join('') };
}

const fail = () => {
  throw new Error('Refused');
};

test('every move is saved, undone ones too', () => {
  const { storage, presenter, play } = openTab();
  play('h8');
  play('i9');
  presenter.round.undo();
  expect(openTab(storage).presenter.round.saved()).toMatchObject({ log: ['h8', 'i9'], played: 1 });
});

test('a finished game gives way to a new one under the same rule', () => {
  const { storage } = openTab(undefined, `rule=renju&moves=${BLACK_WINS}`);
  expect(openTab(storage).presenter.round.link()).toBe('rule=renju&size=15');
});

test('a game that was replaced can be had back, even after two restarts and a reload', () => {
  const { storage, presenter } = openTab(undefined, 'moves=h8i9');
  presenter.restart();
  presenter.restart();
  expect(presenter.offersPrevious).toBe(true);
  const later = openTab(storage);
  later.play('a1');
  later.presenter.backToPrevious();
  expect(later.pos()).toBe('h8i9');
  later.presenter.backToPrevious();
  expect(later.pos()).toBe('a1');
});

test.each([
  ['moves=h8h8', 'move 2, "h8", is on a point that is already taken'],
  ['moves=h8i9j', 'move 3, "j", is not a point'],
  ['moves=h8%E4%B', 'move 2'],
  ['rule=caro', 'the rule must be freestyle, standard or renju'],
  ['size=15x', 'the size must be a whole number from 9 to 20'],
])('the link %s is refused by name, and the game stays', (query, cause) => {
  const { app, pos, presenter } = openTab(openTab(undefined, 'moves=a1').storage, query);
  expect(app.notices[0].text.en).toContain(cause);
  expect(pos()).toBe('a1');
  presenter.restart();
  expect(app.notices).toEqual([]);
});

test('a link may have capitals, separators, empty values and a chat app’s own parameters', () => {
  const { presenter } = openTab(undefined, 'from=chat&rule=Renju&size=&moves=H8%2C+i9');
  expect(presenter.round.link()).toBe('rule=renju&size=15&moves=h8i9');
  expect(openTab(openTab(undefined, 'moves=a1').storage, 'from=chat').pos()).toBe('a1');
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
  ])('damaged: %s', (text) => {
    const storage = mapStorage({ [KEY]: text, [`${KEY}.damaged.1`]: 'earlier damage' });
    const { notices, play } = openTab(storage);
    play('h8');
    expect(notices()).toEqual(['saveDamaged']);
    expect(storage.read(`${KEY}.damaged.1`)).toBe('earlier damage');
    expect(storage.read(`${KEY}.damaged.2`)).toBe(text);
    expect(openTab(storage).pos()).toBe('h8');
  });

  test('damaged, with no room for a copy', () => {
    const storage = mapStorage({ [KEY]: '{' });
    const { play, notices } = openTab({
      read: storage.read,
      write: (key, text) => (key === KEY ? storage.write(key, text) : fail()),
    });
    play('h8');
    expect(notices()).toEqual(['saveDamaged', 'storageFull']);
    expect(storage.read(KEY)).toBe('{');
  });

  test('from a newer version, also one that turns up in mid-game', () => {
    const newer = '{"version":2,"data":"anything"}';
    const running = openTab(undefined, 'moves=a1');
    running.storage.write(KEY, newer);
    for (const tab of [running, openTab(running.storage)]) {
      tab.play('h8');
      expect(tab.notices()).toEqual(['saveNewer']);
      expect(tab.pos()).toContain('h8');
      expect(tab.storage.read(KEY)).toBe(newer);
    }
  });

  test('blocked, said once', () => {
    const { app, notices, play, pos } = openTab({ read: fail, write: fail });
    expect(notices()).toEqual(['storageBlocked']);
    app.dismiss('storageBlocked');
    play('h8');
    expect([pos(), notices()]).toEqual(['h8', []]);
  });

  test('full, until there is room again', () => {
    const { storage, notices, play } = openTab(undefined, 'moves=a1');
    const { write } = storage;
    storage.write = fail;
    play('b2');
    expect([notices(), openTab(storage).pos()]).toEqual([['storageFull'], 'a1']);
    storage.write = write;
    play('c3');
    expect([notices(), openTab(storage).pos()]).toEqual([[], 'a1b2c3']);
  });

  test('cleared', () => {
    const { storage, notices, play } = openTab(undefined, 'moves=a1');
    storage.map.clear();
    play('b2');
    expect([notices(), openTab(storage).pos()]).toEqual([['storageCleared'], 'a1b2']);
  });

  test('a second tab is followed', () => {
    const first = openTab(undefined, 'moves=a1');
    openTab(first.storage).play('b2');
    first.presenter.followOtherTab();
    expect([first.pos(), first.notices()]).toEqual(['a1b2', ['otherTab']]);
  });

  test('a second tab that went unnoticed has its game kept', () => {
    const first = openTab(undefined, 'moves=a1');
    openTab(first.storage).play('b2');
    first.play('c3');
    expect([first.pos(), first.notices()]).toEqual(['a1c3', ['otherTabOvertaken']]);
    first.presenter.backToPrevious();
    expect(first.pos()).toBe('a1b2');
  });
});
