import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { BLACK_WINS, DOUBLE_THREE_AT_H8, SIX_AT_F8 } from '../../../tests/support/positions.ts';
import { parseQuery } from '../shell/query.ts';
import { GomokuPresenter } from './page.ts';

function roundAt(query) {
  const presenter = new GomokuPresenter(testApp().app);
  presenter.arrive(parseQuery(query));
  return presenter.round;
}

const pointsWhere = (round, holds) =>
  round
    .screen()
    .board.rows.flat()
    .filter(holds)
    .map(({ name }) => name);
const enabled = (round) =>
  round
    .screen()
    .actions.filter((action) => action.enabled)
    .map(({ name }) => name);

test('by touch, h8 then i8 then i8 places one stone, on i8', () => {
  const round = roundAt('');
  round.tap('h8', 'touch');
  round.tap('i8', 'touch');
  expect(pointsWhere(round, ({ mark }) => mark === 'aimed')).toEqual(['i8']);
  expect(pointsWhere(round, ({ stone }) => stone)).toEqual([]);
  round.tap('i8', 'touch');
  expect(pointsWhere(round, ({ stone }) => stone)).toEqual(['i8']);
});

test('a taken point is ignored', () => {
  const round = roundAt('moves=h8');
  const before = round.screen();
  round.tap('h8', 'touch');
  round.tap('h8', 'pointer');
  expect(round.screen()).toEqual(before);
});

test('a five is marked and ends the game, until it is undone', () => {
  const round = roundAt(`moves=${BLACK_WINS}`);
  round.tap('a1', 'pointer');
  expect(round.screen().result.title).toBe('Black wins');
  expect(pointsWhere(round, ({ lit }) => lit)).toEqual(['h8', 'i8', 'j8', 'k8', 'l8']);
  expect(pointsWhere(round, ({ stone }) => stone)).toHaveLength(9);
  round.undo();
  expect(round.screen().result).toBeNull();
  expect(enabled(round)).toEqual(['undo', 'redo', 'hint', 'resign']);
});

test('six in a row wins, is explained or is refused, by rule', () => {
  const after = (rule) => {
    const round = roundAt(`rule=${rule}&moves=${SIX_AT_F8}`);
    round.tap('f8', 'pointer');
    return round.screen();
  };
  expect(after('freestyle').result.winner).toBe('black');
  expect(after('standard')).toMatchObject({ result: null, toMove: 'white' });
  expect(after('standard').hint).toContain('exactly five');
  expect(after('renju')).toMatchObject({ result: null, toMove: 'black' });
  expect(after('renju').hint).toContain('f8 is forbidden for Black: it makes an overline');
});

test('a forbidden point is marked, and any number of taps only shows its lines', () => {
  const round = roundAt(`rule=renju&moves=${DOUBLE_THREE_AT_H8}`);
  expect(pointsWhere(round, ({ mark }) => mark === 'forbidden')).toEqual(['h8']);
  round.tap('h8', 'touch');
  round.tap('h8', 'touch');
  expect(round.saved().played).toBe(8);
  expect(pointsWhere(round, ({ lit }) => lit)).toEqual(['h10', 'h9', 'h8', 'i8', 'j8']);
  expect(round.screen().announcement).toBe('h8 is forbidden for Black: it makes a double three.');
});

test('in a link, a forbidden move loses', () => {
  const { result } = roundAt(`rule=renju&moves=${DOUBLE_THREE_AT_H8}h8`).screen();
  expect(result).toMatchObject({ winner: 'white', detail: expect.stringContaining('forbidden') });
});

test('Renju offers a pass after three moves, and two draw', () => {
  expect(enabled(roundAt('rule=renju&moves=h8i9'))).not.toContain('pass');
  const round = roundAt('rule=renju&moves=h8i9j10');
  round.pass();
  expect(round.screen().announcement).toBe('White passed. Black to move');
  round.pass();
  expect(round.screen().result.title).toBe('Draw');
});

test('the player to move resigns', () => {
  const round = roundAt('moves=h8');
  round.resign();
  expect(round.screen().result).toMatchObject({ title: 'Black wins', detail: 'White resigned.' });
});
