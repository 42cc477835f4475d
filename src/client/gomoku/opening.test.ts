import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import { OPENING_NAMES } from '../../games/gomoku/opening-rules.ts';
import { parseQuery } from '../shell/query.ts';
import { recordOf } from '../study/game-record.ts';
import { GomokuPresenter } from './page.ts';

function open(query, options) {
  const world = testApp(options);
  const presenter = new GomokuPresenter(world.app, world.thinker);
  presenter.arrive(parseQuery(query));
  const { round } = presenter;
  const marked = (mark) =>
    round
      .screen()
      .board.rows.flat()
      .flatMap((each) => (each.mark === mark ? [each.name] : []));
  return { ...world, round, marked, tap: (point) => round.tap(point, 'pointer') };
}

test('the screen says whose decision it is and what may be done, through RIF', () => {
  const { round, tap, marked } = open('rule=renju&opening=rif&steps=h8');
  expect(round.screen()).toMatchObject({
    turn: 'Player 1: opening move',
    hint: 'Place White’s stone inside the central 3×3.',
  });
  tap('a1');
  tap('h9');
  tap('h7');
  expect(round.screen().turn).toBe('Player 2: pick a colour');
  tap('h6');
  round.answer(round.screen().answers[0].move);
  expect(round.screen().hint).toBe('Place White’s stone anywhere. Opening D8: Shogetsu (松月)');
  for (const point of ['h6', 'g8', 'i8']) tap(point);
  expect(round.screen().hint).toBe('i8 mirrors an earlier offer. Offer a different move.');
  tap('i9');
  expect(marked('offered')).toEqual(['i9', 'g8']);
  tap('i9');
  expect([round.screen().turn, marked('offered')]).toEqual(['Player 1: White to move', []]);
});

test('undo, a reload, a link and the record all carry through a swap', () => {
  const { round, storage } = open('opening=swap2&steps=h8.h9.i9.twoMore.g7.j10.white');
  round.undo();
  for (const again of [open('', { storage }), open(round.link())]) {
    expect(again.round.screen().answers.map(({ label }) => label)).toEqual(['Black', 'White']);
  }
  round.redo();
  round.resign();
  expect(round.screen().result.title).toBe('Player 2 wins');
  expect(writeSgf(recordOf(round.saved(), 'en'))).toMatch(
    /PB\[Player 2].*RE\[B\+.*C\[Player 2 chose: Add two\..*C\[Player 1 chose: White\./s,
  );
});

test.each(['opening=rif', 'opening=nonsense', 'opening=pro&steps=a1'])(
  'the link %s gets a message',
  (query) => expect(open(query).notices()).toEqual(['badLink']),
);

test.each(
  OPENING_NAMES.flatMap((name) => [
    [name, 'black'],
    [name, 'white'],
  ]),
)('the computer gets through %s, starting as %s', (opening, side) => {
  const { round, tap, wait, marked } = open(
    `rule=renju&opening=${opening}&computer=${side}&level=1`,
  );
  const stones = () =>
    round
      .screen()
      .board.rows.flat()
      .filter(({ stone }) => stone).length;
  for (let turn = 0; turn < 40 && stones() < 7; turn++) {
    wait(10_000);
    const answer = round.screen().answers[1] ?? round.screen().answers[0];
    if (answer) round.answer(answer.move);
    else if (round.screen().hint.startsWith('Keep one')) tap(marked('offered')[0]);
    else {
      round.hint();
      wait(1000);
      tap(marked('aimed')[0]);
    }
  }
  expect(stones()).toBeGreaterThanOrEqual(7);
});

test.each([
  ['h8.a1.i9', 'black'],
  ['a1.h8.o15', 'white'],
])('after %s the computer takes %s', (stones, colour) => {
  const { round, wait } = open(`opening=swap&steps=${stones}&computer=white&level=1`);
  wait(500);
  expect(round.saved().log[3]).toBe(colour);
});

test('the computer keeps the worst of the offered fifth moves', () => {
  const { round, wait } = open(
    'rule=renju&opening=rif&steps=h8.h9.i9.white.g7.i8.a1&computer=white',
  );
  wait(500);
  expect(round.saved().log[7]).toBe('a1');
});
