import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { parsePosition } from './judge.ts';
import { namedOpening } from './named-openings.ts';
import { openedGomoku } from './opening.ts';
import { OPENING_NAMES } from './opening-rules.ts';

/** Plays the moves, and notes who made each: A starts, and B is the other. */
function played(opening, moves) {
  let state = unwrap(openedGomoku.start({ rule: 'renju', size: 15, opening }));
  let actors = '';
  for (const move of moves.split(' ').filter(Boolean)) {
    actors += 'AB'[openedGomoku.status(state).seat];
    state = unwrap(openedGomoku.apply(state, move));
  }
  const allows = (move) => openedGomoku.apply(state, move).ok;
  return { actors, allows, view: openedGomoku.view(state) };
}

const TEN = 'a1 a2 a3 a4 a5 a6 a7 a8 a9 a10';

test.each([
  ['pro', 'h8 h9 h11 a1', 'ABAB', 'black', 'h8h9h11a1'],
  ['swap', 'a1 b2 c3 black d4', 'AAABA', 'white', 'a1b2c3d4'],
  ['swap2', 'a1 b2 c3 white d4', 'AAABB', 'black', 'a1b2c3d4'],
  ['swap2', 'a1 b2 c3 twoMore d4 e5 white f6', 'AAABBBAA', 'white', 'a1b2c3d4e5f6'],
  ['rif', 'h8 h9 i9 black g7 j10 a1 a1 b1', 'AAABABBAA', 'white', 'h8h9i9g7a1b1'],
  ['yamaguchi', 'h8 i9 j8 1 white g7 a1 a1 b1', 'AAAABBABB', 'black', 'h8i9j8g7a1b1'],
  ['soosorv8', 'h8 h9 i9 white g7 2 white a1 a2 a2 b1', 'AAABBBABBAA', 'white', 'h8h9i9g7a2b1'],
  [
    'taraguchi10',
    'h8 black h9 white j9 black k5 black l4 white a1',
    'ABABABABBAA',
    'white',
    'h8h9j9k5l4a1',
  ],
  [
    'taraguchi10',
    `h8 white h9 black j9 white k5 tenOffers ${TEN} a7 b1`,
    `ABBAABBA${'A'.repeat(10)}BB`,
    'black',
    'h8h9j9k5a7b1',
  ],
])('%s: %s', (opening, moves, expectedActors, colourOfA, stones) => {
  const { actors, view } = played(opening, moves);
  expect([actors, view.colours[0], view.moves.join(''), view.task]).toEqual([
    expectedActors,
    colourOfA,
    stones,
    null,
  ]);
});

test.each([
  ['pro', '', 'h8', 'h9'],
  ['pro', 'h8 h9', 'k8', 'j10'],
  ['rif', 'h8', 'g7', 'h10'],
  ['rif', 'h8 h9', 'f6', 'e8'],
  ['rif', 'h8 h9 i9', 'white', 'twoMore'],
  ['rif', 'h8 h9 i9 white', 'a1', '--'],
  ['rif', 'h8 h9 h7 white h6 g8', 'i9', 'i8'],
  ['rif', 'h8 h9 h7 white h6 g8', 'g9', 'g8'],
  // These four stones are symmetric about the line between rows 8 and 9, which misses the centre.
  ['rif', 'h8 i8 h9 white i9 g8', 'g7', 'g9'],
  ['rif', 'h8 h9 i9 white g7 a1 a2', 'a2', 'a3'],
  ['soosorv8', 'h8 h9 i9 white g7', '8', '9'],
  ['taraguchi10', 'h8 white h9 black j9 white', 'e5', 'd8'],
  ['taraguchi10', 'h8 white h9 black j9 white k5 white', 'd4', 'tenOffers'],
])('%s after "%s" allows %s and not %s', (opening, moves, good, bad) => {
  const { allows } = played(opening, moves);
  expect([allows(good), allows(bad)]).toEqual([true, false]);
});

test('an opening that does not suit the rule or the board is refused', () => {
  expect(openedGomoku.start({ rule: 'freestyle', size: 15, opening: 'rif' }).ok).toBe(false);
  expect(openedGomoku.start({ rule: 'standard', size: 20, opening: 'pro' }).ok).toBe(false);
});

test('every move on offer can be played, and every opening comes to its end', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...OPENING_NAMES),
      fc.infiniteStream(fc.nat()),
      (opening, picks) => {
        let state = unwrap(openedGomoku.start({ rule: 'renju', size: 15, opening }));
        for (let turn = 0; turn < 20 && openedGomoku.view(state).task; turn++) {
          const { moves } = openedGomoku.view(state).task;
          state = unwrap(openedGomoku.apply(state, moves[picks.next().value % moves.length]));
        }
        expect(openedGomoku.view(state).task).toBeNull();
      },
    ),
    { numRuns: 50 },
  );
});

test('every start that RIF allows has one of 26 names', () => {
  const nameOf = (pos) => namedOpening(unwrap(parsePosition(pos, { rule: 'renju' })));
  const codes = played('rif', 'h8').view.task.moves.flatMap((second) =>
    played('rif', `h8 ${second}`).view.task.moves.map(
      (third) => nameOf(`h8${second}${third}`).code,
    ),
  );
  expect(new Set(codes).size).toBe(26);
  expect(nameOf('h8g8g7')).toEqual({ code: 'D4', chinese: '花月', japanese: 'Kagetsu' });
  expect(nameOf('h8g7j10').code).toBe('I13');
  expect([nameOf('h8h9'), nameOf('h8h10i9')]).toEqual([undefined, undefined]);
});
