import { seededRandom } from '../../src/core/random.ts';
import { App } from '../../src/play/app.ts';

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
  return { app, storage, wait, cues, notices: () => app.notices.map(({ code }) => code) };
}
