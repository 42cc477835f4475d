import { expect, test } from 'vitest';
import { ownDeck, raceRoom } from '../../../../tests/support/room-setups.ts';
import { pairsOf } from '../../../decks/deck-source.ts';
import { Room } from '../../room.ts';
import { race } from './kind.ts';

const FACES = ['big', 'groß', 'tall', 'cat', 'Katze'];
const DECK = {
  ...ownDeck([]),
  faces: FACES.map((text) => ({ text })),
  pairs: [
    { a: 0, b: 1, group: 0 },
    { a: 2, b: 1, group: 0 },
    { a: 3, b: 4, group: 1 },
  ],
};
const [BIG, GROSS, TALL, OTHER_GROSS, CAT, KATZE] = [0, 1, 2, 3, 4, 5];

/** Replays a log as the release wrote it, in which a pupil turns these cards before the end. */
function replay(flips, after = []) {
  const command = (key, action, base = 0) => ({ key, id: 'id', action, base, at: 0 });
  const setup = { cards: pairsOf(DECK).flat(), seats: 1 };
  const log = [
    ...['teacher', 'pupil'].map((key) => command(key, { kind: 'join', name: key })),
    command('teacher', { kind: 'start' }),
    { happening: { kind: 'deal', member: 1, setup }, at: 0 },
    ...flips.map((card, n) => command('pupil', { kind: 'move', move: `${card}` }, n + 1)),
    command('teacher', { kind: 'finish' }, 1),
    ...after.map(([key, action]) => command(key, action)),
  ];
  const empty = new Room(race.open(raceRoom({ deck: DECK, pairs: 3 })).value);
  return log.reduce((room, entry) => room.apply(entry).value, empty);
}

test.each([
  ['big', [GROSS, CAT, BIG, CAT], [0]],
  ['tall', [GROSS, CAT, TALL, CAT], [1]],
  ['groß, having seen tall', [TALL, CAT, GROSS, CAT], [1]],
  ['groß, with big matched', [BIG, GROSS, OTHER_GROSS, CAT, OTHER_GROSS, KATZE], [1]],
])('with big–groß and tall–groß, a miss on %s is listed for one pair', (_, flips, places) => {
  const { missed, missedPairs } = replay(flips).contest.view(0).summary;
  expect(missedPairs).toEqual(places.map((place) => ({ pair: '0', place, racers: 1 })));
  expect(missed).toEqual([{ pair: '0', racers: 1 }]);
});

test('a join and a change of name that the release stored after the end do what they did', () => {
  const room = replay(
    [],
    [
      ['visitor', { kind: 'join', name: 'Vi' }],
      ['pupil', { kind: 'rename', name: 'Vi' }],
    ],
  );
  expect(room.contest.view(0).standings.map(({ member }) => member)).toEqual([1, 2]);
  expect(room.people.map(({ name }) => name)).toEqual(['teacher', 'Vi', 'Vi']);
});
