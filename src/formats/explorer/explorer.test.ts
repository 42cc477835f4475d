import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gameFile, mapIndexStore } from '../../../tests/support/explorer.ts';
import { anyGames, plainKey } from '../../../tests/support/games-alike.ts';
import { unwrap } from '../../core/result.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { positionAt } from '../records/position-at.ts';
import { MAX_GAMES } from '../records/problems.ts';
import { newRecord } from '../records/record.ts';
import { lineFrom } from '../records/tree.ts';
import { explore } from './explore.ts';
import { readGameFiles } from './game-files.ts';
import { buildIndex } from './game-index.ts';
import { pagesOf } from './pages.ts';
import { Shelves } from './shelves.ts';
import { formatGame } from './stored-game.ts';

function explorer() {
  const store = mapIndexStore();
  const shelves = new Shelves(store);
  let ids = 0;
  return {
    async add(name, content) {
      const { pages } = unwrap(await readGameFiles([gameFile(name, content)], {}));
      return new Shelves(store).change('files', {
        add: [{ id: `${++ids}`, name, pages }],
        remove: [],
      });
    },
    remove: (id) => shelves.change('files', { add: [], remove: [id] }),
    lookUp: (pos, filter = {}) =>
      shelves.lookUp({ position: unwrap(parsePosition(pos)), filter, listedCount: 5 }),
  };
}

test('counts and next moves agree with a plain replay of every game', () => {
  fc.assert(
    fc.property(anyGames, fc.nat(2), ({ size, games }, ply) => {
      const positionsOf = (moves) => {
        const record = newRecord({ rule: 'renju', size }, moves);
        return lineFrom(record.root).map((node) => positionAt(record, node));
      };
      const lines = games.map((moves) => formatGame(newRecord({ rule: 'renju', size }, moves)));
      const index = unwrap(buildIndex([{ id: '', name: '', pages: pagesOf(lines) }]));
      const start = games[0].slice(0, ply);
      const position = positionsOf(start).pop();
      const keys = games.map((moves) => positionsOf(moves).map(plainKey));
      const reaching = keys.filter((each) => each.includes(plainKey(position)));
      const next = reaching.flatMap((each) => each[each.indexOf(plainKey(position)) + 1] ?? []);
      const found = explore([index], position, {}, 0);
      const counted = found.moves.flatMap(({ move, games }) =>
        Array(games).fill(plainKey(positionsOf([...start, move]).pop())),
      );
      expect([found.games, counted.sort()]).toEqual([reaching.length, next.sort()]);
      expect(found.moves).toHaveLength(new Set(next).size);
    }),
    { numRuns: 40 },
  );
});

test('filters take a whole name before a part of one, and leave out games with no date', async () => {
  const { add, lookUp } = explorer();
  await add(
    'games',
    '(;PB[Ann]DT[2019-08-01]RU[Renju];B[hh])(;PW[Anna Kõrv]DT[01.02.2021];B[hh])(;B[hh])',
  );
  const filters = [
    { player: 'ann' },
    { player: 'an' },
    { player: 'korv, anna' },
    { lastYear: 2020 },
    { firstYear: 2019, lastYear: 2021 },
    { rule: 'freestyle' },
  ];
  const counts = [];
  for (const filter of filters) counts.push((await lookUp('h8', filter)).games);
  expect(counts).toEqual([1, 2, 1, 1, 2, 2]);
});

test('a crowded position is counted as a quiet one is, under every filter', async () => {
  const { add, lookUp } = explorer();
  const games =
    '(;PB[Ann]DT[2019]RE[B+];B[hh];W[ig])(;DT[2020]RU[Renju];B[hh];W[hg])(;RE[0];B[hh];W[ig])';
  await add('games', games.repeat(1000));
  expect(await lookUp('h8')).toMatchObject({
    games: 3000,
    moves: [{ games: 2000, black: 1000, draw: 1000 }, { move: 'h9' }],
  });
  for (const filter of [{ player: 'Ann' }, { lastYear: 2019 }, { rule: 'renju' }]) {
    const { games, listed } = await lookUp('h8', filter);
    expect([games, listed.length]).toEqual([1000, 5]);
  }
  await add('rare', '(;PB[Cy]DT[2019];B[hh];W[aa])(;PW[Cy];B[aa])(;PW[Cy];B[hh])');
  expect(await lookUp('h8', { player: 'Cy' })).toMatchObject({
    games: 2,
    moves: [{ move: 'a15' }],
  });
});

