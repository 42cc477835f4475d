import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { userOf } from '../../../tests/support/user.ts';
import { allPuzzles } from '../../analysis/puzzle.ts';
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
  const { game, solve, storage } = await open({ id: puzzle.id });
  await solve(puzzle);
  expect(game().turn).toBe('Solved!');
  const again = await open({}, { storage });
  expect(again.user.screen().subtitle).toMatch(
    new RegExp(`^${puzzle.rule}.* 1 of 160 solved`, 'i'),
  );
  expect(again.game().statusLine).toContain('You have solved this one.');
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

test('a move that is still being judged is taken back when the page is left', async () => {
  const { user, tap, wait } = await open();
  const before = user.screen();
  tap('a15');
  user.page.leave();
  wait(60_000);
  expect(user.screen()).toEqual(before);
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
