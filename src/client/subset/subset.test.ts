import { expect, test, vi } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { openPuzzles } from '../../../tests/support/puzzles.ts';
import { userOf } from '../../../tests/support/user.ts';
import { createGomokuPage } from '../gomoku/index.ts';
import { withOnly } from './index.ts';

const GAMES_ONLY = ['home', 'gomoku', 'puzzles'];
const labelsOf = (buttons) => buttons.map(({ label }) => label);

async function gomoku(moves) {
  const { app, engine } = testApp();
  return userOf(await createGomokuPage(app, engine), { page: 'gomoku', query: { moves } });
}

test.each([
  ['h8', 'Study'],
  ['h8a1i8a2j8a3k8a4l8', 'Review'],
])('after %s, only %s goes with the study board', async (moves, label) => {
  const screen = (await gomoku(moves)).screen();
  const tools = screen.game.tools.filter((tool) => tool.label !== label);
  expect(tools).toHaveLength(screen.game.tools.length - 1);
  expect(withOnly(GAMES_ONLY, screen)).toEqual({ ...screen, game: { ...screen.game, tools } });
  expect(withOnly([...GAMES_ONLY, 'study'], screen)).toEqual(screen);
});

test('help does not tell of a page that is missing', async () => {
  const user = await gomoku('');
  user.press('How to play');
  await vi.waitUntil(() => user.screen().sheet);
  const headings = (screen) => screen.sheet.content.topics.map(({ heading }) => heading);
  expect(headings(user.screen())).toContain('Study and review');
  expect(headings(withOnly(GAMES_ONLY, user.screen()))).not.toContain('Study and review');
});

test('without reviews there are no mistakes to practise', async () => {
  const { user, press } = await openPuzzles();
  await press('Options');
  const { links } = user.screen().sheet.content.form;
  expect(labelsOf(withOnly(GAMES_ONLY, links))).toEqual([links[0].label]);
  expect(withOnly([...GAMES_ONLY, 'study'], links)).toEqual(links.slice(0, 2));
});
