import { expect, test } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { createEngine } from '../engine/index.ts';
import { openedGomoku } from '../games/gomoku/opening.ts';
import { openingChoice } from './opening-choice.ts';

const engine = createEngine({ now: () => 0, tableBytes: 2 ** 20 });
const scoreOf = ({ position }) => unwrap(engine.search(position, { nodes: 30_000 })).score;
const after = (state, moves) =>
  moves.reduce((each, move) => unwrap(openedGomoku.apply(each, move)), state);
const start = (opening, rule, moves) =>
  after(unwrap(openedGomoku.start({ opening, rule, size: 15 })), moves.split(' '));
const choiceIn = (state) =>
  openingChoice(engine, state.position, openedGomoku.view(state).task, seededRandom(1));
const goOn = (state, turns) => (turns ? goOn(after(state, [choiceIn(state)]), turns - 1) : state);

test('in Swap2 it takes the colour that is ahead', () => {
  expect(choiceIn(start('swap2', 'freestyle', 'h8 a1 i8'))).toBe('black');
  expect(choiceIn(start('swap2', 'freestyle', 'a1 h8 o1'))).toBe('white');
});

test('it opens Swap2 evenly, and answers an even opening with two stones that keep it even', () => {
  const opened = goOn(start('swap2', 'freestyle', 'c4 f6'), 1);
  expect(choiceIn(opened)).toBe('twoMore');
  const extended = goOn(opened, 3);
  expect(extended.position.moves).toHaveLength(5);
  expect(Math.abs(scoreOf(extended))).toBeLessThan(80);
});

test('under Taraguchi it offers ten fifth moves only if the worst still leaves Black ahead', () => {
  const taraguchi = (pos) => start('taraguchi10', 'renju', pos.replaceAll(' ', ' black '));
  expect(choiceIn(taraguchi('h8 h9 h6 i9'))).not.toBe('tenOffers');
  const careless = taraguchi('h8 h9 i9 e5');
  expect(choiceIn(careless)).toBe('tenOffers');
  const picked = goOn(careless, 12);
  expect([picked.steps, scoreOf(picked) < 0]).toEqual([[], true]);
});
