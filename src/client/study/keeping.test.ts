import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { referenceLines } from '../../../tests/support/reference.ts';
import { openStudy } from '../../../tests/support/study.ts';
import { range } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import { readRecordText } from '../../formats/records/read-text.ts';
import { countMoves } from '../../formats/records/tree.ts';
import { describeStudy } from './describe.ts';

const FIVE_GAMES = range(5)
  .map((n) => `(;GM[4]SZ[15]GN[Round ${n}];B[${'abcde'[n]}a])`)
  .join('');
/** It has 8,000 moves, which is too many for an item. */
const LARGE = `(;GM[4]SZ[15]${'(;B[aa];W[ba];B[ca];W[da])'.repeat(2000)})`;

const fileOf = (content, name = 'games.sgf') => new File([content], name);
const comment = ({ user }, text) => user.send({ type: 'comment', text });
const studies = ({ app }) => app.collection.list('study');
const gamesIn = (sgf) => unwrap(readRecordText(sgf)).games;

/** The same device, after a reload. */
async function reloaded(study, query = {}) {
  await study.stored();
  return openStudy(query, { storage: study.storage });
}

test('every game of a file survives a reload and a save, with its edits', async () => {
  const first = await openStudy();
  await first.openFile(fileOf(FIVE_GAMES));
  comment(first, 'First');
  first.user.answer('Game', '4. Round 3');
  first.tap('h8');
  const again = await reloaded(first);
  expect(again.stones()).toBe('b:d15 w:h8');
  again.user.answer('Game', '1. Round 0');
  expect(again.game().comment).toBe('First');
  const sgf = await again.sgf();
  expect(gamesIn(sgf).map(({ root }) => countMoves(root))).toEqual([1, 1, 1, 2, 1]);
  expect([sgf.includes('C[First]'), studies(again).length]).toEqual([true, 1]);
});

test('opening something else costs no edit, and a file with no edit is kept once', async () => {
  const study = await openStudy({ moves: 'h8' });
  comment(study, 'Mine');
  const [{ id }] = studies(study);
  for (const _ of range(2)) {
    await study.openFile(fileOf(FIVE_GAMES));
    study.user.press('Back');
  }
  study.user.page.leave();
  study.user.page.enter({ page: 'study', query: { moves: 'h8' } });
  expect(studies(study)).toHaveLength(3);
  expect((await reloaded(study, { item: id })).game().comment).toBe('Mine');
});

describe('the rule and the size', () => {
  test('another rule keeps the edits, holds for every game, and can be changed after a reload', async () => {
    const first = await openStudy();
    await first.openFile(fileOf(FIVE_GAMES));
    first.tap('h8');
    comment(first, 'Mine');
    first.user.answer('Rule', 'Standard');
    const again = await reloaded(first);
    expect(again.user.screen().subtitle).toContain('Standard');
    again.user.answer('Rule', 'Renju');
    expect([again.stones(), again.game().comment]).toEqual(['b:a15 w:h8', 'Mine']);
    expect(gamesIn(await again.sgf()).map(({ rule }) => rule)).toEqual(Array(5).fill('renju'));
  });

  test.each([
    ['SGF', '(;GM[4];B[aa])', 'b:a20 w:h13'],
    ['pos', 'a15', 'b:a15 w:h8'],
    ['a large SGF', `(;GM[4]C[${'x'.repeat(30_000)}];B[aa])`, 'b:a20 w:h13'],
  ])('another size keeps the edits of %s', async (_, text, stones) => {
    const first = await openStudy();
    await first.openFile(fileOf(text));
    first.tap('h8');
    comment(first, 'Mine');
    first.user.answer('Board size', '20×20');
    await first.idle();
    const again = await reloaded(first);
    expect([again.stones(), again.game().comment]).toEqual([stones, 'Mine']);
    expect(studies(again)).toHaveLength(1);
  });

  test('a board is as large as the moves need, and is never made too small for them', async () => {
    const { user, paste, stones, idle } = await openStudy();
    paste('h8s19');
    expect(user.screen().subtitle).toContain('19×19');
    user.answer('Board size', '15×15');
    await idle();
    expect([stones(), user.screen().notices[0].text]).toEqual([
      'b:h8 w:s19',
      expect.stringContaining('uses s19'),
    ]);
  });
});

