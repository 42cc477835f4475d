// Speaks the protocol by hand, so that a test can do what the real client never would.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { wholeLog } from '../../../scripts/online/whole-log.ts';
import { viewAfter } from '../../../src/rooms/protocol.ts';
import { gomokuRoom } from '../../support/room-setups.ts';

export const newToken = () => randomBytes(16).toString('hex');
export const eventually = (check, timeout = 20_000) => vi.waitFor(check, { timeout, interval: 10 });
export const until = (holds, timeout = 20_000) => vi.waitUntil(holds, { timeout, interval: 10 });

export async function order({ url }, fields, headers = {}) {
  const response = await fetch(`${url}rooms`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify({
      version: 1,
      token: newToken(),
      name: '',
      files: {},
      setup: gomokuRoom(),
      ...fields,
    }),
  });
  return { status: response.status, ...(await response.json()) };
}

export async function dial({ url }, options = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}rooms/socket`, options);
  onTestFinished(() => socket.terminate());
  const waiting = new Map();
  let commands = 0;
  const wire = {
    socket,
    frames: [],
    view: {},
    goodbye: null,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    post: (message) => socket.send(JSON.stringify(message)),
    /** Gives `'ok'` or the refusal. */
    send(
      action,
      { id = `${newToken().slice(0, 8)}-${commands++}`, base = wire.view.revision } = {},
    ) {
      wire.post({ type: 'command', id, base, action });
      return new Promise((resolve) => waiting.set(id, [...(waiting.get(id) ?? []), resolve]));
    },
    move: (move, options) => wire.send({ kind: 'move', move: `${move}` }, options),
    moves: () => wire.view.board,
  };
  socket.on('message', (data) => {
    wire.frames.push(`${data}`);
    const { answers = [], reason = null, ...update } = JSON.parse(data);
    wire.view = viewAfter(wire.view, update);
    wire.goodbye = reason;
    for (const { id, refusal } of answers) waiting.get(id)?.shift()?.(refusal ?? 'ok');
  });
  await once(socket, 'open');
  return wire;
}

/** Says hello, and waits for the welcome or the goodbye. */
export async function enter(node, room, token = newToken(), { patches, ...options } = {}) {
  const wire = await dial(node, options);
  wire.post({ type: 'hello', version: 1, room, token, patches });
  await once(wire.socket, 'message');
  return Object.assign(wire, { token });
}

export async function join(node, room, name = '', options = {}) {
  const wire = await enter(node, room, newToken(), options);
  await wire.send({ kind: 'join', name });
  return wire;
}

/** A room with its maker on the first node and a friend on the second. */
export async function tableFor([first, second = first], setup = gomokuRoom(), files = {}) {
  const token = newToken();
  const { id } = await order(first, { token, setup, files });
  const maker = await enter(first, id, token);
  const friend = await join(second, id);
  await until(() => maker.view.people.length === 2);
  const both = [maker, friend];
  /** Plays the moves in turn, the maker first unless told otherwise. */
  const play = async (moves, starter = 0) => {
    for (const [place, move] of moves.split(' ').entries()) {
      const mover = both[(starter + place) % 2];
      const answer = await mover.move(move);
      if (answer !== 'ok') throw new Error(`${move} was refused: ${answer}`);
      await until(() => both.every(({ view }) => view.revision === mover.view.revision));
    }
  };
  return { id, maker, friend, both, play };
}

/** Every entry of a room's log, straight from the store. */
export async function entriesOf({ store }, id) {
  const [firstRow, ...rows] = (await wholeLog(store, id)).map((row) => JSON.parse(row));
  return [...firstRow.entries, ...rows.flat()];
}

export async function movesStored(node, id) {
  return (await entriesOf(node, id)).flatMap(({ action }) => action?.move ?? []).join(' ');
}

/** The places of each pair in the latest deal, which only the store knows. */
export async function pairsDealt(node, id, member) {
  const deals = (await entriesOf(node, id)).flatMap(({ happening }) => happening ?? []);
  const { cards } = deals.findLast((deal) => deal.member === member).setup;
  // In this order a pair's cards of side `a` come before those of side `b`.
  const places = [...cards.keys()].sort((one, other) =>
    `${cards[one].side}`.localeCompare(`${cards[other].side}`),
  );
  return [...new Set(cards.map(({ pair }) => pair))].sort().flatMap((pair) => {
    const its = places.filter((place) => cards[place].pair === pair);
    const seconds = its.splice(its.length / 2);
    return its.map((first, n) => [first, seconds[n]]);
  });
}