test('a game that comes to a position twice, by two passes, counts once', async () => {
  const { add, lookUp } = explorer();
  await add('games', 'h8----i9');
  expect(await lookUp('h8')).toMatchObject({ games: 1, moves: [{ move: '--' }] });
  expect((await lookUp('h8i9')).games).toBe(1);
});

test('a five gives the result that a file leaves out, and other boards do not count', async () => {
  const { add, lookUp } = explorer();
  await add('games', 'h8a1i8a2j8a3k8a4l8');
  await add('large', '(;SZ[20];B[hh])');
  expect(await lookUp('')).toMatchObject({ games: 1, black: 1 });
});

test('a game in two files counts once, and stays until both are removed', async () => {
  const { add, remove, lookUp } = explorer();
  await add('january', 'h8i9o1\nh8i9o1\nh8a1o1');
  expect(unwrap(await add('february', 'h8i9o1\nh8b2o1'))).toBe(1);
  expect((await lookUp('h8')).games).toBe(4);
  await remove('1');
  await add('february', 'h8i9o1\nh8b2o1\nh8c3o1');
  expect(await lookUp('h8')).toMatchObject({ games: 3, sources: [{ name: 'february', games: 3 }] });
});

test('a known game stays as it was, unless its own file is added again', async () => {
  const { add, lookUp } = explorer();
  const events = [];
  for (const [name, event] of [
    ['club', 'Cup'],
    ['other', ''],
    ['other', 'x'],
    ['club', 'Final'],
  ]) {
    await add(name, `(;EV[${event}];B[hh])`);
    events.push((await lookUp('h8')).listed.map(({ info }) => info.event).join());
  }
  expect(events).toEqual(['Cup', 'Cup', 'Cup', 'Final']);
});

test('two tabs that add at once both keep their games', async () => {
  const { add, lookUp } = explorer();
  await Promise.all([add('one', 'h8i9'), add('other', 'h8h9')]);
  expect((await lookUp('h8')).games).toBe(2);
});

test('past the limit, the games that were there stay', async () => {
  const store = mapIndexStore();
  const line = formatGame(newRecord({ rule: 'renju', size: 9 }));
  const pages = pagesOf(Array(MAX_GAMES + 1).fill(line));
  expect(
    await new Shelves(store).change('files', { add: [{ id: '', name: '', pages }], remove: [] }),
  ).toEqual({ ok: false, error: 'full' });
  expect(await store.revisionOf('files')).toBeUndefined();
});

const ZIP = zipSync({
  'a/one.sgf': strToU8('(;B[hh])'),
  'a/.DS_Store': strToU8('x'),
  '__MACOSX/a/._one.sgf': strToU8('x'),
  'notes.txt': strToU8('Dear diary'),
  'two.txt': strToU8('h8i9'),
});

test('a zip gives its records, and names the files that are none', async () => {
  const report = unwrap(await readGameFiles([gameFile('a.zip', ZIP)], {}));
  expect(report).toMatchObject({ games: 2, skipped: 1, problems: [{ file: 'notes.txt' }] });
});

test('a damaged zip gives games or a cause, and never throws', async () => {
  const edit = fc.tuple(fc.nat(ZIP.length - 1), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 3 }), fc.nat(30), async (edits, cut) => {
      const bytes = ZIP.slice(0, ZIP.length - (cut > 20 ? cut : 0));
      for (const [place, byte] of edits) bytes[place] = byte;
      const { games, problems } = unwrap(await readGameFiles([gameFile('a.zip', bytes)], {}));
      expect(games + problems.length).toBeGreaterThan(0);
    }),
    { numRuns: 100 },
  );
});
