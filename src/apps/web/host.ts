import type { Host } from '../../client/shell/index.ts';
import { hashOf } from './address.ts';
import { playSound } from './sounds.ts';

/** Marks a history entry whose link has been acted on, so that a reload does not act on it again. */
export const VISITED = 'visited';

/** The site and an exported page each bring their own words. */
export const browserHost: Omit<Host, 'importTexts'> = {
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
    subscribe(listener) {
      addEventListener('storage', listener);
      return () => removeEventListener('storage', listener);
    },
  },
  languages: navigator.languages,
  signals: 'sound',
  signal: playSound,
  navigate(route, mode) {
    if (mode === 'rewrite') history.replaceState(VISITED, '', hashOf(route));
    else location[mode === 'push' ? 'assign' : 'replace'](hashOf(route));
  },
  linkTo: (route) => location.origin + location.pathname + hashOf(route),
  copy: navigator.clipboard && ((text) => navigator.clipboard.writeText(text)),
  reload: () => location.reload(),
};
