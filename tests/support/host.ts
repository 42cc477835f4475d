import { runJob } from '../../src/analysis/run-job.ts';
import { App } from '../../src/client/shell/app.ts';
import { EngineClient } from '../../src/client/shell/engine-client.ts';
import { seededRandom } from '../../src/core/random.ts';
import { createEngine } from '../../src/engine/index.ts';

const REPLY_MS = 100;

export function mapStorage(entries = {}) {
  const map = new Map(Object.entries(entries));
  return { map, read: (key) => map.get(key) ?? null, write: (key, text) => map.set(key, text) };
}

/** An app whose time passes only through `wait`. */
export function testApp({
  storage = mapStorage(),
  config = {},
  seed = 1,
  languages = ['en'],
} = {}) {
  const timers = new Set();
  const cues = [];
  let now = 0;
  const clock = {
    now: () => now,
    after(ms, action) {
      const timer = { due: now + ms, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const wait = (ms) => {
    const end = now + ms;
    for (;;) {
      const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      timers.delete(next);
      now = next.due;
      next.action();
    }
    now = end;
  };
  const signal = (cue) => cues.push(cue);
  const app = new App({ clock, random: seededRandom(seed), storage, languages, signal }, config);
  // The real engine. Its replies still come after `terminate`, as ones on their way would.
  const threads = [];
  const thinker = new EngineClient((events) => {
    const engine = createEngine({ now: () => 0, tableBytes: 2 ** 18 });
    const pending = [];
    const thread = {
      isAlive: true,
      post(job) {
        const replies = [];
        runJob(engine, job, (reply) => replies.push(reply));
        for (const [place, reply] of replies.entries()) {
          pending.push(clock.after(REPLY_MS * (place + 1), () => events.onReply(reply)));
        }
      },
      terminate() {
        thread.isAlive = false;
      },
      /** Silently, unless `onDeath` is called too. */
      die() {
        for (const cancel of pending) cancel();
      },
      onDeath: events.onDeath,
    };
    threads.push(thread);
    return thread;
  }, clock);
  /** Lets time and promises run until something holds. */
  const settle = async (holds) => {
    for (let step = 0; !holds(); step++) {
      if (step === 1000) throw new Error(`Never true: ${holds}`);
      wait(REPLY_MS);
      await new Promise((resolve) => setImmediate(resolve));
    }
  };
  return {
    settle,
    app,
    thinker,
    threads,
    storage,
    wait,
    cues,
    notices: () => app.notices.map(({ code }) => code),
  };
}
