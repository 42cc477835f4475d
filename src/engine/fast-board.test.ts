import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOf, crowded, emptyPoints, fastBoardOf } from '../../tests/support/boards.ts';
import { referenceLines } from '../../tests/support/reference.ts';
import { unwrap } from '../core/result.ts';
import { opponent } from '../games/gomoku/board.ts';
import { judge, parsePosition } from '../games/gomoku/judge.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import { play } from '../games/gomoku/position.ts';
import { RULE_NAMES } from '../games/gomoku/rules.ts';
import { CELLS, formatCell } from './cells.ts';
import { FastBoard } from './fast-board.ts';
import { isForbidden } from './fouls.ts';
import { Evaluation } from './pattern-model/evaluation.ts';
import { lanesByPattern } from './pattern-model/layout.ts';
import { WEIGHTS } from './pattern-model/weights.ts';
import { MAKES_FIVE, MAKES_FOUR, MAKES_OPEN_FOUR } from './patterns.ts';
import { listDefences } from './threats.ts';

function after(position, point) {
  return unwrap(play(position, formatPoint(point)));
}

function fivesFor(position, toMove) {
  const mover = { ...position, toMove };
  return emptyPoints(mover).filter((point) => after(mover, point).ending?.by === 'five');
}

function cellsWith(position, side, threat) {
  return emptyPoints(position).filter((point) => side.threatsAt(cellOf(point)) & threat);
}

test('the fast board sees the fives that the rules see', () => {
  fc.assert(
    fc.property(crowded(RULE_NAMES), (position) => {
      const { us } = fastBoardOf(position);
      const fives = fivesFor(position, position.toMove);
      expect(cellsWith(position, us, MAKES_FIVE)).toEqual(fives);
      expect(us.fives).toBe(fives.length);
    }),
  );
});

test('a four is a move that leaves a way to five, and an open four leaves two', () => {
  fc.assert(
    fc.property(crowded(RULE_NAMES, fc.constant(9)), (position) => {
      fc.pre(fivesFor(position, position.toMove).length === 0);
      const { us } = fastBoardOf(position);
      for (const point of emptyPoints(position)) {
        const next = after(position, point);
        if (next.ending) continue;
        const ways = fivesFor(next, position.toMove).length;
        const threats = us.threatsAt(cellOf(point));
        expect(Boolean(threats & MAKES_FOUR)).toBe(ways > 0);
        expect(Boolean(threats & MAKES_OPEN_FOUR)).toBe(ways > 1);
      }
    }),
    { numRuns: 25 },
  );
});

function forbiddenIn(position, fast = fastBoardOf(position)) {
  const points = emptyPoints(position).filter((point) => isForbidden(fast, cellOf(point)));
  return points.map(formatPoint).sort();
}

test('the fast board forbids what the rules forbid', () => {
  let fouls = 0;
  fc.assert(
    fc.property(crowded(['renju']), (crowd) => {
      const position = { ...crowd, toMove: 'black' };
      const forbidden = Object.keys(judge(position).forbidden).sort();
      expect(forbiddenIn(position)).toEqual(forbidden);
      fouls += forbidden.length;
    }),
    { numRuns: 300 },
  );
  expect(fouls).toBeGreaterThan(300);
});

test('the fast board agrees with the reference forbidden points', (context) => {
  const fast = new FastBoard('renju', 15);
  for (const { pos, forbidden } of referenceLines(context, 'gomoku/renju-forbidden.jsonl')) {
    const position = unwrap(parsePosition(pos, { rule: 'renju' }));
    fast.load(position.board, position.toMove, position.moves);
    expect(forbiddenIn(position, fast), pos).toEqual(Object.keys(forbidden).sort());
  }
});

test('the defences are exactly the fours and the moves that leave no open four', () => {
  fc.assert(
    fc.property(crowded(RULE_NAMES), (position) => {
      const fast = fastBoardOf(position);
      fc.pre(fast.them.openFours > 0 && fast.them.fives + fast.us.fives === 0);
      const defences = emptyPoints(position).filter((point) => {
        const isFour = fast.us.threatsAt(cellOf(point)) & MAKES_FOUR;
        fast.play(cellOf(point));
        const holds = fast.us.openFours === 0;
        fast.undo();
        return isFour || holds;
      });
      const list = new Int32Array(CELLS);
      const listed = Array.from(list.subarray(0, listDefences(fast, list)), formatCell);
      expect(listed.sort()).toEqual(defences.map(formatPoint).sort());
    }),
  );
});

test('a board that has been used is as good as a new one, its evaluation included', () => {
  const lanes = [lanesByPattern(WEIGHTS, true), lanesByPattern(WEIGHTS, false)];
  const used = new FastBoard('renju', 15);
  const evaluation = new Evaluation(used, WEIGHTS, lanes);
  const factsOf = ({ black, white }) =>
    [black, white].map((side) => [side.shapes.join(), side.fives, side.fours, side.forks]);
  fc.assert(
    fc.property(crowded(['renju'], fc.constant(15)), (position) => {
      used.load(position.board, opponent(position.toMove), []);
      used.play(cellOf(emptyPoints(position)[0]));
      evaluation.estimate();
      used.lift();
      const fresh = fastBoardOf(position);
      expect(factsOf(used)).toEqual(factsOf(fresh));
      expect(evaluation.estimate()).toBe(new Evaluation(fresh, WEIGHTS, lanes).estimate());
    }),
    { numRuns: 40 },
  );
});

test('a double four on one line is a defence again once White has blocked one of its fours', () => {
  // Black's e3 would make two fours, until White takes e6. White then has an open three.
  const pos = 'e1k10e7l10e4a15e5e6o1m10';
  const list = new Int32Array(CELLS);
  const count = listDefences(fastBoardOf(unwrap(parsePosition(pos, { rule: 'renju' }))), list);
  expect(Array.from(list.subarray(0, count), formatCell)).toContain('e3');
});
