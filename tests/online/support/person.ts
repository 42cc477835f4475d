import { onTestFinished } from 'vitest';
import { nodeNetwork, realClock } from '../../../scripts/online/network.ts';
import { Identity } from '../../../src/client/online/identity.ts';
import { Lobby } from '../../../src/client/online/lobby.ts';
import { Visit } from '../../../src/client/online/room-client.ts';
import { App } from '../../../src/client/shell/app.ts';
import { parseQuery } from '../../../src/client/shell/query.ts';
import { mapStorage } from '../../support/host.ts';
import { until } from './wire.ts';

/** Runs a device's timers this many times too fast, so that a test need not wait for a heartbeat. */
export function hurried(times) {
  return { now: realClock.now, after: (ms, action) => realClock.after(ms / times, action) };
}

/** A device with the real presenters. `line` sees every frame, and may drop it or cut the socket. */
export function person(server, { storage = mapStorage(), clock = realClock, decks = null } = {}) {
  const host = { clock, random: Math.random, storage, languages: ['en'], signal: () => undefined };
  const app = new App(host);
  const direct = nodeNetwork(() => server.url);
  const line = { sending: () => 'pass', receiving: () => 'pass', dials: 0 };
  const network = { ...direct, dial: (events) => tapped(direct, events, line) };
  const identity = new Identity(app, network);
  const context = { app, network, identity, decks, redraw: () => undefined, say: () => undefined };
  const self = {
    app,
    line,
    storage,
    visit: null,
    screen: () => self.visit.screen(),
    notices: () => app.notices.map(({ text }) => text.en),
    stones: () => self.visit.gomoku?.table.frame.view.moves.join(' '),
    lobby: (query = '') => new Lobby({ ...context, enter: self.go }, parseQuery(query)),
    go(room) {
      self.visit?.leave();
      self.visit = new Visit(room, context);
    },
    /** Waits until seated, or until there is no seat to be had. */
    async open(room) {
      if (room) self.go(room);
      await until(() => self.screen());
      return self;
    },
    /** Makes a room. Each choice is a field's label and the name of its answer, or the text typed. */
    async make(choices = {}) {
      const lobby = self.lobby();
      for (const [label, name] of Object.entries(choices)) {
        const { field, answer } = lobby.form
          .rows()
          .flat()
          .find((each) => each.field.label === label);
        answer(`${field.choices?.findIndex((choice) => choice.name === name) ?? name}`);
      }
      await lobby.create();
      return (await self.open()).visit.room.id;
    },
  };
  onTestFinished(() => self.visit?.leave());
  return self;
}

/** A verdict is `pass`, `drop`, `cut` (this frame is lost too) or `pass and cut`. */
function tapped(network, events, line) {
  line.dials++;
  let isCut = false;
  const judge = (verdict, pass) => {
    if (!isCut && verdict.includes('pass')) pass();
    if (!verdict.includes('cut') || isCut) return;
    isCut = true;
    // Later, so that what has been passed still leaves.
    setTimeout(() => socket.close(), 50);
  };
  const socket = network.dial({
    ...events,
    onText: (text) => isCut || judge(line.receiving(JSON.parse(text)), () => events.onText(text)),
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
  await until(() => ann.visit.room.people.length === 2);
  /** Waits until both boards show these moves. */
  const agreeOn = (moves) => until(() => ann.stones() === moves && bo.stones() === moves);
  return { id, ann, bo, agreeOn };
}
