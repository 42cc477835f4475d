import { expect, onTestFinished } from 'vitest';
import { nodeNetwork, realClock } from '../../../scripts/online/network.ts';
import { createLobbyPage, createRoomPage } from '../../../src/client/online/index.ts';
import { viewAfter } from '../../../src/rooms/protocol.ts';
import { appOn, mapStorage, testHost } from '../../support/host.ts';
import { testDevice } from '../../support/online.ts';
import { userOf } from '../../support/user.ts';
import { until } from './wire.ts';

/** Runs a device's timers this many times too fast, so that a test need not wait for a heartbeat. */
export function hurried(times) {
  return { now: realClock.now, after: (ms, action) => realClock.after(ms / times, action) };
}

/**
 * Someone with a device of their own, who uses the real pages by screens and intents alone.
 * `line` sees every frame, and may drop it or cut the socket. `line.room` is the last view.
 */
export function person(server, { storage = mapStorage(), clock = realClock, decks } = {}) {
  const host = { ...testHost({ clock, random: Math.random, storage }), date: Date.now };
  const app = appOn(host);
  const direct = nodeNetwork(() => server.url);
  const line = { sending: () => 'pass', receiving: () => 'pass', room: {} };
  const network = { ...direct, dial: (events) => tapped(direct, events, line) };
  const device = testDevice(network, decks);
  let user = null;
  const self = {
    ...{ app, host, line, storage, device },
    screen: () => user.screen(),
    body: () => user.screen().body,
    notices: () => user.screen().notices.map(({ text }) => text),
    button: (label) => user.button(label),
    send: (intent) => user.send(intent),
    press: (label) => user.press(label),
    answer: (label, text) => user.answer(label, text),
    tap: (point) => user.send({ type: 'tapPoint', point, by: 'pointer' }),
    flip: (index) => user.send({ type: 'tapCard', index }),
    /** Lists Black's stones, and then White's. */
    stones() {
      const points = self.body().board?.rows.flat() ?? [];
      const of = (colour) => points.filter(({ stone }) => stone === colour).map(({ name }) => name);
      return [...of('black'), ...of('white')].join(' ');
    },
    leave: () => user?.page.leave(),
    /** Waits until the page shows something other than "Connecting…". */
    async go(route) {
      self.leave();
      const createPage = route.page === 'room' ? createRoomPage : createLobbyPage;
      user = userOf(await createPage(app, device), route);
      if (!route.isQuick) await until(() => self.body().error !== null);
      expect(JSON.parse(JSON.stringify(self.screen()))).toStrictEqual(self.screen());
      return self;
    },
    open: (room) => self.go({ page: 'room', room }),
    /** Makes a room. Each choice is a field's label and the name of its answer, or the text typed. */
    async make(choices = {}) {
      await self.go({ page: 'online' });
      for (const [label, text] of Object.entries(choices)) self.answer(label, text);
      self.press('Get a link');
      const { route } = await until(() => host.navigations.pop());
      await self.go(route);
      return route.room;
    },
  };
  onTestFinished(self.leave);
  return self;
}

/** A verdict is `pass`, `drop`, `cut` (this frame is lost too) or `pass and cut`. */
function tapped(network, events, line) {
  let isCut = false;
  const judge = (verdict, pass) => {
    if (!isCut && verdict.includes('pass')) pass();
    if (!verdict.includes('cut') || isCut) return;
    isCut = true;
    // Later, so that what has been passed still leaves.
    setTimeout(() => socket.close(), 50);
  };
  const hear = (text) => {
    line.room = viewAfter(line.room, JSON.parse(text));
    events.onText(text);
  };
  const socket = network.dial({
    ...events,
    onText: (text) => isCut || judge(line.receiving(JSON.parse(text)), () => hear(text)),
  });
  return {
    send: (text) => isCut || judge(line.sending(JSON.parse(text)), () => socket.send(text)),
    close: socket.close,
  };
}

/** A judge that gives `verdict` for the first frame that `matches`, and passes all others. */
export function onceWhen(matches, verdict) {
  const judge = (message) => {
    if (judge.hasFired || !matches(message)) return 'pass';
    judge.hasFired = true;
    return verdict;
  };
  return judge;
}

export async function twoPeople([first, second = first], choices, options) {
  const ann = person(first, options);
  const id = await ann.make(choices);
  const bo = await person(second, options).open(id);
  await until(() => ann.line.room.people.length === 2);
  /** Waits until both boards show these moves. */
  const agreeOn = (moves) => until(() => ann.stones() === moves && bo.stones() === moves);
  return { id, ann, bo, agreeOn };
}
