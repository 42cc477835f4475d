import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { readRecordText } from '../../formats/records/read-text.ts';
import { GomokuPresenter } from '../gomoku/page.ts';
import { parseQuery } from '../shell/query.ts';
import { StudyOptionsForm } from './options.ts';
import { StudyPresenter } from './page.ts';

// White ignores an open three on move 6, and loses.
const BLUNDER = 'h8h9i8i9j8a1k8g8l8';

function open(query, options) {
  const world = testApp(options);
  const presenter = new StudyPresenter(world.app, world.thinker);
  presenter.arrive(parseQuery(query));
  const points = () => presenter.round.screen().board.rows.flat();
  return {
    ...world,
    presenter,
    round: presenter.round,
    stones: () =>
      points()
        .flatMap(({ name, stone }) => (stone ? [`${stone[0]}:${name}`] : []))
        .sort()
        .join(' '),
    labels: () =>
      points()
        .flatMap(({ name, caption }) => (caption ? [`${caption}:${name}`] : []))
        .sort(),
  };
}

test('another move starts a variation, which survives a reload', () => {
  const { round, storage, labels } = open('moves=h8i9j10');
  round.back();
  round.tap('g7', 'pointer');
  round.comment('Better?');
  round.sideways(-1);
  round.back();
  expect(labels()).toEqual(['A:j10', 'B:g7']);
  round.tap('g7', 'pointer');
  const again = open('', { storage });
  expect([again.stones(), again.round.screen().comment]).toEqual(['b:g7 b:h8 w:i9', 'Better?']);
});

test('a deleted branch can be brought back', () => {
  const { round } = open('moves=h8i9j10');
  const { sgf } = round.saved();
  round.back();
  round.edit((cursor) => cursor.removeBranch());
  expect(round.screen().line).toHaveLength(2);
  round.edit((cursor) => cursor.restoreBranch());
  expect(round.saved().sgf).toBe(sgf);
});

test('a position is set up with either side to move, leaving the game as it was', () => {
  const { round, stones, storage } = open('moves=h8i9');
  round.back();
  for (const [tool, point] of [
    ['white', 'a1'],
    ['black', 'b2'],
    ['empty', 'h8'],
  ]) {
    round.useTool(tool);
    round.tap(point, 'touch');
  }
  round.edit((cursor) => cursor.giveTurnTo('black'));
  round.useTool(null);
  round.tap('c3', 'pointer');
  expect(open('', { storage }).stones()).toBe('b:b2 b:c3 w:a1');
  round.first();
  round.last();
  expect(stones()).toBe('b:h8 w:i9');
});

test('analysis marks a forced win, and plays it out', async () => {
  const { round, settle, wait, labels } = open('moves=h8h9i8i9j8a1');
  round.analyse();
  await settle(() => round.screen().candidates.length > 0);
  const [{ verdict, line }] = round.screen().candidates;
  expect([verdict, labels().includes(`W:${line[0]}`)]).toEqual(['wins in 2', true]);
  round.play(line);
  wait(2000);
  expect(round.screen().turn).toBe('Black wins');
});

test('a review names the losing move, and offers to try again from before it', async () => {
  const { round, settle, stones } = open(`moves=${BLUNDER}&review=1`);
  expect(round.screen().progress).not.toBeNull();
  await settle(() => round.screen().review);
  const { bars, findings } = round.screen().review;
  expect(bars.at(-1)).toMatchObject({ percent: 100, isProven: true, isCurrent: true });
  expect(findings[0].text).toMatch(/^Move \d, White .* lost the game: the loss after it is proven/);
  const played = BLUNDER.match(/[a-z]\d+/g).slice(0, findings[0].number - 1);
  expect(findings[0].retry).toBe(
    `rule=freestyle&size=15&moves=${played.join('')}&computer=black&level=5`,
  );
  round.showMove(1);
  expect([stones(), round.screen().hint]).toEqual(['b:h8', expect.stringContaining('estimate')]);
});

test('a cancelled review stops the engine, and can be started again', async () => {
  const { round, threads, wait } = open(`moves=${BLUNDER}&review=1`);
  round.cancelReview();
  wait(60_000);
  expect(threads.map(({ isAlive }) => isAlive)).toEqual([false]);
  expect(round.screen()).toMatchObject({ progress: null, review: null, canReview: true });
});

test('a recorded foul can be followed, but a new one is refused', () => {
  const { presenter } = open('');
  const [record] = readRecordText('h9a1h10c1i8e1j8g1h8', { rule: 'renju' }).value.games;
  presenter.study(record);
  const { round } = presenter;
  round.back();
  round.tap('h8', 'pointer');
  expect(round.screen().turn).toBe('White wins');
  round.edit((cursor) => cursor.removeBranch());
  round.tap('h8', 'pointer');
  expect(round.screen().hint).toContain('h8 is forbidden');
});

test('a finished game is listed once, and opens with its result', () => {
  const { app, thinker, presenter } = open('');
  const game = new GomokuPresenter(app, thinker);
  game.arrive(parseQuery('moves=h8i9'));
  game.round.resign();
  game.round.undo();
  game.round.redo();
  const form = new StudyOptionsForm(presenter);
  expect(form.rows()[1][0].field.choices).toHaveLength(2);
  form.submit();
  expect(presenter.round.saved().sgf).toMatch(/RE\[W\+.*B\[hh];W\[ig]/s);
});

test('a huge record opens with a message, and leaves storage to the games', () => {
  const { presenter, storage, notices, stones } = open('moves=a1');
  presenter.study(readRecordText(`(;GM[4];B[hh]C[${'x'.repeat(600_000)}])`).value.games[0]);
  expect([stones(), notices()]).toEqual(['b:h8', ['saveTooLarge']]);
  presenter.restart();
  expect([notices(), storage.read('pairfive.study').length < 200]).toEqual([[], true]);
});

test('analysis answers in a set-up position that no game could reach', async () => {
  const { presenter, settle } = open('');
  const sgf = '(;GM[4]RU[Renju]AB[aa][ba][ca][da][ea][fa][hh][ih][jh][kh]AW[ao][bo][co][do]PL[W])';
  presenter.study(readRecordText(sgf).value.games[0]);
  presenter.round.analyse();
  await settle(() => presenter.round.screen().candidates.length > 0);
  expect(presenter.round.screen().candidates[0]).toMatchObject({
    verdict: 'wins in 1',
    line: ['e1'],
  });
});

test('a damaged finished game is refused with a message', () => {
  const { presenter, storage } = open('');
  const game = { setup: { rule: 'renju', size: 15 }, log: ['h8', 'h8'], played: 2 };
  storage.write(
    'pairfive.gomoku.finished',
    JSON.stringify({ version: 1, data: [{ at: 0, game }] }),
  );
  const form = new StudyOptionsForm(presenter);
  expect([form.submit(), form.refusal.code]).toEqual([false, 'saveDamaged']);
});
