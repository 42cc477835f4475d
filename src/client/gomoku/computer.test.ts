import { describe, expect, test } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { testApp } from '../../../tests/support/host.ts';
import { EngineClient } from '../engine/engine-client.ts';

test('the computer answers after a moment, and takes no tap meanwhile', async () => {
  const { tap, wait, moves, ...user } = await openGomoku('computer=white');
  tap('h8');
  tap('a1');
  wait(399);
  expect(moves()).toEqual(['h8']);
  expect(user.game()).toMatchObject({
    turn: 'The computer’s move',
    statusButton: { label: 'Stop' },
  });
  wait(1);
  expect(moves()).toHaveLength(2);
  expect(user.game()).toMatchObject({ turn: 'Your move', statusButton: null });
});

test('as Black it opens, and that move cannot be undone', async () => {
  const { wait, moves, ...user } = await openGomoku('computer=black&rule=renju&size=9');
  wait(1000);
  expect(moves()).toHaveLength(1);
  expect(user.enabled()).toEqual(['Hint', 'Resign', 'Share']);
  user.press('New game');
  wait(1000);
  expect(user.game().statusButton).toBeNull();
});

test('undo while it thinks drops the late reply', async () => {
  const { tap, wait, moves, ...user } = await openGomoku('computer=white');
  tap('h8');
  user.press('Undo');
  wait(1000);
  expect(moves()).toEqual([]);
  tap('a1');
  wait(1000);
  const fresh = await openGomoku(`computer=white&seed=${user.saved().computer.seed}&moves=a1`);
  fresh.wait(1000);
  expect(moves()).toEqual(fresh.moves());
});

test('undo takes back the move and the reply, and redo brings back both', async () => {
  const { tap, wait, moves, ...user } = await openGomoku('computer=white');
  tap('h8');
  wait(1000);
  const played = moves();
  user.press('Undo');
  wait(1000);
  expect(moves()).toEqual([]);
  user.press('Redo');
  expect(moves()).toEqual(played);
});

test('it does not move after the end, and the result is told to the person', async () => {
  const { tap, wait, moves, ...user } = await openGomoku('computer=white&moves=h8h9i8i9j8j9k8k9');
  tap('l8');
  wait(1000);
  expect(moves()).toHaveLength(9);
  expect(user.game().result.title).toBe('You win');
  user.press('Undo');
  tap('a1');
  user.press('Resign');
  expect(user.game().result).toMatchObject({ title: 'You lose', detail: 'Black resigned.' });
});

test('under Renju it plays on when its only block is forbidden', async () => {
  const { wait, moves } = await openGomoku(
    'computer=black&level=4&rule=renju&moves=h8g6f6g5f7g4h7g3g2a1',
  );
  wait(1000);
  expect(moves()).toHaveLength(11);
  expect(moves()).not.toContain('g7');
});

test('another round has another seed, and seeds vary its play', async () => {
  const { tap, wait, moves, ...user } = await openGomoku('computer=white');
  const replies = new Set();
  for (let game = 0; game < 8; game++) {
    tap('h8');
    wait(1000);
    replies.add(moves()[1]);
    user.press('New game');
  }
  expect(replies.size).toBeGreaterThan(2);
});

test('Stop plays the best move so far, and ends the search', async () => {
  const { tap, wait, moves, threads, ...user } = await openGomoku('computer=white&level=5');
  tap('h8');
  wait(100);
  user.press('Stop');
  expect(moves()).toHaveLength(2);
  expect(threads[0].isAlive).toBe(false);
});

test('a game against it resumes, also when it was thinking', async () => {
  const { tap, storage } = await openGomoku('computer=white&level=3');
  tap('h8');
  const { wait, moves, ...user } = await openGomoku('', { storage });
  wait(1000);
  expect(moves()).toHaveLength(2);
  expect(user.screen().subtitle).toBe('Freestyle · Keen');
});

test('it waits while nobody is watching', async () => {
  const { tap, wait, moves, ...user } = await openGomoku('computer=white');
  tap('h8');
  user.page.setVisible(false);
  wait(5000);
  expect(moves()).toHaveLength(1);
  user.page.setVisible(true);
  wait(1000);
  expect(moves()).toHaveLength(2);
});

test('a hint shows the winning point, and one touch then plays it', async () => {
  const { wait, ...user } = await openGomoku('moves=h8g8i8a1j8a3k8a5');
  user.press('Hint');
  wait(1000);
  expect(user.game().statusLine).toBe('Try l8.');
  user.tap('l8', 'touch');
  expect(user.game().result.title).toBe('Black wins');
});

test.each(['computer=red', 'computer=white&level=7', 'computer=black&seed=x'])(
  'the link %s gets a message',
  async (query) => expect((await openGomoku(query)).notices()).toEqual(['badLink']),
);

describe("the engine's thread", () => {
  test('is not started by two people', async () => {
    const { tap, wait, threads } = await openGomoku('');
    tap('h8');
    wait(1000);
    expect(threads).toEqual([]);
  });

  test.each([true, false])('is replaced when it dies (with a word: %s)', async (withWord) => {
    const { tap, wait, moves, threads } = await openGomoku('computer=white');
    tap('h8');
    threads[0].die();
    if (withWord) threads[0].onDeath();
    wait(withWord ? 1000 : 31_000);
    expect(moves()).toHaveLength(2);
  });

  test('gets a message when it cannot start, and a tap tries again', async () => {
    let starts = 0;
    const engine = new EngineClient(() => {
      starts++;
      throw new Error('no workers here');
    }, testApp().host.clock);
    const { notices, tap } = await openGomoku('computer=black', { engine });
    expect([notices(), starts]).toEqual([['noEngine'], 3]);
    tap('h8', 'touch');
    expect(starts).toBe(6);
  });
});
