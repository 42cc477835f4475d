import { expect, test } from 'vitest';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { userOf } from '../../../tests/support/user.ts';
import { openKeptDecks } from '../decks/kept/index.ts';
import { createWhiteboardPage } from './index.ts';

async function open(storage, answers, startAt = 0) {
  const world = testApp({ storage, startAt });
  const device = { keptDecks: await openKeptDecks(world.app), say: () => undefined };
  const user = userOf(await createWhiteboardPage(world.app, device), { page: 'whiteboard' });
  const cards = () => user.screen().game.rows.flat();
  const board = {
    ...{ ...world, ...user },
    turned: () => cards().flatMap(({ number, status }) => (status === 'view' ? number : [])),
    scores: () =>
      user
        .screen()
        .game.figures.map(({ label, value, toMove }) => `${toMove ? '>' : ''}${label} ${value}`),
    type: (...keys) => keys.map((key) => user.send({ type: 'key', key: `${key}` })),
    /** The numbers of each pair, read from the saved deal. */
    pairs() {
      const pairs = JSON.parse(
        storage.read('pairfive.whiteboard'),
      ).data.lesson.record.setup.cards.map(({ pair }) => pair);
      return [...new Set(pairs)].map((pair) => [
        pairs.indexOf(pair) + 1,
        pairs.lastIndexOf(pair) + 1,
      ]);
    },
    setUp(more) {
      for (const [label, text] of Object.entries(more)) user.answer(label, text);
      user.press('Start');
    },
  };
  if (answers) board.setUp({ 'Run through the pairs first': '', ...answers });
  return board;
}

test('a number turns its card, at once if no other number begins with it', async () => {
  const board = await open(mapStorage(), { Pairs: '10' });
  board.type(7);
  expect(board.turned()).toEqual([7]);
  board.press('Undo');
  board.type(1);
  expect([board.turned(), board.screen().typed]).toEqual([[], '1']);
  board.type(2);
  expect(board.turned()).toEqual([12]);
  board.press('Undo');
  board.type(2, 5, 2, 'Escape', 1);
  board.wait(1000);
  expect(board.turned()).toEqual([1]);
});

test('scores and the turn carry into the next deck and through a reload, and Undo goes back', async () => {
  const storage = mapStorage();
  const board = await open(storage, { Pairs: '3', Teams: '3', 'Team 2': 'Owls' });
  const [first, second] = board.pairs();
  board.type(first[0], second[0], ...first);
  expect(board.scores()).toEqual(['Team 1 0', '>Owls 1', 'Team 3 0']);
  board.press('Deck and teams');
  board.setUp({ Deck: 'Animals' });
  const reloaded = await open(storage);
  expect([reloaded.screen().subtitle, reloaded.scores()]).toEqual([
    expect.stringContaining('Animals'),
    ['Team 1 0', '>Owls 1', 'Team 3 0'],
  ]);
  reloaded.press('Undo');
  reloaded.press('Undo');
  expect([reloaded.turned(), reloaded.scores()[1]]).toEqual([[first[0]], '>Owls 0']);
});

test('after a finished board the next team begins, and next week the scores start again', async () => {
  const storage = mapStorage();
  const board = await open(storage, { Pairs: '2' });
  board.type(...board.pairs().flat());
  board.wait(1000);
  expect(board.screen().game.result.title).toBe('In the lead: Team 1');
  board.press('Next pairs');
  expect(board.scores()).toEqual(['Team 1 2', '>Team 2 0']);
  const later = await open(storage, null, 7 * 86_400_000);
  later.press('Deck and teams');
  later.setUp({});
  expect(later.scores()).toEqual(['>Team 1 0', 'Team 2 0']);
});

test('the run through shows each word, then its partner, and then the game', async () => {
  const board = await open(mapStorage());
  board.setUp({ Pairs: '2' });
  const shown = () => board.screen().run?.faces.filter(Boolean).length;
  const steps = [
    'PageDown',
    'ArrowRight',
    'ArrowLeft',
    '1',
    'PageDown',
    'PageDown',
    'PageDown',
  ].map((key) => {
    board.type(key);
    return shown();
  });
  expect([steps, board.turned()]).toEqual([[2, 1, 2, 2, 1, 2, undefined], []]);
});
