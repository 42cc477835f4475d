import { expect, test, vi } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { openStudy } from '../../../tests/support/study.ts';
import { createStudyPage } from './index.ts';

// White ignores an open three on move 6, and loses.
const BLUNDER = 'h8h9i8i9j8a1k8g8l8';
const REVIEW = { moves: BLUNDER, review: '1' };

test('another move starts a variation, which survives a reload', async () => {
  const { user, tap, storage, labels, stones } = await openStudy({ moves: 'h8i9j10' });
  user.press('Back');
  tap('g7');
  user.send({ type: 'comment', text: 'Better?' });
  user.send({ type: 'step', step: 'up' });
  expect(stones()).toBe('b:h8 b:j10 w:i9');
  user.press('2 i9');
  expect(labels()).toEqual(['A:j10', 'B:g7']);
  user.press('B g7');
  const again = await openStudy({}, { storage });
  expect([again.stones(), again.game().comment]).toEqual(['b:g7 b:h8 w:i9', 'Better?']);
});

test('by touch, the first tap aims and the second places the stone', async () => {
  const { tap, game, stones } = await openStudy();
  tap('h8', 'touch');
  expect([stones(), game().statusLine]).toEqual(['', 'Tap h8 again to place the stone.']);
  tap('h8', 'touch');
  expect([stones(), game().statusLine]).toEqual(['b:h8', '']);
});

test('an engine that could not start leaves no message once it does', async () => {
  const { user, game, engine, settle, notices } = await openStudy({ moves: 'h8' });
  vi.spyOn(engine, 'run').mockImplementationOnce((_, { onFailure }) => onFailure());
  user.press('Analyse');
  expect(notices()).toEqual(['noEngine']);
  user.press('Analyse');
  await settle(() => game().analysis.lines.length > 0);
  expect(notices()).toEqual([]);
});

test('a review names the losing move, shows the line, and offers to try again', async () => {
  const { user, game, settle, stones } = await openStudy(REVIEW);
  expect(game().reviewing).not.toBeNull();
  await settle(() => game().review);
  expect(user.screen()).toStrictEqual(JSON.parse(JSON.stringify(user.screen())));
  const { bars, findings } = game().review;
  expect(bars.at(-1)).toMatchObject({ percent: 100, isProven: true, isCurrent: true });
  expect(findings[0].text).toMatch(/^Move \d, White .* lost the game: the loss after it is proven/);
  const { number } = user.button('Show the line').intent;
  const moves = BLUNDER.match(/[a-z]\d+/g)
    .slice(0, number - 1)
    .join('');
  expect(user.button('Try again from here').intent.route).toEqual({
    page: 'gomoku',
    query: { rule: 'freestyle', size: '15', moves, computer: 'black' },
  });
  user.send(bars[1].intent);
  expect([stones(), game().statusLine]).toEqual(['b:h8', expect.stringContaining('estimate')]);
  user.press('Show the line');
  user.press('End');
  expect(game().turn).toBe('Black wins');
});

test('a cancelled review stops the engine, and can be started again', async () => {
  const { user, game, threads, wait } = await openStudy(REVIEW);
  user.press('Cancel');
  wait(60_000);
  expect(threads.map(({ isAlive }) => isAlive)).toEqual([false]);
  expect(game()).toMatchObject({ reviewing: null, review: null });
  user.press('Review this game');
  expect(game().reviewing).not.toBeNull();
});

test("a link's review waits until the page is in sight, and needs no device", async () => {
  const { app, engine } = testApp();
  const page = await createStudyPage(app, engine);
  page.enter({ page: 'study', query: REVIEW });
  page.setVisible(false);
  page.setVisible(true);
  expect(page.screen().game).toMatchObject({ reviewing: { label: 'Reviewing…' }, editor: null });
});

test('a recorded foul can be followed, but a new one is refused', async () => {
  const { user, game, tap, paste } = await openStudy();
  paste('h9a1h10c1i8e1j8g1h8');
  user.answer('Rule', 'Renju');
  user.press('Back');
  tap('h8');
  expect(game().turn).toBe('White wins');
  user.press('Edit');
  user.press('Delete from here');
  tap('h8');
  expect(game().statusLine).toContain('h8 is forbidden');
});

test('analysis answers in a set-up position that no game could reach', async () => {
  const { user, game, paste, settle } = await openStudy();
  paste('(;GM[4]RU[Renju]AB[aa][ba][ca][da][ea][fa][hh][ih][jh][kh]AW[ao][bo][co][do]PL[W])');
  user.press('Analyse');
  await settle(() => game().analysis.lines.length > 0);
  expect(game().analysis.lines[0]).toMatchObject({ verdict: 'wins in 1', label: 'e1' });
});

test('the options give an empty board of any rule and size, and the study can be brought back', async () => {
  const { user, stones } = await openStudy({ moves: 'h8' });
  await user.startWith({ Rule: 'Renju', 'Board size': '9×9' });
  user.press('Empty board');
  expect([user.screen().subtitle, stones()]).toEqual(['Renju · 9×9', '']);
  await user.openSheet('Options');
  user.press('Back to the previous game');
  expect(stones()).toBe('b:h8');
});
