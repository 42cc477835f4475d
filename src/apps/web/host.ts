import type { Host } from '../../client/shell/host.ts';
import { playSound } from './sounds.ts';

export const browserHost: Host = {
  clock: {
    now: () => performance.timeOrigin + performance.now(),
    after(ms, action) {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    },
  },
  random: Math.random,
  // Where storage is blocked, merely naming `localStorage` throws, so it is named only in here.
  storage: {
    read: (key) => localStorage.getItem(key),
    write: (key, text) => localStorage.setItem(key, text),
  },
  languages: navigator.languages,
  signal: playSound,
};
