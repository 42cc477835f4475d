// A command that had no answer when the page was closed counts once, or its player is told.
import { expect, test } from 'vitest';
import { person, twoPeople } from './support/person.ts';
import { onSqlite } from './support/stores.ts';
import { enter, eventually, movesStored, until } from './support/wire.ts';

const outboxOf = ({ storage }) => JSON.parse(storage.read('pairfive.online.outbox')).data;

onSqlite((emptyStore) => {
  /** Ann taps h8 while one direction of her line loses everything, and closes the page. */
  async function leftWhileSending(direction) {
    const node = await (await emptyStore()).node();
    const { id, ann, bo } = await twoPeople([node]);
    ann.line[direction] = () => 'drop';
    ann.tap('h8');
    if (direction === 'receiving') await until(() => bo.stones() === 'h8');
    ann.leave();
    expect(outboxOf(ann)).toHaveLength(1);
    return { node, id, ann, bo, reopen: () => person(node, { storage: ann.storage }).open(id) };
  }

  test.each([
    ['the move', 'sending'],
    ['its answer', 'receiving'],
  ])('when %s was lost, the move counts once in two reopened tabs', async (_, direction) => {
    const { node, id, ann, bo, reopen } = await leftWhileSending(direction);
    const tabs = await Promise.all([reopen(), reopen()]);
    await until(() => [bo, ...tabs].every((each) => each.stones() === 'h8'));
    await until(() => outboxOf(ann).length === 0);
    expect([await movesStored(node, id), ...tabs.flatMap((tab) => tab.notices())]).toEqual(['h8']);
  });

  test('if the game has moved on meanwhile, the player is told that the move did not count', async () => {
    const { node, id, ann, bo, reopen } = await leftWhileSending('sending');
    const { token } = JSON.parse(bo.storage.read('pairfive.online')).data;
    await (await enter(node, id, token)).send({ kind: 'resign' });
    const back = await reopen();
    await eventually(() => expect(back.notices().join()).toContain('did not count'));
    expect([await movesStored(node, id), outboxOf(ann)]).toEqual(['', []]);
  });

  test('the move is not sent to another room', async () => {
    const { node, ann } = await leftWhileSending('sending');
    const elsewhere = person(node, { storage: ann.storage });
    const other = await elsewhere.make();
    elsewhere.tap('a1');
    await until(() => elsewhere.stones() !== '');
    expect([await movesStored(node, other), outboxOf(ann).length]).toEqual(['a1', 1]);
  });
});
