import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { gomokuRoom } from '../support/room-setups.ts';
import { onEachStore, onPostgres } from './support/stores.ts';
import { enter, entriesOf, tableFor, until } from './support/wire.ts';

const withBank = (bankMs) => gomokuRoom({ timeControl: { bankMs, incrementMs: 0 } });
const timeouts = async (node, id) =>
  (await entriesOf(node, id)).filter(({ happening }) => happening?.kind === 'timeout');

onEachStore((emptyStore) => {
  test('with both players gone and their node killed, the game still ends, once', async () => {
    const place = await emptyStore();
    const server = await place.launch();
    const { id, maker, play } = await tableFor([server], withBank(1000));
    await play('h8 i9');
    await server.stop('SIGKILL');
    const nodes = await place.twoNodes();
    await until(async () => (await timeouts(nodes[0], id)).length > 0);
    expect((await enter(nodes[1], id, maker.token)).moves()).toBe('h8 i9 timeout:0');
    expect(await timeouts(nodes[0], id)).toHaveLength(1);
  });

  test('an outage longer than a player’s time costs nobody the game', async () => {
    const place = await emptyStore();
    const server = await place.launch();
    const { id, maker, play } = await tableFor([server], withBank(3000));
    await play('h8 i9');
    await server.stop('SIGKILL');
    await sleep(5000);
    const back = await enter(await place.node(), id, maker.token);
    expect(await back.move('j10')).toBe('ok');
    expect(back.moves()).toBe('h8 i9 j10');
  });
});

onPostgres((emptyStore) => {
  test('a node that was cut off does not start the opponent’s clock in the past', async () => {
    const nodes = await (await emptyStore()).twoNodes();
    const { maker, friend, play } = await tableFor(nodes, withBank(60_000));
    await play('h8 i9');
    const { store } = nodes[0];
    const beat = store.beat.bind(store);
    store.beat = () => Promise.reject(new Error('Cut off'));
    await sleep(6000);
    expect(await maker.move('j10')).toBe('unavailable');
    store.beat = beat;
    await play('j10');
    expect(friend.view.clocks.seats[0].leftMs).toBeLessThan(55_000);
  });

  test('a move that races the deadline has one result, on both nodes', async () => {
    const nodes = await (await emptyStore()).twoNodes();
    const races = [1700, 1950, 1990, 2000, 2010, 2050, 2600].map(async (delayMs) => {
      const { id, maker, friend, play } = await tableFor(nodes, withBank(1000));
      await play('h8 i9');
      await sleep(delayMs - 10);
      nodes[1].scheduler.wake(id);
      const answer = await maker.move('j10');
      const expected = answer === 'ok' ? 'h8 i9 j10 timeout:1' : 'h8 i9 timeout:0';
      await until(() => maker.moves() === expected && friend.moves() === expected);
      expect(await timeouts(nodes[0], id)).toHaveLength(1);
      return answer;
    });
    expect((await Promise.all(races)).at(-1)).toBe('gameOver');
  });
});
