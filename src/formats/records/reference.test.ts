import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from '../../../tests/support/records.ts';
import { referenceLines, referenceText } from '../../../tests/support/reference.ts';
import { unwrap } from '../../core/result.ts';
import { judge } from '../../games/gomoku/judge.ts';
import { mainLineOf } from './main-line.ts';
import { mergeGames } from './merge.ts';
import { positionAt } from './position-at.ts';
import { countPositions } from './positions.ts';
import { readRecords } from './read.ts';
import { readRecordText } from './read-text.ts';
import { writeSgf } from './sgf-writer.ts';
import { countMoves, lineFrom, movesTo, nodesAfter, walk } from './tree.ts';

const FOLDER = new URL('../../../../shared/records/', import.meta.url);

function* referenceGames(context) {
  for (const expected of referenceLines(context, 'records/expected.jsonl')) {
    const { file, game, size, rule } = expected;
    // Pos text states neither.
    const options = file.startsWith('text/') ? { size, rule } : {};
    const { games, warnings } = unwrap(readRecords(readFileSync(new URL(file, FOLDER)), options));
    yield { expected, record: games[game], warnings };
  }
}

function contentsOf({ root }) {
  const nodes = [];
  walk(root, ({ parent, below, children, ...node }) =>
    nodes.push({ ...node, count: children.length }),
  );
  return nodes;
}

test('every reference game reads as expected', (context) => {
  for (const { expected, record, warnings } of referenceGames(context)) {
    const { moves, setupBlack, setupWhite, toMove } = mainLineOf(record);
    const nodes = contentsOf(record);
    const isCaro = warnings.some(({ name }) => name === 'Caro');
    const found = {
      size: record.size,
      rule: isCaro ? 'caro' : record.rule,
      moves: moves.join(''),
      nodes: countMoves(record.root),
      boardResult: judge(positionAt(record, lineFrom(record.root).at(-1))).result ?? 'none',
      comments: nodes.filter(({ comment }) => comment).length,
      labels: nodes.flatMap(({ labels }) => labels).length,
      rootComment: record.root.comment,
      black: record.info.black,
      white: record.info.white,
      ...{ setupBlack, setupWhite, toMove },
    };
    for (const key of Object.keys(found).filter((key) => key in expected)) {
      expect.soft(found[key], `${key} of ${expected.file}`).toEqual(expected[key]);
    }
    // A psq's result is only in the name of its file.
    const result = expected.resultRaw ? expected.result : null;
    const illegalPly = warnings.find(({ number }) => number)?.number;
    expect.soft([record.result, illegalPly], expected.file).toEqual([result, expected.illegalPly]);
  }
});

test('every reference game survives SGF', (context) => {
  for (const { expected, record } of referenceGames(context)) {
    const [again] = unwrap(readRecordText(writeSgf(record))).games;
    const summary = (game) => JSON.stringify([game.size, game.rule, game.result, contentsOf(game)]);
    expect(summary(again) === summary(record), expected.file).toBe(true);
  }
});

test('a real library has 6,020 positions, and merging the libraries loses no note', (context) => {
  const libraries = [...referenceGames(context)].filter(({ expected }) =>
    expected.file.includes('taiwan'),
  );
  const largest = libraries.find(({ expected }) => expected.file.includes('120225'));
  expect(countPositions(largest.record)).toBe(6020);
  const records = libraries.map(({ record }) => record);
  const [merged] = unwrap(readRecordText(writeSgf(unwrap(mergeGames(records)).record))).games;
  const lost = [];
  for (const { root } of records) {
    walk(root, (node) => {
      if (!node.comment && node.labels.length === 0) return;
      const there = nodesAfter(merged.root, movesTo(node));
      const labels = there.flatMap((each) => each.labels.map(({ point, text }) => point + text));
      const hasLabels = node.labels.every(({ point, text }) => labels.includes(point + text));
      if (!hasLabels || !there.some(({ comment }) => comment.includes(node.comment)))
        lost.push(node);
    });
  }
  expect(lost).toHaveLength(0);
});

test('every input that people brought reads as expected', (context) => {
  const inputs = Object.entries(JSON.parse(referenceText(context, 'inputs/expected.json')));
  const records = inputs.filter(([, { command }]) => command === 'convert');
  expect(records).not.toEqual([]);
  for (const [file, { size, moves, rule }] of records) {
    const game = read(readFileSync(new URL(`../inputs/${file}`, FOLDER)));
    expect.soft(game, file).toMatchObject({ size, moves, ...(rule && { rule }), warnings: [] });
  }
});
