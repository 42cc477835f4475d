// Whatever is refused, the sender hears why, and a game next door goes on.
import { expect, test } from 'vitest';
import { range } from '../../src/core/list.ts';
import { PNG } from '../support/decks.ts';
import { gomokuRoom, memoryRoom, ownDeck } from '../support/room-setups.ts';
import { onEachStore, onSqlite } from './support/stores.ts';
import { dial, enter, newToken, order, pairsDealt, tableFor, until } from './support/wire.ts';

const FILE = '0123456789abcdef';
const slowly = (burst) => ({ burst, perSecond: 0.001 });
const from = (address) => ({ 'X-Forwarded-For': address });

function withFile(content, name = FILE) {
  const setup = memoryRoom({ deck: ownDeck([[{ picture: name }, 'word']]) });
  return { setup, files: { [name]: Buffer.from(content).toString('base64') } };
}

const padded = (bytes) => Buffer.concat([PNG], bytes);

onEachStore((emptyStore) => {
  test('an upload comes back whole, and never as a page', async () => {
    const node = await (await emptyStore()).node();
    const content = Buffer.concat([PNG, Buffer.from('<script>alert(1)</script>\0')]);
    const { id } = await order(node, withFile(content));
    const response = await fetch(`${node.url}rooms/${id}/files/${FILE}`);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(content);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'image/png',
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; sandbox",
    });
    for (const path of [
      `${id}/files/${FILE.replace('0', 'f')}`,
      `${id}/files/%00`,
      `%00/files/${FILE}`,
    ]) {
      expect((await fetch(`${node.url}rooms/${path}`)).status).toBe(404);
    }
  });

  test('nicknames and deck text are stored as text, whatever they hold', async () => {
    const place = await emptyStore();
    const node = await place.node();
    const odd = `'); --\0\ud800<b>$1`;
    const { id, maker } = await tableFor([node], memoryRoom({ deck: ownDeck([[odd, odd]]) }));
    expect(await maker.send({ kind: 'rename', name: ',{"happening":' })).toBe('ok');
    expect(await maker.send({ kind: 'rename', name: ' "A"\0\n\u202e\\ 😀 ' })).toBe('ok');
    expect(await maker.send({ kind: 'rename', name: 'x'.repeat(21) })).toBe('longName');
    await maker.move(0);
    await node.stop();
    const { view } = await enter(await place.node(), id);
    expect(view.people[0].name).toBe('"A" \\ 😀');
    expect(Object.values(view.board.revealed.faces)).toEqual([{ text: odd }]);
  });

  test('a code opens its room however it is typed', async () => {
    const nodes = await (await emptyStore()).twoNodes();
    const { id, maker } = await tableFor(nodes);
    const typed = maker.view.code.toUpperCase().replace(/^.../, ' $& - ');
    expect((await enter(nodes[1], typed)).view.id).toBe(id);
  });
});

