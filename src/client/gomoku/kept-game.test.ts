import { describe, expect, test } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import { newRecord } from '../../match/match.ts';
import { recordOf } from '../study/game-record.ts';
import { describeGomoku } from './describe.ts';
import { keepRoomGame } from './room-game.ts';

const SETUP = { rule: 'freestyle', size: 15 };
const RESIGNED = newRecord(SETUP, ['h8', 'i9', 'resign:1']);
const ONLINE = { id: 'room:0', names: ['Ann', 'Bo'], seat: 0 };
const NOON = new Date(2026, 2, 9, 12).getTime();

async function openDevice(storage = mapStorage()) {
  const world = testApp({ storage, startAt: NOON });
  await Promise.all([world.app.loadTexts('gomoku'), world.app.collection.open()]);
  return { ...world, games: () => world.app.collection.list('gomoku') };
}

describe("a room's game", () => {
  test('is kept once, and a rematch with the same moves is another game', async () => {
    const { app, games, wait } = await openDevice();
    keepRoomGame(app, RESIGNED, ONLINE);
    const [first] = games();
    wait(1000);
    const { route } = keepRoomGame(app, RESIGNED, ONLINE).button().intent;
    expect(games()).toEqual([first]);
    expect(route).toEqual({ page: 'study', query: { game: first.id, review: '1' } });
    keepRoomGame(app, RESIGNED, { ...ONLINE, id: 'room:1' });
    expect(games()).toHaveLength(2);
  });

  test('is kept for a watcher only when they review it', async () => {
    const { app, games, host } = await openDevice();
    const review = keepRoomGame(app, RESIGNED, { ...ONLINE, seat: undefined });
    expect([games(), review.button().intent]).toEqual([[], { type: 'review' }]);
    review.open();
    expect(host.navigations).toMatchObject([{ route: { query: { game: games()[0].id } } }]);
  });

  test('stays deleted when its room is opened again, until it is reviewed', async () => {
    const { app, games } = await openDevice();
    keepRoomGame(app, RESIGNED, ONLINE);
    app.collection.save({ id: games()[0].id, kind: 'gomoku', deletedAt: NOON });
    const review = keepRoomGame(app, RESIGNED, ONLINE);
    expect(games()).toEqual([]);
    review.open();
    expect(games()).toHaveLength(1);
  });

  test('that the release kept gains its names, and no copy', async () => {
    const finished = JSON.stringify({ version: 1, data: [{ at: 5, game: RESIGNED }] });
    const { app, games } = await openDevice(mapStorage({ 'pairfive.gomoku.finished': finished }));
    keepRoomGame(app, RESIGNED, ONLINE);
    keepRoomGame(app, RESIGNED, ONLINE);
    expect(games()).toMatchObject([{ createdAt: 5, data: { online: ONLINE } }]);
  });

  test('opens with its names and its result, and cannot be undone', async () => {
    const { app, games, storage, stored } = await openDevice();
    keepRoomGame(app, RESIGNED, ONLINE);
    await stored();
    const user = await openGomoku(`item=${games()[0].id}`, { storage });
    user.send({ type: 'useOption', option: 'undo' });
    expect(user.screen().subtitle).toBe('Ann – Bo');
    expect(user.game().result).toMatchObject({ title: 'You win', detail: 'White resigned.' });
    expect(user.enabled()).toEqual(['Review', 'Share']);
    expect(user.saved().played).toBe(3);
  });
});

test.each([
  ['resign:1', undefined, 'B+R', 'You win · White resigned.'],
  ['timeout:0', undefined, 'W+T', 'You lose · Black ran out of time.'],
  ['draw:1', undefined, '0', 'Draw · By agreement.'],
  ['timeout:1', 'claim', 'B+F', 'You win · White left the game.'],
  ['draw:0', 'callOff', 'Void', 'Called off · A player left.'],
])('a game that ends in %s (%s) is recorded as %s', async (end, abandoned, result, outcome) => {
  const { app, games } = await openDevice();
  keepRoomGame(app, newRecord(SETUP, ['h8', 'i9', end]), { ...ONLINE, abandoned });
  const [item] = games();
  const sgf = writeSgf(recordOf(item.data, app.texts, item.createdAt));
  for (const part of ['PB[Ann]', 'PW[Bo]', 'DT[2026-03-09]', `RE[${result}]`])
    expect(sgf).toContain(part);
  const description = describeGomoku(item, app.texts);
  expect(description.details).toEqual(['Ann – Bo', 'Freestyle · 15×15']);
  expect(description.outcome()).toBe(outcome);
});

test("after a swap, the names and the user's side follow the colours", async () => {
  const { app } = await openDevice();
  const steps = ['h8', 'h9', 'i9', 'black', 'resign:0'];
  const computer = { seat: 1, level: 2, seed: 0 };
  const game = { ...newRecord({ ...SETUP, opening: 'swap' }, steps), computer };
  expect(recordOf(game, app.texts)).toMatchObject({
    info: { black: 'Computer (Casual)', white: 'You', result: 'B+R' },
    side: 'white',
  });
});

test('an unfinished game has no result, and says whose turn it is', async () => {
  const { app } = await openGomoku('moves=h8i9j10');
  const [item] = app.collection.list('gomoku');
  expect(recordOf(item.data, app.texts)).toMatchObject({ result: null, side: null });
  expect(describeGomoku(item, app.texts).outcome()).toBe('White to move · move 4');
});

test('Study and Review lead to the kept game, which can be played on afterwards', async () => {
  const user = await openGomoku();
  expect(user.enabled()).not.toContain('Study');
  user.tap('h8');
  user.press('Study');
  const [{ id }] = user.app.collection.list('gomoku');
  expect(user.host.navigations.at(-1).route).toEqual({ page: 'study', query: { game: id } });
  user.page.enter({ page: 'gomoku', query: { item: id } });
  user.press('Resign');
  expect(user.button('Review').intent.route.query).toEqual({ game: id, review: '1' });
});
