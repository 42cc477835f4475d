import fc from 'fast-check';
import { expect, test } from 'vitest';
import { err, ok, unwrap } from '../core/result.ts';
import { gomoku } from '../games/gomoku/game.ts';
import { Match, newRecord } from './match.ts';
import { LocalTable } from './table.ts';

const SETUP = { rule: 'freestyle', size: 15 };
const commandOf = (word) => {
  if (word === 'resign') return { kind: 'resign', seat: 0 };
  return ['undo', 'redo'].includes(word) ? { kind: word } : { kind: 'move', move: word };
};
const start = () => unwrap(Match.open(gomoku, newRecord(SETUP)));
const after = (words) =>
  words.split(' ').reduce((match, word) => unwrap(match.run(commandOf(word))), start());

test('an undone stone is gone, and counts towards no five', () => {
  const { status, view, canRedo } = after('h8 a1 i8 a3 j8 a5 k8 a7 undo undo l8').snapshot();
  expect(status).toEqual({ kind: 'playing', seat: 1 });
  expect(view.moves).toEqual(['h8', 'a1', 'i8', 'a3', 'j8', 'a5', 'l8']);
  expect(canRedo).toBe(false);
});

test('redo brings back the same moves, also after one is replayed by hand', () => {
  expect(after('h8 i9 undo undo redo redo').record).toEqual(after('h8 i9').record);
  expect(after('h8 i9 undo undo h8 redo').record).toEqual(after('h8 i9').record);
});

test('resigning ends the game for the other seat, and can be undone', () => {
  const resigned = after('h8 i9 resign');
  expect(resigned.snapshot()).toMatchObject({ status: { winners: [1] }, stop: { seat: 0 } });
  expect(resigned.run(commandOf('a1'))).toEqual(err('gameOver'));
  expect(after('h8 i9 resign undo').snapshot().status).toEqual({ kind: 'playing', seat: 0 });
});

test('a move cannot resign for someone else', () => {
  expect(start().run({ kind: 'move', move: 'resign:1' })).toEqual(err('unreadable'));
});

test.each([
  [['h8', 'h8'], 1, 'occupied'],
  [['resign:2'], 1, 'noSuchSeat'],
  [['h8'], 2, 'noSuchMove'],
  [['h8'], -1, 'noSuchMove'],
])('the log %j played to %d is refused as %s', (log, played, cause) => {
  expect(Match.open(gomoku, { setup: SETUP, log, played })).toEqual(err(cause));
});

test('whatever was done, the record alone brings the match back', () => {
  const word = fc.constantFrom('undo', 'redo', 'resign', 'a1', 'b1', 'c1', 'd1', 'e1', 'z9');
  fc.assert(
    fc.property(fc.array(word, { size: 'medium' }), (words) => {
      const match = words.reduce((now, next) => now.run(commandOf(next)).value ?? now, start());
      const reopened = unwrap(Match.open(gomoku, JSON.parse(JSON.stringify(match.record))));
      expect(reopened.snapshot()).toEqual(match.snapshot());
    }),
  );
});

test('a table drops a reply that was meant for the position before an undo', async () => {
  const table = new LocalTable(after('h8'));
  const seen = [];
  table.subscribe(({ revision, view }) => seen.push([revision, view.moves.join('')]));
  expect(await table.send(0, commandOf('undo'))).toEqual(ok(null));
  await table.send(1, commandOf('g7'));
  expect(await table.send(0, commandOf('i9'))).toEqual(err('stale'));
  expect(seen).toEqual([
    [1, ''],
    [2, 'g7'],
  ]);
});
