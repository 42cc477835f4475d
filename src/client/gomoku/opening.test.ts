import { expect, test } from 'vitest';
import { openGomoku } from '../../../tests/support/games.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import { OPENING_NAMES } from '../../games/gomoku/opening-rules.ts';
import { recordOf } from '../study/game-record.ts';

const marked = (user, mark) => user.pointsWhere((point) => point.mark === mark);

test('the screen says whose decision it is and what may be done, through RIF', async () => {
  const { tap, ...user } = await openGomoku('rule=renju&opening=rif&steps=h8');
  expect(user.game()).toMatchObject({
    turn: 'Player 1: opening move',
    statusLine: 'Place White’s stone inside the central 3×3.',
  });
  tap('a1');
  tap('h9');
  tap('h7');
  expect(user.game().turn).toBe('Player 2: pick a colour');
  tap('h6');
  user.send(user.game().answers[0].intent);
  expect(user.game().statusLine).toBe(
    'Player 2 swapped to Black. Place White’s stone anywhere. Opening D8: Shogetsu (松月)',
  );
  for (const point of ['h6', 'g8', 'i8']) tap(point);
  expect(user.game().statusLine).toBe('i8 mirrors an earlier offer. Offer a different move.');
  tap('i9');
  expect(marked(user, 'offered')).toEqual(['i9', 'g8']);
  tap('i9');
  expect([user.game().turn, marked(user, 'offered')]).toEqual(['Player 1: White to move', []]);
});

test('undo, a reload, a link and the record all carry through a swap', async () => {
  const { storage, ...user } = await openGomoku(
    'opening=swap2&steps=h8.h9.i9.twoMore.g7.j10.white',
  );
  user.press('Undo');
  for (const again of [await openGomoku('', { storage }), await openGomoku(user.link())]) {
    expect(again.game().answers.map(({ label }) => label)).toEqual(['Black', 'White']);
  }
  user.press('Redo');
  user.press('Resign');
  expect(user.game().result.title).toBe('Player 2 wins');
  expect(writeSgf(recordOf(user.saved(), user.app.texts))).toMatch(
    /PB\[Player 2].*RE\[B\+.*C\[Player 2 chose: Add two\..*C\[Player 1 chose: White\./s,
  );
});

test.each([
  ['yamaguchi', 'h8.h9.i9.3', 'Declared: 3 fifth moves. You have White now. White moves next.'],
  ['yamaguchi', 'h8.h9.i9.1.white', 'Declared: 1 fifth move. Place White’s stone anywhere.'],
  [
    'soosorv8',
    'h8.h9.i9.white.g7.5',
    'Declared: 5 fifth moves. You have Black now. Black moves next.',
  ],
  ['soosorv8', 'h8.h9.i9.black.g7', 'Opening D4'],
  ['taraguchi10', 'h8.black.h9', 'You have Black now. Black moves next.'],
  [
    'swap2',
    'h8.h9.i9.twoMore.g7.j10',
    'Player 2 chose: Add two. You have Black now. White moves next.',
  ],
  ['rif', 'h8.h9.i9.white.g7.i8.a1', 'Player 1 offered i8, a1. Keep one'],
])('in %s after %s, the player is shown and told: %s', async (opening, steps, facts) => {
  const user = await openGomoku(`rule=renju&opening=${opening}&steps=${steps}`);
  expect(user.game().statusLine).toContain(facts);
  expect(user.screen().announcement).toContain(facts);
});

test.each([
  ['opening=swap&steps=h8.a1.i9', 'The computer swapped to Black.'],
  ['opening=swap&steps=a1.h8.o15', 'The computer kept White.'],
  ['rule=renju&opening=rif&steps=h8.h9.i9.white.g7.i8.a1', 'The computer kept a1.'],
])('after %s, "%s" is shown and told until the person moves', async (query, news) => {
  const { wait, tap, ...user } = await openGomoku(`${query}&computer=white&level=1`);
  wait(5000);
  expect(user.game().statusLine).toContain(news);
  expect(user.screen().announcement).toContain(news);
  tap('o1');
  wait(5000);
  expect(user.game().statusLine).not.toContain('The computer');
});

test.each(['opening=rif', 'opening=nonsense', 'opening=pro&steps=a1'])(
  'the link %s gets a message',
  async (query) => expect((await openGomoku(query)).notices()).toEqual(['badLink']),
);

test.each(
  OPENING_NAMES.flatMap((name) => [
    [name, 'black'],
    [name, 'white'],
  ]),
)('the computer gets through %s, starting as %s', async (opening, side) => {
  const { tap, wait, ...user } = await openGomoku(
    `rule=renju&opening=${opening}&computer=${side}&level=1`,
  );
  const stones = () => user.pointsWhere(({ stone }) => stone).length;
  for (let turn = 0; turn < 40 && stones() < 7; turn++) {
    wait(10_000);
    const answer = user.game().answers[1] ?? user.game().answers[0];
    if (answer) user.send(answer.intent);
    else if (user.game().statusLine.startsWith('Keep one')) tap(marked(user, 'offered')[0]);
    else {
      user.press('Hint');
      wait(1000);
      tap(marked(user, 'aimed')[0]);
    }
  }
  expect(stones()).toBeGreaterThanOrEqual(7);
});

test.each([
  ['h8.a1.i9', 'black'],
  ['a1.h8.o15', 'white'],
])('after %s the computer takes %s', async (stones, colour) => {
  const { wait, ...user } = await openGomoku(`opening=swap&steps=${stones}&computer=white&level=1`);
  wait(500);
  expect(user.saved().log[3]).toBe(colour);
});

test('the computer keeps the worst of the offered fifth moves', async () => {
  const { wait, ...user } = await openGomoku(
    'rule=renju&opening=rif&steps=h8.h9.i9.white.g7.i8.a1&computer=white',
  );
  wait(500);
  expect(user.saved().log[7]).toBe('a1');
});
