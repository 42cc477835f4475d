import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { Connection } from './connection.ts';
import { Outbox } from './outbox.ts';

const SERVER_TIME = 5_000_000;

/** A connection that has been welcomed, to a server that the test plays. */
function connected() {
  const { app, wait } = testApp();
  const sockets = [];
  const dial = (events) => {
    const socket = {
      ...events,
      sent: [],
      updates: 0,
      update: (fields) =>
        events.onText(
          JSON.stringify({ type: 'update', number: socket.updates++, now: SERVER_TIME, ...fields }),
        ),
      send: (text) => socket.sent.push(JSON.parse(text)),
      close: () => undefined,
    };
    sockets.push(socket);
    return socket;
  };
  const outbox = new Outbox(app, () => undefined);
  const connection = new Connection(
    { room: 'code', token: 'token' },
    { dial },
    app.host,
    () => undefined,
    outbox,
  );
  const welcome = () => {
    sockets.at(-1).onOpen();
    sockets.at(-1).update({ view: { id: 'id', revision: 1 } });
  };
  welcome();
  return { connection, outbox, sockets, wait, welcome };
}

test('when all packets are silently lost, it notices within 25 s and calls again by the room’s id', () => {
  const { connection, sockets, wait, welcome } = connected();
  wait(25_000);
  expect([connection.isOnline, sockets.length]).toEqual([false, 2]);
  welcome();
  expect([connection.isOnline, sockets[1].sent[0].room]).toEqual([true, 'id']);
});

test('a quiet game pings, and stays on its socket', () => {
  const { sockets, wait } = connected();
  for (let beat = 0; beat < 18; beat++) {
    wait(10_000);
    expect(sockets[0].sent.pop()).toEqual({ type: 'ping' });
    sockets[0].update({ now: SERVER_TIME + 10_000 * (beat + 1) });
  }
  expect(sockets).toHaveLength(1);
});

test('however long the server has been away, the next call is within a second', () => {
  const { sockets, wait } = connected();
  for (let calls = 1; calls < 100; calls++) {
    sockets.at(-1).onClose();
    wait(1000);
    expect(sockets).toHaveLength(calls + 1);
  }
});

test('on waking, a dead socket is replaced within 2 s', () => {
  const { connection, sockets, wait } = connected();
  connection.wake();
  wait(2000);
  expect(sockets).toHaveLength(2);
});

test('the time is the server’s, also after 30 s asleep and an update that was held up meanwhile', () => {
  const { connection, sockets, wait } = connected();
  wait(1000);
  expect(connection.now).toBe(SERVER_TIME + 1000);
  // A sleeping device's own clock may stand still.
  connection.wake();
  sockets[0].update({ now: SERVER_TIME + 31_000 });
  expect(connection.now).toBe(SERVER_TIME + 31_000);

  wait(9000);
  sockets[0].sent.length = 0;
  sockets[0].update({ now: SERVER_TIME + 32_000 });
  wait(0);
  expect(sockets[0].sent).toEqual([{ type: 'ping' }]);
});

test('a command is sent again under its id until it is answered for good', async () => {
  const { connection, sockets, wait, welcome } = connected();
  const answered = connection.send(1, { kind: 'resign' });
  const command = sockets[0].sent.at(-1);
  sockets[0].update({ answers: [{ id: command.id, refusal: 'unavailable' }] });
  wait(2000);
  expect(sockets[0].sent.slice(1)).toEqual([command, command]);
  sockets[0].onClose();
  wait(1000);
  welcome();
  expect(sockets[1].sent.slice(1)).toEqual([command]);
  sockets[1].update({ answers: [{ id: command.id }] });
  wait(5000);
  expect([await answered, sockets[1].sent.length]).toEqual([{ ok: true, value: null }, 2]);
});

test('a double click sends one command', () => {
  const { connection, sockets } = connected();
  const [first, second] = [1, 2].map(() => connection.send(1, { kind: 'accept', offer: 1 }));
  expect([first === second, sockets[0].sent.slice(1).length]).toEqual([true, 1]);
});

test('an update out of order is not applied, and nor is one from a socket that was given up', () => {
  const { connection, sockets } = connected();
  sockets[0].update({ number: 2, view: { revision: 3 } });
  sockets[0].update({ number: 0, view: { revision: 4 } });
  expect([connection.view.revision, sockets.length]).toEqual([1, 2]);
});

test.each([
  ['noSuchRoom', 1],
  ['unavailable', 2],
])('after the goodbye %s there are %d calls', (reason, calls) => {
  const { sockets, wait } = connected();
  sockets[0].onText(JSON.stringify({ type: 'goodbye', reason }));
  sockets[0].onClose();
  wait(2000);
  expect(sockets).toHaveLength(calls);
});

test.each([
  ['unavailable', 1],
  ['badFrame', 0],
])('after the goodbye %s, %d commands are kept for the next visit', (reason, kept) => {
  const { connection, outbox, sockets } = connected();
  void connection.send(1, { kind: 'resign' });
  void connection.send(1, { kind: 'rename', name: 'too long to send'.repeat(20) });
  sockets[0].onText(JSON.stringify({ type: 'goodbye', reason }));
  expect(outbox.commandsFor('id')).toHaveLength(kept);
});
