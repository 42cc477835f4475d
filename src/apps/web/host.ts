import { type Host, isGamePage } from '../../client/shell/index.ts';
import { randomId } from '../../core/random.ts';
import { hashOf } from './address.ts';
import { playSound } from './sounds.ts';

/** The site and an exported page each bring their own words and their own store. */
export const browserHost: Omit<Host, 'importTexts' | 'openStore'> = {
  clock: {
    now: () => performance.timeOrigin + performance.now(),
    after(ms, action) {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    },
  },
  date: () => Date.now(),
  random: Math.random,
  newId: () => Date.now().toString(36) + randomId(Math.random),
  // Where storage is blocked, merely naming `localStorage` throws, so it is named only in here.
  storage: {
    read: (key) => localStorage.getItem(key),
    write: (key, text) => localStorage.setItem(key, text),
    remove: (key) => localStorage.removeItem(key),
    subscribe(listener) {
      addEventListener('storage', listener);
      return () => removeEventListener('storage', listener);
    },
  },
  languages: navigator.languages,
  viewport: () => ({ width: innerWidth, height: innerHeight }),
  signals: 'sound',
  signal: playSound,
  navigate(route, mode) {
    // The history entry holds the game, and the address stays one that can be passed on.
    const state = { revisits: isGamePage(route) ? route.revisits : undefined };
    if (mode === 'rewrite') history.replaceState(state, '', hashOf(route));
    else location[mode === 'push' ? 'assign' : 'replace'](hashOf(route));
  },
  linkTo: (route) => location.origin + location.pathname + hashOf(route),
  copy: navigator.clipboard && ((text) => navigator.clipboard.writeText(text)),
  reload: () => location.reload(),
};
