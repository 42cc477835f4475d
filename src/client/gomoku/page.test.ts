import { expect, test, vi } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { BLACK_WINS, DOUBLE_THREE_AT_H8, SIX_AT_F8 } from '../../../tests/support/positions.ts';

test('by touch, h8 then i8 then i8 places one stone, on i8', async () => {
  const user = await openGomoku('');
  user.tap('h8', 'touch');
  user.tap('i8', 'touch');
  expect(user.pointsWhere(({ mark }) => mark === 'aimed')).toEqual(['i8']);
  expect(user.pointsWhere(({ stone }) => stone)).toEqual([]);
  user.tap('i8', 'touch');
  expect(user.pointsWhere(({ stone }) => stone)).toEqual(['i8']);
});

test('a taken point is ignored', async () => {
  const user = await openGomoku('moves=h8');
  const before = user.game();
  user.tap('h8', 'touch');
  user.tap('h8');
  expect(user.game()).toEqual(before);
});

test('a five is marked and ends the game, until it is undone', async () => {
  const user = await openGomoku(`moves=${BLACK_WINS}`);
  user.tap('a1');
  expect(user.game().result.title).toBe('Black wins');
  expect(user.pointsWhere(({ lit }) => lit)).toEqual(['h8', 'i8', 'j8', 'k8', 'l8']);
  expect(user.pointsWhere(({ stone }) => stone)).toHaveLength(9);
  user.press('Undo');
  expect(user.game().result).toBeNull();
  expect(user.enabled()).toEqual(['Undo', 'Redo', 'Hint', 'Resign', 'Study', 'Share']);
});

test('six in a row wins, is explained or is refused, by rule', async () => {
  const after = async (rule) => {
    const user = await openGomoku(`rule=${rule}&moves=${SIX_AT_F8}`);
    user.tap('f8');
    return user.game();
  };
  expect((await after('freestyle')).result.winner).toBe('black');
  expect(await after('standard')).toMatchObject({ result: null, toMove: 'white' });
  expect((await after('standard')).statusLine).toContain('exactly five');
  expect(await after('renju')).toMatchObject({ result: null, toMove: 'black' });
  expect((await after('renju')).statusLine).toContain(
    'f8 is forbidden for Black: it makes an overline',
  );
});

test('a forbidden point is marked, and any number of taps only shows its lines', async () => {
  const user = await openGomoku(`rule=renju&moves=${DOUBLE_THREE_AT_H8}`);
  expect(user.pointsWhere(({ mark }) => mark === 'forbidden')).toEqual(['h8']);
  user.tap('h8', 'touch');
  user.tap('h8', 'touch');
  expect(user.saved().played).toBe(8);
  expect(user.pointsWhere(({ lit }) => lit)).toEqual(['h10', 'h9', 'h8', 'i8', 'j8']);
  expect(user.screen().announcement).toBe('h8 is forbidden for Black: it makes a double three.');
});

test('in a link, a forbidden move loses', async () => {
  const { result } = (await openGomoku(`rule=renju&moves=${DOUBLE_THREE_AT_H8}h8`)).game();
  expect(result).toMatchObject({ winner: 'white', detail: expect.stringContaining('forbidden') });
});

test('Renju offers a pass after three moves, and two draw', async () => {
  expect((await openGomoku('rule=renju&moves=h8i9')).enabled()).not.toContain('Pass');
  const user = await openGomoku('rule=renju&moves=h8i9j10');
  user.press('Pass');
  expect(user.screen().announcement).toBe('White passed. Black to move');
  user.press('Pass');
  expect(user.game().result.title).toBe('Draw');
});

test('the player to move resigns', async () => {
  const user = await openGomoku('moves=h8');
  user.press('Resign');
  expect(user.game().result).toMatchObject({ title: 'Black wins', detail: 'White resigned.' });
});

test('Share copies the link and shows it', async () => {
  const user = await openGomoku('moves=h8');
  user.press('Share');
  const link = 'test:gomoku?rule=freestyle&size=15&moves=h8';
  expect([user.host.copied, user.screen().sheet.content.link.link]).toEqual([[link], link]);
  await expect.poll(() => user.screen().sheet.content.link.label).toContain('is copied');
  user.press('Close');
  expect(user.screen().sheet).toBeNull();
});

test('the options start a game, and a sheet that was still loading stays shut after leaving', async () => {
  const user = await openGomoku();
  await user.startWith({ Rule: 'Standard', 'Board size': '9×9' });
  expect([user.screen().subtitle, user.screen().sheet]).toEqual(['Standard · 9×9', null]);
  user.press('How to play');
  user.page.leave();
  await vi.dynamicImportSettled();
  expect(user.page.screen().sheet).toBeNull();
});
