import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryRoom, ownDeck, raceRoom } from '../../tests/support/room-setups.ts';
import { seededRandom } from '../core/random.ts';
import { pairsOf } from '../decks/deck-source.ts';
import { kindOf } from './registry.ts';
import { Room } from './room.ts';

const SEEN = [
  ['dog', 'Hund'],
  ['cat', 'Katze'],
];
const DECKS = [
  { ...ownDeck([...SEEN, ['owl', 'Eule'], ['fox', 'Fuchs']]), credits: ['The owl is by someone'] },
  { ...ownDeck([...SEEN, [{ picture: 'bee' }, 'Biene'], ['elk', 'elk']]), id: 'other', seed: 99 },
];

/** A room whose every board has the deck's cards in the given order. */
function roomOf(setup, order) {
  const contest = kindOf(setup).open(setup).value;
  const publicSetup = kindOf(setup).publicSetup(setup);
  const cards = pairsOf(setup.deck).flat();
  let room = new Room(contest);
  const send = (key, action) => {
    const base = room.contest.view(room.memberWith(key)).revision;
    const next = room.apply({ key, id: 'id', action, base, at: 0 });
    room = next.value ?? room;
    for (;;) {
      const due = room.contest.due(0, seededRandom(1));
      if (!due) return next.error;
      const dealt = order ? { ...due.setup, cards: order.map((place) => cards[place]) } : due.setup;
      room = room.apply({ happening: { ...due, setup: dealt }, at: 0 }).value;
    }
  };
  const viewOf = (key) => room.contest.view(room.memberWith(key));
  return { send, viewOf, told: () => [publicSetup, ...['ann', 'bo', 'stranger'].map(viewOf)] };
}

test.each([memoryRoom, raceRoom])(
  'decks and deals that differ only in cards never turned look the same (%#)',
  (roomWith) => {
    const flip = fc.tuple(
      fc.constantFrom('ann', 'bo', 'stranger'),
      fc.constantFrom('0', '1', '2', '3', '99', 'x'),
    );
    fc.assert(
      fc.property(fc.array(flip, { size: 'medium' }), (flips) => {
        const [one, other] = [
          [0, 2, 1, 3, 4, 5, 6, 7],
          [0, 2, 1, 3, 7, 4, 6, 5],
        ].map((order, place) => {
          const { send, told } = roomOf(roomWith({ deck: DECKS[place] }), order);
          for (const key of ['ann', 'bo']) send(key, { kind: 'join', name: '' });
          const commands = [
            ['ann', { kind: 'start' }],
            ...flips.map(([key, move]) => [key, { kind: 'move', move }]),
            ['ann', { kind: 'finish' }],
          ];
          return commands.map((command) => [send(...command), told()]);
        });
        expect(one).toEqual(other);
      }),
    );
  },
);

test('a class gets the same pairs, each pupil in an order of their own', () => {
  const setup = raceRoom({ pairs: 8 });
  const contest = kindOf(setup).open(setup).value;
  const act = (now, member, kind) => now.act({ member, action: { kind }, base: 0, at: 0 }).value;
  const started = act(act(contest, 1, 'join'), 0, 'start');
  const random = seededRandom(1);
  const [one, other] = [1, 2].map(() => started.due(0, random).setup.cards.map(({ face }) => face));
  expect(one).not.toEqual(other);
  expect(one.toSorted()).toEqual(other.toSorted());
});

test('only the teacher starts, ends or removes, and a new race starts everyone afresh', () => {
  const { send, viewOf } = roomOf(raceRoom({ deck: DECKS[0] }), [0, 1, 2, 3, 4, 5, 6, 7]);
  send('teacher', { kind: 'join', name: '' });
  expect(send('teacher', { kind: 'start' })).toBe('waiting');
  for (const key of ['ann', 'bo']) send(key, { kind: 'join', name: key });
  for (const action of [{ kind: 'start' }, { kind: 'finish' }, { kind: 'remove', member: 2 }]) {
    expect(send('ann', action)).toBe('notAllowed');
  }
  send('teacher', { kind: 'start' });
  for (const move of '01234567') send('bo', { kind: 'move', move });
  expect([viewOf('bo').place, viewOf('ann').place, viewOf('ann').phase]).toEqual([1, 2, 'racing']);
  send('teacher', { kind: 'remove', member: 1 });
  expect([viewOf('bo').phase, send('ann', { kind: 'rename', name: 'Back' })]).toEqual([
    'over',
    'nameRemoved',
  ]);
  send('teacher', { kind: 'start' });
  expect(viewOf('teacher').standings).toEqual([
    { member: 2, found: 0, attempts: 0, mistakes: 0, ms: null },
  ]);
});
