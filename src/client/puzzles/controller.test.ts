import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { allPuzzles } from '../../analysis/puzzle.ts';
import { parseQuery } from '../shell/query.ts';
import { PuzzleOptionsForm, PuzzlePresenter } from './page.ts';

function open(query, options) {
  const world = testApp(options);
  const presenter = new PuzzlePresenter(world.app, world.thinker);
  presenter.arrive(parseQuery(query));
  const screen = () => presenter.round.screen();
  const play = async (point) => {
    presenter.round.tap(point, 'pointer');
    await world.settle(() => screen().hint !== 'Thinking…');
  };
  return { ...world, presenter, screen, play };
}

test('a puzzle is solved against the longest defence, and progress is saved', async () => {
  const { id, solution, rule } = allPuzzles().find(({ kind }) => kind === 'vct');
  const { screen, play, storage } = open(`id=${id}`);
  for (const move of solution.filter((_, ply) => ply % 2 === 0)) await play(move);
  expect(screen().turn).toBe('Solved!');
  const again = open('', { storage });
  expect(again.screen().subtitle).toMatch(new RegExp(`^${rule}.* 1 of 160 solved`, 'i'));
  expect(again.screen().hint).toContain('You have solved this one.');
});

test('a wrong move is answered and can be undone, and a hint shows the way', async () => {
  const { presenter, screen, play } = open('');
  const before = screen();
  await play('a15');
  expect(screen().hint).toMatch(/Undo it and try another/);
  presenter.round.undo();
  expect(screen()).toEqual(before);
  await presenter.round.hint();
  expect(screen().hint).toContain(presenter.round.puzzle.solution[0]);
});

test('the options lead to any rule and grade', () => {
  const { presenter } = open('');
  const form = new PuzzleOptionsForm(presenter);
  form.rows()[0][0].answer('1');
  form.rows()[1][0].answer('4');
  form.submit();
  expect(presenter.round.puzzle).toMatchObject({ rule: 'renju', grade: 5 });
});

test('a link to no puzzle gets a message', () => {
  expect(open('id=nothing').notices()).toEqual(['badLink']);
});