onSqlite((emptyStore) => {
  test('each kind of bad frame ends that socket alone, with its reason', async () => {
    const node = await (await emptyStore()).node();
    const { id, maker, friend, play } = await tableFor([node]);
    const command = (fields) =>
      JSON.stringify({ type: 'command', id: 'a', base: 1, action: { kind: 'resign' }, ...fields });
    const hello = (fields) =>
      JSON.stringify({ type: 'hello', version: 1, room: id, token: newToken(), ...fields });
    const afterHello = [
      '{',
      'null',
      '[]',
      Buffer.from('{"type":"ping"}'),
      hello(),
      command({ base: -1 }),
      command({ id: '' }),
      command({ action: { kind: 'timeout' } }),
      command({ action: { kind: 'move', move: 8 } }),
    ];
    for (const frame of afterHello) {
      const tab = await enter(node, id, maker.token);
      tab.socket.send(frame);
      await tab.closed;
      expect(tab.goodbye, `${frame}`).toBe('badFrame');
    }
    for (const [frame, reason] of [
      [command(), 'badFrame'],
      [hello({ token: 'short' }), 'badFrame'],
      [hello({ version: 2, token: 7 }), 'otherVersion'],
      [hello({ room: 'b'.repeat(20) }), 'noSuchRoom'],
      [hello({ room: '\0' }), 'noSuchRoom'],
    ]) {
      const wire = await dial(node);
      wire.socket.send(frame);
      await wire.closed;
      expect(wire.goodbye, frame).toBe(reason);
    }
    const large = await dial(node);
    large.socket.send(' '.repeat(4097));
    expect(await large.closed).toBe(1009);
    expect([await maker.move('resign:1'), await maker.move('z99')]).toEqual([
      'unreadable',
      'offBoard',
    ]);
    await play('h8 i9');
    expect(friend.frames.join()).not.toContain('refusal');
  });

  test.each([
    ['an unknown rule', { setup: gomokuRoom({ rule: 'go' }) }, 400, 'badOrder'],
    ['a board too large', { setup: gomokuRoom({ size: 1e9 }) }, 400, 'badOrder'],
    [
      'an opening that does not suit the rule',
      { setup: gomokuRoom({ opening: 'rif' }) },
      400,
      'badOrder',
    ],
    ['five players', { setup: memoryRoom({ seats: 5 }) }, 400, 'badOrder'],
    ['an empty deck', { setup: memoryRoom({ deck: ownDeck([]) }) }, 400, 'badOrder'],
    ['a pair with no face', { setup: memoryRoom({ deck: ownDeck([['alone']]) }) }, 400, 'badOrder'],
    ['a newer protocol', { version: 2 }, 400, 'otherVersion'],
    [
      'too much text',
      { setup: memoryRoom({ deck: ownDeck([['a', 'b'.repeat(128_000)]]) }) },
      413,
      'tooLarge',
    ],
    ['a picture over 1 MB', withFile(padded(1_000_001)), 413, 'tooLarge'],
    ['a page as a picture', withFile('<html><script>alert(1)</script>'), 415, 'badFile'],
    [
      'an SVG',
      withFile('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'),
      415,
      'badFile',
    ],
    ['a path as a name', withFile(PNG, '../index.html'), 415, 'badFile'],
    ['a missing picture', { ...withFile(PNG), files: {} }, 415, 'badFile'],
  ])('an order with %s is refused', async (_, fields, status, refusal) => {
    const node = await (await emptyStore()).node();
    expect(await order(node, fields)).toEqual({ status, refusal });
    expect(await node.store.bytesUsed()).toBe(0);
  });

  test('a body past the limit, or one that another site’s form could send, is refused unread', async () => {
    const node = await (await emptyStore()).node({ requestBytes: 1000 });
    expect(await order(node, { name: 'x'.repeat(1000) })).toEqual({
      status: 413,
      refusal: 'tooLarge',
    });
    expect((await order(node, {}, { 'Content-Type': 'text/plain' })).status).toBe(400);
  });

  test('a seat that sends too fast is told to wait, and its opponent is not', async () => {
    const node = await (await emptyStore()).node({ messagesPerToken: slowly(5) });
    const { maker, friend, play } = await tableFor([node]);
    await play('h8');
    const answers = await Promise.all(range(8).map(() => maker.move('a1')));
    expect(answers.filter((answer) => answer === 'tooFast')).toHaveLength(4);
    expect(await friend.move('i9')).toBe('ok');
  });

  test('wrong codes soon stop all codes from that address, but not links or other addresses', async () => {
    const node = await (await emptyStore()).node(
      { wrongCodesPerAddress: slowly(3) },
      { behindProxy: true },
    );
    const { id, maker } = await tableFor([node]);
    const goodbyeFor = async (room, address) =>
      (await enter(node, room, newToken(), { headers: from(address) })).goodbye;
    for (const _ of range(5)) expect(await goodbyeFor(maker.view.code, '192.0.2.1')).toBe(null);
    // What a client itself puts in the header comes before what the proxy adds.
    const guesses = await Promise.all(
      range(5).map((n) => goodbyeFor('bbbbbb', `198.51.100.${n}, 192.0.2.1`)),
    );
    expect(guesses.filter((reason) => reason === 'tooManyGuesses')).toHaveLength(2);
    expect(await goodbyeFor(maker.view.code, '192.0.2.1')).toBe('tooManyGuesses');
    expect([
      await goodbyeFor(id, '192.0.2.1'),
      await goodbyeFor(maker.view.code, '192.0.2.2'),
    ]).toEqual([null, null]);
  });

  test.each([
    ['rooms', { roomsPerAddress: slowly(1) }],
    ['uploaded bytes', { uploadBytesPerAddress: slowly(300) }],
  ])('%s are counted by address, and a forged header does not help', async (_, limits) => {
    const node = await (await emptyStore()).node(limits);
    expect((await order(node, {}, from('192.0.2.1'))).status).toBe(201);
    expect(await order(node, {}, from('192.0.2.2'))).toEqual({
      status: 429,
      refusal: 'tooManyRooms',
    });
  });

  test.each([{ socketsPerAddress: 2 }, { connectionsPerAddress: slowly(2) }])(
    'past %j a socket is refused',
    async (limits) => {
      const node = await (await emptyStore()).node(limits);
      const { play } = await tableFor([node]);
      await expect(dial(node)).rejects.toThrow('429');
      await play('h8');
    },
  );

  test('a full gallery turns a spectator away but not a player, whose oldest tab makes way', async () => {
    const node = await (await emptyStore()).node({ spectators: 2, tabsPerSeat: 2 });
    const { id, maker } = await tableFor([node]);
    const gallery = await Promise.all(range(3).map(() => enter(node, id)));
    expect(gallery.map(({ goodbye }) => goodbye).filter(Boolean)).toEqual(['crowded']);
    await enter(node, id, maker.token);
    const newest = await enter(node, id, maker.token);
    await maker.closed;
    expect([maker.goodbye, await newest.move('h8')]).toEqual(['crowded', 'ok']);
  });

  test('a socket that never says hello is closed', async () => {
    const wire = await dial(await (await emptyStore()).node({ pingMs: 100 }));
    expect(await wire.closed).toBe(1006);
  });

  test.each([
    [{ waitingCommands: 0 }, 'busy'],
    [{ logBytes: 100 }, 'roomWornOut'],
  ])('past %j a command is refused as %s', async (limits, refusal) => {
    const node = await (await emptyStore()).node(limits);
    const token = newToken();
    const maker = await enter(node, (await order(node, { token })).id, token);
    expect([await maker.move('h8'), maker.moves()]).toEqual([refusal, '']);
  });

  test('a socket that does not read is dropped, and the game goes on', async () => {
    const node = await (await emptyStore()).node({
      unsentBytes: 100_000,
      messagesPerToken: slowly(1e6),
    });
    const deck = ownDeck([
      ['a'.repeat(30_000), 'b'.repeat(30_000)],
      ['c'.repeat(30_000), 'd'.repeat(30_000)],
    ]);
    const { id, both } = await tableFor([node], memoryRoom({ deck, pairs: 2 }));
    const stuck = await enter(node, id);
    stuck.socket.pause();
    const [first, second] = await pairsDealt(node, id);
    for (let turn = 0; turn === 0 || both[0].view.spectators > 0; turn++) {
      const mover = both[turn % 2];
      await until(() => mover.view.revision === 1 + 2 * turn);
      expect([await mover.move(first[0]), await mover.move(second[0])]).toEqual(['ok', 'ok']);
    }
  });
});