describe('a large study', () => {
  async function openLarge() {
    const study = await openStudy();
    await study.openFile(fileOf(LARGE));
    study.user.press('End');
    return study;
  }

  async function pause(study) {
    study.wait(5000);
    for (const _ of range(2)) await study.stored();
  }

  test('an edit writes little, and reaches another tab', async () => {
    const first = await openLarge();
    const second = await reloaded(first);
    first.tap('h8');
    comment(first, '黑胜');
    await pause(first);
    expect(JSON.stringify(studies(first)[0]).length).toBeLessThan(1000);
    expect(first.storage.disk.files.size).toBe(1);
    expect([second.stones(), second.game().comment]).toEqual([first.stones(), '黑胜']);
  });

  test('many edits are folded into a new file, and editing goes on', async () => {
    const study = await openLarge();
    comment(study, 'x'.repeat(30_000));
    await pause(study);
    study.tap('h8');
    expect(JSON.stringify(studies(study)[0]).length).toBeLessThan(40_000);
    expect(study.storage.disk.files.size).toBe(2);
    const sgf = await (await reloaded(study)).sgf();
    expect(sgf).toContain(`C[${'x'.repeat(30_000)}];B[hh])`);
    expect(countMoves(gamesIn(sgf)[0].root)).toBe(8001);
  });

  test('one of several megabytes is kept in several files', async () => {
    const study = await openStudy();
    await study.openFile(fileOf(`(;C[${'0123456789'.repeat(250_000)}];B[hh]C[Last])`));
    expect(studies(study)[0].files).toHaveLength(3);
    expect((await reloaded(study)).game().comment).toBe('Last');
  });

  test('on a full disk, the study keeps the file that it has', async () => {
    const study = await openLarge();
    await study.stored();
    const [{ files }] = studies(study);
    study.storage.disk.isFull = true;
    comment(study, 'x'.repeat(30_000));
    await pause(study);
    expect(studies(study)[0].files).toEqual(files);
    expect((await reloaded(study)).game().comment).toHaveLength(30_000);
  });

  test('without its file it says so, and is not written over', async () => {
    const study = await openLarge();
    study.storage.disk.files.clear();
    const again = await reloaded(study);
    again.tap('h8');
    comment(again, 'Lost');
    expect(again.game().statusLine).toContain('missing from this device');
    expect(studies(again)).toEqual(studies(study));
  });

  test('a real library is kept whole, as Renju', async (context) => {
    const file = 'lib/taiwan-120225.lib';
    const games = [...referenceLines(context, 'records/expected.jsonl')];
    const bytes = readFileSync(new URL(`../../../../shared/records/${file}`, import.meta.url));
    const study = await openStudy();
    await study.openFile(fileOf(bytes));
    const [{ rule, root }] = gamesIn(await (await reloaded(study)).sgf());
    const { nodes } = games.find((game) => game.file === file);
    expect([rule, countMoves(root)]).toEqual(['renju', nodes]);
  });
});

test('a study is described by its details, also as the release stored it', async () => {
  const sgf = '(;GM[4]SZ[15]RU[Renju]DT[2024-05-06]PB[Ann]PW[B\\]o]RE[W+R];B[hh])';
  const stored = JSON.stringify({
    version: 1,
    data: { current: { sgf, path: [] }, previous: null },
  });
  const { app, storage } = testApp({ storage: mapStorage({ 'pairfive.study': stored }) });
  await Promise.all([app.loadTexts('study', 'gomoku'), app.collection.open()]);
  const described = (world) => {
    const { title, details } = describeStudy(studies(world)[0], app.texts);
    return [title, ...details.filter(Boolean)];
  };
  const expected = ['Ann – B]o', '2024-05-06', 'Renju', 'White wins'];
  expect(described({ app })).toEqual(expected);
  const study = await openStudy({}, { storage });
  comment(study, 'Mine');
  expect(described(study)).toEqual(expected);
  await study.openFile(fileOf(FIVE_GAMES));
  expect(described(study)).toEqual(['games.sgf', '5 games', 'Round 0', 'Freestyle']);
});
