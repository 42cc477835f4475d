// A flip costs a client that asks for patches at most 1 kB, however large the board.
import { expect, test } from 'vitest';
import { range } from '../../src/core/list.ts';
import { memoryRoom, ownDeck, raceRoom } from '../support/room-setups.ts';
import { person } from './support/person.ts';
import { onSqlite } from './support/stores.ts';
import { enter, join, newToken, order, pairsDealt, until } from './support/wire.ts';

const PAIRS = 200;
const MOST_BYTES = 1000;
const UNHURRIED = { messagesPerToken: { burst: 1e6, perSecond: 1 } };
const PATCHES = { patches: true };

const sentence = (word, n) => `${word} number ${n}, in a sentence that is as long as a card holds`;
const DECKS = [
  ['a built-in deck', 'words'],
  ['an own deck', ownDeck(range(PAIRS).map((n) => [sentence('Word', n), sentence('Wort', n)]))],
];

const largest = (wire, from) =>
  Math.max(...wire.frames.slice(from).map((f) => Buffer.byteLength(f)));

/** Makes a mistake on many pairs, and then finds them all. Two first cards of pairs never match. */
function flipsFor(pairs) {
  const firsts = pairs.slice(0, 60).map(([first]) => first);
  return [...firsts, ...firsts, ...pairs.flat()];
}

onSqlite((emptyStore) => {
  test.each(DECKS)('a whole game of Memory with %s', async (_, deck) => {
    const node = await (await emptyStore()).node(UNHURRIED);
    const token = newToken();
    const { id } = await order(node, { token, setup: memoryRoom({ deck, pairs: PAIRS }) });
    const players = [await enter(node, id, token, PATCHES), await join(node, id, '', PATCHES)];
    const watcher = await enter(node, id, newToken(), PATCHES);
    let base = watcher.view.revision;
    let mover = players[0];
    for (const card of flipsFor(await pairsDealt(node, id))) {
      expect(await mover.move(card, { base: base++ })).toBe('ok');
      mover = players[mover.view.board.snapshot.status.seat];
    }
    const whole = await enter(node, id);
    expect(whole.view.board.snapshot.status.kind).toBe('over');
    await until(() => watcher.view.spectators === 2);
    expect(watcher.view).toEqual(whole.view);
    for (const wire of [...players, watcher]) expect(largest(wire, 1)).toBeLessThan(MOST_BYTES);
  });

  test.each(DECKS)('a race of 60 with %s, up to the results', async (_, deck) => {
    const node = await (await emptyStore()).node(UNHURRIED);
    const token = newToken();
    const { id } = await order(node, { token, setup: raceRoom({ deck, pairs: PAIRS }) });
    for (const n of range(59)) (await join(node, id, `Pupil ${n}`)).socket.terminate();
    const racer = await join(node, id, 'Last', PATCHES);
    const teacher = await enter(node, id, token, PATCHES);
    await teacher.send({ kind: 'start' });
    await until(() => racer.view.board && racer.view.present.length === 2);
    const starts = [racer, teacher].map(({ frames }) => frames.length);
    const flips = flipsFor(await pairsDealt(node, id, racer.view.you));
    for (const card of flips.slice(0, -1)) expect(await racer.move(card)).toBe('ok');
    const whole = await enter(node, id, token);
    expect(whole.view.standings[0]).toMatchObject({ member: racer.view.you, found: PAIRS - 1 });
    await until(() => teacher.view.standings[0].found === PAIRS - 1);
    expect(teacher.view.standings).toEqual(whole.view.standings);
    expect(largest(racer, starts[0])).toBeLessThan(MOST_BYTES);
    expect(largest(teacher, starts[1])).toBeLessThan(MOST_BYTES);
  });

  test('our pages ask for patches, and a client that does not ask gets whole fields', async () => {
    const node = await (await emptyStore()).node();
    const token = newToken();
    const { id } = await order(node, { token, setup: memoryRoom() });
    const old = await enter(node, id, token);
    const ours = await person(node).open(id);
    await until(() => old.view.hasFreeSeat === false);
    let update = {};
    ours.line.receiving = (message) => {
      if (JSON.stringify(message).includes('lastTurned')) update = message;
      return 'pass';
    };
    await old.move(0);
    await until(() => ours.line.room.revision === old.view.revision);
    expect([update.view, update.patch]).toEqual([undefined, expect.anything()]);
    const toOld = old.frames.map((frame) => JSON.parse(frame));
    expect(toOld.filter(({ patch }) => patch)).toEqual([]);
    expect(toOld.findLast(({ view }) => view?.board).view.board).toEqual(ours.line.room.board);
  });
});
