import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gomokuRoom, memoryRoom, ownDeck } from '../../tests/support/room-setups.ts';
import { seededRandom } from '../core/random.ts';
import { kindOf } from './registry.ts';
import { Room } from './room.ts';
import { activeSeats } from './seats.ts';

const KEYS = ['ann', 'bo', 'cy', 'dee'];
const WORDS = ownDeck(['a', 'b', 'c', 'd'].map((word) => [word, word.toUpperCase()]));
const MEMORY = memoryRoom({
  ...{ seats: 3, pairs: 2 },
  deck: { ...WORDS, pairs: WORDS.pairs.slice(0, 2) },
  later: WORDS.pairs.slice(2),
});

/** A room as the server runs it. Whoever has left counts as gone at once. */
function open(setup) {
  const empty = new Room(kindOf(setup).open(setup).value);
  const [log, here, random] = [[], new Set(), seededRandom(1)];
  let room = empty;
  const attendance = () => {
    const present = [...here].flatMap((key) => room.memberWith(key) ?? []);
    return { present, gone: room.members.filter((member) => !present.includes(member)) };
  };
  const add = (entry) => {
    const next = room.apply(entry);
    if (next.ok) log.push(entry);
    room = next.value ?? room;
    return next.ok;
  };
  const due = () => room.contest.due(0, random, attendance());
  const catchUp = () => {
    for (let happening = due(); happening; happening = due())
      expect(add({ happening, at: 0 })).toBe(true);
  };
  const view = () => room.contest.view(null);
  return {
    view,
    leave: (key) => here.delete(key),
    seatOf: (key) => view().seating.indexOf(room.memberWith(key)),
    replayed: () =>
      JSON.parse(JSON.stringify(log)).reduce((now, entry) => now.apply(entry).value, empty),
    send(key, action) {
      here.add(key);
      catchUp();
      const sent = action.kind === 'playOn' ? { ...action, without: attendance().gone } : action;
      const entry = { key, id: 'id', action: sent, base: view().revision, at: 0 };
      const admitted = room.admit(entry, attendance());
      if (admitted.ok) add(admitted.value);
      catchUp();
    },
  };
}

const step = fc.tuple(
  fc.constantFrom(...KEYS),
  fc.constantFrom(
    ...['leave', 'watch', 'playOn', 'claim', 'callOff', 'resign'].map((kind) => ({ kind })),
    { kind: 'join', name: '' },
    { kind: 'offer', what: 'rematch' },
    ...['0', '1', '2', '3', 'h8', 'i9'].map((move) => ({ kind: 'move', move })),
  ),
);

test.each([MEMORY, gomokuRoom()])(
  'however people come and go in $game, two who stay get a turn, and the log replays',
  (setup) => {
    fc.assert(
      fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
        const room = open(setup);
        const join = (key) => room.send(key, { kind: 'join', name: '' });
        for (const key of ['ann', 'bo']) join(key);
        for (const [key, action] of steps) {
          if (action.kind === 'leave') room.leave(key);
          else room.send(key, action);
        }
        const stayer = KEYS.find((key) => room.seatOf(key) >= 0) ?? 'ann';
        for (const key of KEYS) room.leave(key);
        join(stayer);
        for (const kind of ['callOff', 'playOn', 'resign', 'playOn']) room.send(stayer, { kind });
        join('friend');
        const view = room.view();
        const seats = [stayer, 'friend'].map(room.seatOf).sort();
        expect([view.isWaiting, activeSeats(view)]).toEqual([false, seats]);
        if (setup === MEMORY) expect(seats).toContain(view.board.snapshot.status.seat);
        else expect(view.board).not.toContain(':');
        expect(room.replayed().contest.view(null)).toEqual(view);
      }),
    );
  },
);
