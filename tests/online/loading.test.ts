import { expect, test } from 'vitest';
import { fillRace } from '../../scripts/online/long-race.ts';
import { raceRoom } from '../support/room-setups.ts';
import { onEachStore, onPostgres } from './support/stores.ts';
import { enter, newToken, order, tableFor } from './support/wire.ts';

/** Its deals are larger than a page, and its flips fill many pages. */
const SIZE = { pupils: 10, pairs: 100, bytes: 600_000 };

async function newRace(node) {
  const token = newToken();
  const { id } = await order(node, {
    token,
    setup: raceRoom({ deck: 'words', pairs: SIZE.pairs }),
  });
  return { id, token, ...SIZE };
}

const attemptsIn = ({ standings }) => standings.reduce((sum, { attempts }) => sum + attempts, 0);
/** Each pupil's last flip may be the first half of an attempt. */
const attemptsOf = (flips) =>
  Array.from({ length: SIZE.pupils }, (_, n) => Math.ceil((flips - n) / SIZE.pupils) >> 1).reduce(
    (sum, attempts) => sum + attempts,
  );

onEachStore((emptyStore) => {
  test('a move next door is answered while a long room loads, and the room opens whole', async () => {
    const node = await (await emptyStore()).node();
    const { maker } = await tableFor([node]);
    const race = await newRace(node);
    const flips = await fillRace(node.store, race);
    const events = [];
    const read = node.store.read.bind(node.store);
    node.store.read = (cursors) => {
      if (cursors.get(race.id) === -1) void maker.move('h8').then((answer) => events.push(answer));
      return read(cursors);
    };
    const teacher = await enter(node, race.id, race.token);
    expect([events, attemptsIn(teacher.view)]).toEqual([['ok'], attemptsOf(flips)]);
    expect([await teacher.send({ kind: 'finish' }), teacher.view.phase]).toEqual(['ok', 'over']);
  });

  test('a long room whose last row is damaged says so', async () => {
    const node = await (await emptyStore()).node();
    const race = await newRace(node);
    const seq = SIZE.pupils + 2 + (await fillRace(node.store, race));
    await node.store.append([{ room: race.id, seq, body: '[{', metadata: null }]);
    expect((await enter(node, race.id)).goodbye).toBe('damaged');
  });
});

onPostgres((emptyStore) => {
  test('a command that comes while its node is far behind waits, and then counts', async () => {
    const node = await (await emptyStore()).node();
    const race = await newRace(node);
    const teacher = await enter(node, race.id, race.token);
    const flips = await fillRace(node.store, race);
    expect(await teacher.send({ kind: 'rename', name: 'Ms Li' })).toBe('ok');
    const { view } = teacher;
    expect([view.people[0].name, attemptsIn(view)]).toEqual(['Ms Li', attemptsOf(flips)]);
  });
});
