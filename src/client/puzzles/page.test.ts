import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { userOf } from '../../../tests/support/user.ts';
import { allPuzzles } from '../../analysis/puzzle.ts';
import { describePuzzle } from './describe.ts';
import { createPuzzlesPage } from './index.ts';

const FIRST = allPuzzles().find(({ rule }) => rule === 'freestyle');

async function open(query = {}, options = {}) {
  const world = testApp(options);
  const user = userOf(await createPuzzlesPage(world.app, world.engine), { page: 'puzzles', query });
  const game = () => user.screen().game;
  const tap = (point, by = 'pointer') => user.send({ type: 'tapPoint', point, by });
  const play = async (point) => {
    tap(point);
    await world.settle(() => game().statusLine !== 'Thinking…');
  };
  const solve = async ({ solution }) => {
    for (const move of solution.filter((_, ply) => ply % 2 === 0)) await play(move);
  };
  return { ...world, user, game, tap, play, solve };
}

test('a puzzle is solved against the longest defence, and progress is saved', async () => {
  const puzzle = allPuzzles().find(({ kind }) => kind === 'vct');
  const { game, solve, storage, stored } = await open({ id: puzzle.id });
  await solve(puzzle);
  expect(game().turn).toBe('Solved!');
  await stored();
  const again = await open({}, { storage });
  expect(again.user.screen().subtitle).toMatch(
    new RegExp(`^${puzzle.rule}.* 1 of 160 solved`, 'i'),
  );
  expect(again.user.screen().share.route.query.id).not.toBe(puzzle.id);
});

test('a solved puzzle leads to the next, and Previous leads back', async () => {
  const { user, solve } = await open();
  await solve(FIRST);
  user.press('Next puzzle');
  expect(user.screen().subtitle).toContain('No. 2 · 1 of');
  user.press('Previous');
  expect(user.screen().share.route).toEqual({ page: 'puzzles', query: { id: FIRST.id } });
  expect(user.screen()).toStrictEqual(JSON.parse(JSON.stringify(user.screen())));
});

test('a wrong move is answered and can be undone, and a hint shows the way', async () => {
  const { user, game, tap, play } = await open();
  const before = user.screen();
  await play('a15');
  expect(game().statusLine).toMatch(/Undo it and try another/);
  user.press('Undo');
  expect(user.screen()).toEqual(before);
  user.press('Hint');
  expect(game().statusLine).toBe(`Try ${FIRST.solution[0]}.`);
  tap(FIRST.solution[0], 'touch');
  expect(game().statusLine).toBe('Thinking…');
});

test('a move waits to be judged while the page is left, and through a reload', async () => {
  const { user, game, tap, wait, storage, stored } = await open();
  tap(FIRST.solution[0]);
  user.page.leave();
  await stored();
  wait(60_000);
  expect(game().statusLine).toBe('Thinking…');
  const again = await open({}, { storage });
  await again.settle(() => again.game().statusLine === 'Right. Keep going.');
});

test('each puzzle keeps its attempt, as one item, until the user tries again', async () => {
  const { user, game, play, storage, stored } = await open();
  await play(FIRST.solution[0]);
  const left = game();
  user.press('Next');
  await stored();
  const again = await open({ id: FIRST.id }, { storage });
  expect(again.game()).toEqual(left);
  again.user.press('Try again');
  expect(again.user.button('Undo').enabled).toBe(false);
  await again.play('a15');
  expect(again.app.collection.list('puzzles')).toMatchObject([{ id: `puzzle:${FIRST.id}` }]);
});

test('a puzzle whose attempt was deleted starts afresh, and is kept again', async () => {
  const { app, user, play } = await open();
  await play('a15');
  app.collection.save({ id: `puzzle:${FIRST.id}`, kind: 'puzzles', deletedAt: 1 });
  user.press('Previous');
  expect([user.button('Undo').enabled, app.collection.list('puzzles')]).toEqual([false, []]);
  await play(FIRST.solution[0]);
  expect(app.collection.list('puzzles')).toMatchObject([{ data: { id: FIRST.id } }]);
});

test('an attempt that does not replay is reported', async () => {
  const { app, user, notices } = await open({ id: allPuzzles()[5].id });
  const data = { id: FIRST.id, turns: [{ moves: [FIRST.moves[0]], verdict: 'won' }] };
  app.collection.save({ id: `puzzle:${FIRST.id}`, kind: 'puzzles', data });
  user.page.enter({ page: 'puzzles', query: { item: `puzzle:${FIRST.id}` } });
  expect(notices()).toContain('saveDamaged');
});

test('the solution is numbered on the board, and does not solve the puzzle', async () => {
  const { app, user, game } = await open();
  user.press('Solution');
  const points = game().board.rows.flat();
  const captions = FIRST.solution.map((move) => points.find(({ name }) => name === move).caption);
  expect(captions).toEqual(['1', '2', '3']);
  expect(user.screen().subtitle).toContain('0 of 160 solved');
  expect(user.screen().announcement).toContain('Solution shown With help, it does not count');
  const description = describePuzzle(app.collection.list('puzzles')[0], app.texts);
  expect([description.title, description.outcome()]).toEqual(['Puzzle 1', 'Solution shown']);
});

test.each(['Hint', 'Solution'])('after %s, only a later attempt solves a puzzle', async (help) => {
  const first = await open();
  first.user.press(help);
  while (first.user.button('Undo').enabled) first.user.press('Undo');
  await first.stored();
  const { user, game, solve, wait } = await open({}, { storage: first.storage });
  await solve(FIRST);
  expect(game().statusLine).toContain('Try again in 10\u00a0min');
  user.press('Try again');
  await solve(FIRST);
  expect(user.screen().subtitle).toContain('0 of 160 solved');
  wait(600_000);
  user.press('Try again');
  await solve(FIRST);
  expect(game().turn).toBe('Solved!');
  user.press('Try again');
  user.press(help);
  expect(user.screen().subtitle).toContain('1 of 160 solved');
});

test('the options lead to any rule and grade', async () => {
  const { user } = await open();
  await user.startWith({ Rule: 'Renju', Difficulty: '5' });
  const { id } = user.screen().share.route.query;
  expect(allPuzzles().find((each) => each.id === id)).toMatchObject({ rule: 'renju', grade: 5 });
});

test('a link to no puzzle gets a message, until the page is left', async () => {
  const { user, notices } = await open({ id: 'nothing' });
  expect(user.screen().notices).toMatchObject([
    { code: 'badLink', text: 'There is no such puzzle.' },
  ]);
  user.page.leave();
  expect(notices()).toEqual([]);
});
