import type { Host } from '../../client/shell/index.ts';
import { randomId } from '../../core/random.ts';

/** The part of a host that the mini program and the Mini Game have in common. */
export const wxHost = {
  clock: {
    now: () => Date.now(),
    after(ms, action) {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    },
  },
  date: () => Date.now(),
  random: Math.random,
  newId: () => Date.now().toString(36) + randomId(Math.random),
  storage: {
    read(key) {
      // A missing key reads as ''. Anything but text is damage, for the save slot to set aside.
      const value = wx.getStorageSync<unknown>(key);
      return typeof value === 'string' ? value || null : (JSON.stringify(value) ?? null);
    },
    write: (key, text) => wx.setStorageSync(key, text),
    remove: (key) => wx.removeStorageSync(key),
  },
  viewport() {
    const { windowWidth, windowHeight } = wx.getWindowInfo();
    return { width: windowWidth, height: windowHeight };
  },
} satisfies Partial<Host>;
