import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pairfive } from '../support/command.ts';
import { onEachStore } from './support/stores.ts';
import { enter } from './support/wire.ts';

const [ANN, BO] = ['a', 'b'].map((digit) => digit.repeat(32));
const PNG = '89504e470d0a1a0a';

async function withVersion1(place) {
  const [serial, bytes, picture] = place.postgres
    ? ['BIGINT PRIMARY KEY GENERATED ALWAYS AS IDENTITY', 'BYTEA', `'\\x${PNG}'`]
    : ['INTEGER PRIMARY KEY', 'BLOB', `x'${PNG}'`];
  const sql = readFileSync(new URL('version-1.sql', import.meta.url), 'utf8');
  await place.query(
    sql.replace(':serial', serial).replace(':bytes', bytes).replace(':picture', picture),
  );
  return place;
}

onEachStore((emptyStore) => {
  test('the rooms of version 1 open whole, and are played on', async () => {
    const node = await (await withVersion1(await emptyStore())).node();

    const gomoku = await enter(node, 'bbr85f', ANN);
    expect(gomoku.view).toMatchObject({
      board: 'h8 h9 i9 white',
      round: 2,
      seating: [1, 0],
      people: [{ name: 'Ann' }, { name: 'Bo' }],
      clocks: { running: { seat: 1 }, seats: [{ leftMs: 599_926 }, { leftMs: 604_975 }] },
    });
    expect(await gomoku.move('g8')).toBe('ok');

    const memory = await enter(node, '7w7cwf7v7y8gs8njk2fs', ANN);
    await memory.move(3);
    expect(memory.view.board.snapshot.view.won).toEqual([1, 0]);

    const racer = await enter(node, '4nsbztj5krdrgwmbp9pd', BO);
    expect(racer.view.people[1]).toEqual({ name: '', wasRemoved: true });
    for (const card of [0, 1]) await racer.move(card);
    expect(racer.view).toMatchObject({ phase: 'over', standings: [{ found: 2, attempts: 2 }] });
    const { picture } = racer.view.board.revealed.faces[0];
    const response = await fetch(`${node.url}rooms/${racer.view.id}/files/${picture}`);
    expect(Buffer.from(await response.arrayBuffer()).toString('hex')).toBe(PNG);
  });

  test('a store from a newer version is left alone, and the server says why', async () => {
    const place = await withVersion1(await emptyStore());
    await place.query('INSERT INTO pairfive_schema VALUES (99)');
    const { status, stderr } = pairfive(['serve', '--port', '0', ...place.args]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('a newer version of Pairfive')]);
  });
});
