import { describe, expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { EngineClient } from '../engine/engine-client.ts';
import { parseQuery } from '../shell/query.ts';
import { GomokuPresenter } from './page.ts';

function open(query, options) {
  const world = testApp(options);
  const presenter = new GomokuPresenter(world.app, world.thinker);
  presenter.arrive(parseQuery(query));
  return {
    ...world,
    presenter,
    round: presenter.round,
    tap: (point) => presenter.round.tap(point, 'pointer'),
    moves: () => presenter.round.link().match(/[a-z]\d+/g) ?? [],
  };
}

const enabled = (round) =>
  round.screen().actions.flatMap(({ name, enabled }) => (enabled ? [name] : []));

test('the computer answers after a moment, and takes no tap meanwhile', () => {
  const { round, tap, wait, moves } = open('computer=white');
  tap('h8');
  tap('a1');
  wait(399);
  expect(moves()).toEqual(['h8']);
  expect(round.screen()).toMatchObject({ turn: 'The computer’s move', stop: 'Stop' });
  wait(1);
  expect(moves()).toHaveLength(2);
  expect(round.screen()).toMatchObject({ turn: 'Your move', stop: '' });
});

test('as Black it opens, and that move cannot be undone', () => {
  const { round, wait, moves } = open('computer=black&rule=renju&size=9');
  wait(1000);
  expect(moves()).toHaveLength(1);
  expect(enabled(round)).toEqual(['hint', 'resign']);
  expect(round.progress).toBe('untouched');
});

test('undo while it thinks drops the late reply', () => {
  const { round, tap, wait, moves } = open('computer=white');
  tap('h8');
  round.undo();
  wait(1000);
  expect(moves()).toEqual([]);
  tap('a1');
  wait(1000);
  const fresh = open(`computer=white&seed=${round.saved().computer.seed}&moves=a1`);
  fresh.wait(1000);
  expect(moves()).toEqual(fresh.moves());
});

test('undo takes back the move and the reply, and redo brings back both', () => {
  const { round, tap, wait, moves } = open('computer=white');
  tap('h8');
  wait(1000);
  const played = moves();
  round.undo();
  wait(1000);
  expect(moves()).toEqual([]);
  round.redo();
  expect(moves()).toEqual(played);
});

test('it does not move after the end, and the result is told to the person', () => {
  const { round, tap, wait, moves } = open('computer=white&moves=h8h9i8i9j8j9k8k9');
  tap('l8');
  wait(1000);
  expect(moves()).toHaveLength(9);
  expect(round.screen().result.title).toBe('You win');
  round.undo();
  tap('a1');
  round.resign();
  expect(round.screen().result).toMatchObject({ title: 'You lose', detail: 'Black resigned.' });
});

test('under Renju it plays on when its only block is forbidden', () => {
  const { wait, moves } = open('computer=black&level=4&rule=renju&moves=h8g6f6g5f7g4h7g3g2a1');
  wait(1000);
  expect(moves()).toHaveLength(11);
  expect(moves()).not.toContain('g7');
});

test('another round has another seed, and seeds vary its play', () => {
  const { presenter, tap, wait, moves } = open('computer=white');
  const replies = new Set();
  for (let game = 0; game < 8; game++) {
    tap('h8');
    wait(1000);
    replies.add(moves()[1]);
    presenter.restart();
  }
  expect(replies.size).toBeGreaterThan(2);
});

test('Stop plays the best move so far, and ends the search', () => {
  const { round, tap, wait, moves, threads } = open('computer=white&level=5');
  tap('h8');
  wait(100);
  round.stop();
  expect(moves()).toHaveLength(2);
  expect(threads[0].isAlive).toBe(false);
});

test('a game against it resumes, also when it was thinking', () => {
  const { tap, storage } = open('computer=white&level=3');
  tap('h8');
  const { round, wait, moves } = open('', { storage });
  wait(1000);
  expect(moves()).toHaveLength(2);
  expect(round.screen().subtitle).toBe('Freestyle · Keen');
});

test('it waits while nobody is watching', () => {
  const { presenter, tap, wait, moves } = open('computer=white');
  tap('h8');
  presenter.setWatched(false);
  wait(5000);
  expect(moves()).toHaveLength(1);
  presenter.setWatched(true);
  wait(1000);
  expect(moves()).toHaveLength(2);
});

test('a hint shows the winning point, and one touch then plays it', () => {
  const { round, wait } = open('moves=h8g8i8a1j8a3k8a5');
  round.hint();
  wait(1000);
  expect(round.screen().hint).toBe('Try l8.');
  round.tap('l8', 'touch');
  expect(round.screen().result.title).toBe('Black wins');
});

test.each(['computer=red', 'computer=white&level=7', 'computer=black&seed=x'])(
  'the link %s gets a message',
  (query) => expect(open(query).notices()).toEqual(['badLink']),
);

describe("the engine's thread", () => {
  test('is not started by two people', () => {
    const { tap, wait, threads } = open('');
    tap('h8');
    wait(1000);
    expect(threads).toEqual([]);
  });

  test.each([true, false])('is replaced when it dies (with a word: %s)', (withWord) => {
    const { tap, wait, moves, threads } = open('computer=white');
    tap('h8');
    threads[0].die();
    if (withWord) threads[0].onDeath();
    wait(withWord ? 1000 : 31_000);
    expect(moves()).toHaveLength(2);
  });

  test('gets a message when it cannot start, and a tap tries again', () => {
    const { app, notices } = testApp();
    let starts = 0;
    const thinker = new EngineClient(() => {
      starts++;
      throw new Error('no workers here');
    }, app.host.clock);
    const presenter = new GomokuPresenter(app, thinker);
    presenter.arrive(parseQuery('computer=black'));
    expect([notices(), starts]).toEqual([['noEngine'], 3]);
    presenter.round.tap('h8', 'touch');
    expect(starts).toBe(6);
  });
});
