import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGames, plainKey } from '../../../tests/support/games-alike.ts';
import { read } from '../../../tests/support/records.ts';
import { unwrap } from '../../core/result.ts';
import { keyOf } from '../../games/gomoku/position-hash.ts';
import { mergeGames } from './merge.ts';
import { positionAt } from './position-at.ts';
import { countPositions, occurrencesOf } from './positions.ts';
import { newRecord } from './record.ts';
import { writeSgf } from './sgf-writer.ts';
import { walk } from './tree.ts';

const merge = (...texts) => {
  const records = texts.flatMap((text) => read(text).games);
  const { record, warnings } = unwrap(mergeGames(records));
  return { record, warnings, sgf: writeSgf(record).replace(/^.*?SZ\[\d+]|\n+(?=[(;)]|$)/g, '') };
};

test('positions are counted and found as a plain comparison of boards finds them', () => {
  fc.assert(
    fc.property(anyGames, ({ size, games }) => {
      const records = games.map((moves) => newRecord({ rule: 'renju', size }, moves));
      const { record } = unwrap(mergeGames(records));
      const keys = new Map();
      walk(record.root, (node) => keys.set(node, plainKey(positionAt(record, node))));
      const nodes = [...keys.keys()];
      expect(countPositions(record)).toBe(new Set([...keys.values()].slice(1)).size);
      const last = nodes.at(-1);
      const found = occurrencesOf(record, positionAt(record, last));
      const alike = nodes.filter((node) => keys.get(node) === keys.get(last));
      expect(found.map(({ node }) => nodes.indexOf(node))).toEqual(
        alike.map((node) => nodes.indexOf(node)),
      );
    }),
    { numRuns: 60 },
  );
});

test('set-up stones make the same position as played ones', () => {
  expect(countPositions(read('(;(;B[hh];W[ig])(;B[aa];AE[aa]AB[hh];W[gg]))'))).toBe(3);
  const record = read('(;(;B[hh];W[ig];B[aa])(;AB[hh]AW[gg];B[oa]))');
  expect(countPositions(record)).toBe(3);
  const played = record.root.children[0].children[0].children[0];
  expect(occurrencesOf(record, positionAt(record, played))).toHaveLength(2);
});

test('the key of a position stays as stored data has it', () => {
  const record = read('h8i9h10');
  const end = record.root.children[0].children[0].children[0];
  expect(keyOf(positionAt(record, end))).toMatchInlineSnapshot(`
    {
      "high": -822125903,
      "low": 1927323344,
      "orientation": 1,
    }
  `);
});

test('a merge joins what agrees, loses no note, and changes nothing the second time', () => {
  const one = '(;C[Top];B[hh]C[One]LB[aa:a]TR[bb];W[ig])';
  const other = '(;PB[Ann]PW[Bo]RE[B+R];B[hh]C[Two]LB[aa:b][cc:c]XY[1];C[Pause];W[hg])';
  const expected =
    'C[Top];B[hh]C[One\n\nTwo\n\nPause]LB[aa:a][aa:b][cc:c]TR[bb]XY[1](;W[ig])(;W[hg]C[Ann – Bo, B+R]))';
  expect(merge(one, other).sgf).toBe(expected);
  expect(merge(one, other, other, one).sgf).toBe(expected);
});

test('a game that has ended keeps its main line, and another start gets a branch of its own', () => {
  expect(merge('(;RE[B+];B[hh])', 'h8i9', 'h8i9').sgf).toBe('RE[B+];B[hh](;)(;W[ig]))');
  expect(merge('(;AB[aa];W[bb])', '(;AW[cc];B[aa])').sgf).toBe(
    'AB[aa](;W[bb])(;AW[cc]AE[aa];B[aa]))',
  );
});

test('a merge says when the rules differ', () => {
  expect(merge('(;RU[Renju])', '(;RU[Standard])', '(;RU[Standard])', 'h8').warnings).toEqual([
    { code: 'otherRule', rule: 'standard', kept: 'renju' },
  ]);
});
