// A game that cannot fit is refused before it begins, and one that has begun can always be ended.
import { statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, test } from 'vitest';
import { fillRace } from '../../scripts/online/long-race.ts';
import { range } from '../../src/core/list.ts';
import { PNG } from '../support/decks.ts';
import { memoryRoom, ownDeck, raceRoom } from '../support/room-setups.ts';
import { twoPeople } from './support/person.ts';
import { onEachStore, onSqlite } from './support/stores.ts';
import {
  enter,
  eventually,
  join,
  newToken,
  order,
  pairsDealt,
  tableFor,
  until,
} from './support/wire.ts';

const UNHURRIED = { messagesPerToken: { burst: 1e6, perSecond: 1 } };
const BLACK_WINS = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';
const FULL = { status: 507, refusal: 'storageFull' };
const REMATCH = { kind: 'offer', what: 'rematch' };

const statuses = ({ url }) =>
  Promise.all(['healthz', 'readyz'].map(async (path) => (await fetch(url + path)).status));

async function raceOf(node, pupils, setup) {
  const token = newToken();
  const { id } = await order(node, { token, setup: raceRoom(setup) });
  const racers = await Promise.all(range(pupils).map(() => join(node, id)));
  return { id, token, racers, teacher: await enter(node, id, token) };
}

/** Misses again and again, and gives the first refusal. */
async function missUntilRefused(node, id, racer) {
  await until(() => racer.view.board);
  const firsts = (await pairsDealt(node, id, racer.view.you)).map(([first]) => first);
  for (let flip = 0; ; flip++) {
    const answer = await racer.move(firsts[flip % 2]);
    if (answer !== 'ok') return answer;
  }
}

onEachStore((emptyStore) => {
  test('when storage is full nothing new begins, and a game in progress is played to its end', async () => {
    const place = await emptyStore();
    const first = await place.node();
    const { id, maker, friend } = await tableFor([first]);
    const race = await raceOf(first, 1);
    await first.stop();
    const node = await place.node({ storageBytes: 100 });
    expect([await order(node, {}), await statuses(node)]).toEqual([FULL, [503, 200]]);
    const teacher = await enter(node, race.id, race.token);
    expect(await teacher.send({ kind: 'start' })).toBe('storageFull');

    const players = [await enter(node, id, maker.token), await enter(node, id, friend.token)];
    for (const [ply, move] of BLACK_WINS.split(' ').entries())
      expect(await players[ply % 2].move(move, { base: ply + 1 })).toBe('ok');
    expect(await players[0].send(REMATCH)).toBe('storageFull');
    expect((await enter(node, id)).moves()).toBe(BLACK_WINS);
  });

  test('a race that outlasts the storage stops taking flips, and the teacher ends it', async () => {
    const node = await (await emptyStore()).node({ ...UNHURRIED, storageBytes: 30_000 });
    const { id, teacher, racers } = await raceOf(node, 1);
    await teacher.send({ kind: 'start' });
    expect(await missUntilRefused(node, id, racers[0])).toBe('outOfSpace');
    expect([await teacher.send({ kind: 'finish' }), teacher.view.phase]).toEqual(['ok', 'over']);
    expect(await node.store.bytesUsed()).toBeLessThan(30_000);
  });

  test('pictures count, also after a restart, and expiry makes space again', async () => {
    const place = await emptyStore();
    const picture = '0123456789abcdef';
    const large = {
      setup: memoryRoom({ deck: ownDeck([[{ picture }, 'word']]) }),
      files: { [picture]: Buffer.concat([PNG], 100_000).toString('base64') },
    };
    const first = await place.node({ storageBytes: 110_000 });
    expect([(await order(first, large)).status, await order(first, large)]).toEqual([201, FULL]);
    await first.stop();
    const node = await place.node({ storageBytes: 110_000 });
    expect([await order(node, {}), await statuses(node)]).toEqual([FULL, [503, 200]]);
    await node.store.expire(Number.MAX_SAFE_INTEGER);
    await eventually(async () => expect(await statuses(node)).toEqual([200, 200]));
    expect((await order(node, large)).status).toBe(201);
  });
});

onSqlite((emptyStore) => {
  test('short games fill the storage to its limit and no further', async () => {
    const place = await emptyStore();
    const fileBytes = () => statSync(joinPath(place.folder, 'rooms.db')).size;
    await (await place.node()).stop();
    const emptyBytes = fileBytes();
    const node = await place.node({ ...UNHURRIED, storageBytes: 200_000 });
    const setup = memoryRoom({ pairs: 8 });
    for (let token = newToken(); ; token = newToken()) {
      const { id, refusal } = await order(node, { token, setup });
      if (refusal) break;
      const [maker] = [await enter(node, id, token), await join(node, id)];
      for (const [flip, card] of (await pairsDealt(node, id)).flat().entries())
        expect(await maker.move(card, { base: flip + 1 })).toBe('ok');
    }
    expect(await statuses(node)).toEqual([503, 200]);
    await node.stop();
    expect(fileBytes() - emptyBytes).toBeGreaterThan(150_000);
    expect(fileBytes() - emptyBytes).toBeLessThanOrEqual(200_000);
  });

  test('a race that would not fit in the log is refused, and the last results stay', async () => {
    const node = await (await emptyStore()).node({ ...UNHURRIED, logBytes: 20_000 });
    const { id, teacher, racers } = await raceOf(node, 2);
    let answer = await teacher.send({ kind: 'start' });
    while (answer === 'ok') {
      await until(() => racers.every(({ view }) => view.round === teacher.view.round));
      for (const racer of racers)
        for (const card of (await pairsDealt(node, id, racer.view.you)).flat())
          expect(await racer.move(card)).toBe('ok');
      await until(() => teacher.view.phase === 'over');
      answer = await teacher.send({ kind: 'start' });
    }
    expect([answer, teacher.view.round > 1]).toEqual(['roomWornOut', true]);
    expect((await enter(node, id)).view.standings).toMatchObject([{ found: 4 }, { found: 4 }]);
  });

  test('in a race that has filled its log, nobody joins and the teacher gets the results', async () => {
    const node = await (await emptyStore()).node({ logBytes: 20_000 });
    const token = newToken();
    const { id } = await order(node, { token, setup: raceRoom({ deck: 'words' }) });
    await fillRace(node.store, { id, token, pupils: 3, pairs: 4, bytes: 21_000 });
    const [teacher, late] = [await enter(node, id, token), await enter(node, id)];
    expect(await late.send({ kind: 'join', name: '' })).toBe('roomWornOut');
    expect(await teacher.send({ kind: 'finish' })).toBe('ok');
    expect(teacher.view.summary.missed).not.toEqual([]);
  });

  test('at the end of the log a player is told why a move does not count, and can resign', async () => {
    const { ann, bo } = await twoPeople([await (await emptyStore()).node({ logBytes: 700 })]);
    const isTold = () => [...ann.notices(), ...bo.notices()].join().includes('can still be ended');
    for (const [ply, point] of BLACK_WINS.split(' ').entries()) {
      [ann, bo][ply % 2].tap(point);
      await until(() => isTold() || [ann, bo].every((each) => each.stones().includes(point)));
      if (isTold()) break;
    }
    expect(isTold()).toBe(true);
    bo.press('Resign');
    bo.send({ type: 'confirmResigning', yes: true });
    await eventually(() => expect(JSON.stringify(ann.body())).toContain('White resigned'));
  });
});
