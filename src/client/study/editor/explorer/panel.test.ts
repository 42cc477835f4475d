import { expect, test, vi } from 'vitest';
import { gameFile } from '../../../../../tests/support/explorer.ts';
import { openStudy } from '../../../../../tests/support/study.ts';

const GAMES =
  '(;PB[Ann]PW[Bo]DT[2019]RE[B+];B[hh];W[ig];B[jf]C[Sharp])(;PB[Cy]PW[Di]DT[2021]RE[W+];B[hh];W[hg])';

async function openExplorer(query = {}) {
  const study = await openStudy(query);
  const explorer = () => study.game().editor.explorer;
  const shows = (summary) =>
    vi.waitUntil(
      () =>
        !explorer().isStale && !explorer().sources.progress && explorer().summary.includes(summary),
      { timeout: 20_000, interval: 1 },
    );
  const add = (name, text) =>
    study.user.page.send({
      type: 'explore',
      action: 'add',
      files: [gameFile(name, text)],
      folder: '',
    });
  study.user.press('Explorer');
  await shows('Open your own game files');
  return { ...study, explorer, shows, add };
}

test('browsing and looking at games keeps nothing, and leads back to where it began', async () => {
  const { user, add, shows, explorer, stones, game, app, tap } = await openExplorer();
  add('club.sgf', GAMES);
  await shows('2 games reach');
  user.press('h8');
  await shows('Scores are White’s');
  expect(explorer().moves).toMatchObject([
    { label: 'i9', games: '1', score: '0%' },
    { label: 'h9', games: '1', score: '100%' },
  ]);
  user.press('Cy – Di');
  user.press('Ann – Bo');
  expect(stones()).toBe('b:h8');
  user.press('End');
  expect(game().comment).toBe('Sharp');
  user.press('Back to where you were');
  expect([stones(), user.screen().subtitle]).toEqual(['b:h8', 'Freestyle · 15×15']);
  expect(app.collection.list('study')).toEqual([]);
  await shows('2 games reach');
  user.press('Ann – Bo');
  tap('a1');
  expect(app.collection.list('study')).toHaveLength(1);
});

test('the way back outlasts a reload', async () => {
  const { user, add, shows, storage, indexes } = await openExplorer({ moves: 'h8g7' });
  add('club.sgf', GAMES);
  await shows('1 game reaches');
  user.press('Ann – Bo');
  user.press('Next');
  const again = await openStudy({}, { storage, indexes });
  expect(again.stones()).toBe('b:f6 b:h8 w:g7');
  again.user.press('Back to where you were');
  expect([again.stones(), again.game().editor.back]).toEqual(['b:h8 w:g7', null]);
});

test('a row that is still about the last position plays nothing', async () => {
  const { user, add, shows, explorer, stones } = await openExplorer();
  add('club.sgf', GAMES);
  await shows('2 games reach');
  const { intent } = explorer().moves[0];
  user.send(intent);
  user.send(intent);
  expect(stones()).toBe('b:h8');
});

test('filters narrow the games, and a year that is none is named', async () => {
  const { user, add, shows, explorer } = await openExplorer();
  add('club.sgf', GAMES);
  await shows('2 games reach');
  user.answer('From year', '2020');
  await shows('1 game reaches');
  user.answer('Player', 'ann');
  await shows('No game');
  user.answer('From year', '20x');
  await shows('1 game reaches');
  expect(explorer().filters.note).toContain('20x');
});

test('finished games are indexed once, and go when they are deleted', async () => {
  const { app, shows, storage, indexes, stored } = await openExplorer();
  const keep = (id, log, isOver) => {
    const data = { setup: { rule: 'freestyle', size: 15 }, log, played: log.length };
    app.collection.save({ id, kind: 'gomoku', data, isOver });
  };
  keep('over', ['h8', 'i9', 'resign:0'], true);
  keep('open', ['h8'], false);
  await shows('1 game reaches');
  await stored();
  const write = vi.spyOn(indexes, 'write');
  const again = await openStudy({}, { storage, indexes });
  await vi.waitUntil(() => again.game().editor.explorer.moves.length > 0);
  expect(write).not.toHaveBeenCalled();
  app.collection.save({ id: 'over', kind: 'gomoku', deletedAt: 1 });
  await shows('Open your own game files');
});

test('a file is removed only after a question, and a full device changes nothing', async () => {
  const { user, add, shows, explorer, indexes } = await openExplorer();
  add('club.sgf', GAMES);
  add('club.sgf', GAMES);
  await shows('2 games reach');
  expect(explorer().sources.report.sentences).toEqual([
    'Added 2 games.',
    'Added 0 games. 2 were here already.',
  ]);
  indexes.isFull = true;
  add('more.txt', 'h8a1');
  await shows('2 games reach');
  expect(explorer().sources.report.sentences.join(' ')).toMatch(/no room.*keeps what it had/);
  indexes.isFull = false;
  user.press('Remove');
  user.press('Remove its games');
  await shows('Open your own game files');
});
