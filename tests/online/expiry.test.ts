import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../src/core/list.ts';
import { PNG } from '../support/decks.ts';
import { memoryRoom, ownDeck } from '../support/room-setups.ts';
import { onEachStore } from './support/stores.ts';
import { enter, eventually, join, newToken, order, tableFor, until } from './support/wire.ts';

const HOUR_MS = 3_600_000;
const PICTURE = '0123456789abcdef';

onEachStore((emptyStore) => {
  test('rooms that nobody enters take no memory, and expire with their pictures', async () => {
    const node = await (await emptyStore()).node({ lifeMs: { unbegun: 3000, begun: HOUR_MS } });
    await Promise.all(range(200).map(() => order(node, {})));
    const setup = memoryRoom({ deck: ownDeck([[{ picture: PICTURE }, 'dot']]) });
    const { id } = await order(node, {
      setup,
      files: { [PICTURE]: Buffer.from(PNG).toString('base64') },
    });
    const picture = async () => (await fetch(`${node.url}rooms/${id}/files/${PICTURE}`)).status;
    expect([node.scheduler.size, await picture()]).toEqual([0, 200]);
    await eventually(async () => expect(await node.store.bytesUsed()).toBe(0));
    expect([await picture(), (await enter(node, id)).goodbye]).toEqual([404, 'noSuchRoom']);
  });

  test('a join during expiry gives a working room or a clear goodbye', async () => {
    const nodes = await (await emptyStore()).twoNodes({
      lifeMs: { unbegun: HOUR_MS, begun: 9 * HOUR_MS },
    });
    for (const delayMs of [0, 0, 0, 1, 1, 2, 3, 5, 50]) {
      const token = newToken();
      const { id } = await order(nodes[0], { token });
      const friend = await enter(nodes[1], id);
      const joined = Promise.race([friend.send({ kind: 'join', name: '' }), friend.closed]);
      if (delayMs) await sleep(delayMs);
      await nodes[0].store.expire(Date.now() + 2 * HOUR_MS);
      const hasJoined = (await joined) === 'ok';
      const maker = await enter(nodes[0], id, token);
      if (hasJoined) expect(await maker.move('h8')).toBe('ok');
      else expect([friend.goodbye, maker.goodbye]).toEqual(['noSuchRoom', 'noSuchRoom']);
    }
  });

  test('someone who waits in a room is told when it expires', async () => {
    const nodes = await (await emptyStore()).twoNodes({
      lifeMs: { unbegun: 1500, begun: HOUR_MS },
    });
    const waiting = await enter(nodes[1], (await order(nodes[0], {})).id);
    await waiting.closed;
    expect(waiting.goodbye).toBe('noSuchRoom');
  });

  test('a maker who leaves for hours to send the link finds the seat, the friend and the board', async () => {
    const node = await (await emptyStore()).node({ idleMs: 0 });
    const token = newToken();
    const { id } = await order(node, { token });
    const maker = await enter(node, id, token);
    await maker.move('h8');
    maker.socket.terminate();
    await until(() => node.scheduler.size === 0);
    expect(await node.store.expire(Date.now() + 23 * HOUR_MS)).toEqual([]);
    await (await join(node, id, 'Bo')).move('i9');
    const back = await enter(node, id, token);
    expect([back.view.you, back.view.people[1].name, back.moves()]).toEqual([0, 'Bo', 'h8 i9']);
  });

  test('a game that has begun is kept for 30 days after its last move', async () => {
    const node = await (await emptyStore()).node();
    const { id, play } = await tableFor([node]);
    await play('h8');
    expect(await node.store.expire(Date.now() + 29.9 * 24 * HOUR_MS)).toEqual([]);
    expect(await node.store.expire(Date.now() + 30.1 * 24 * HOUR_MS)).toEqual([id]);
  });
});
