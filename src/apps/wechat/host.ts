import { App } from '../../client/shell/app.ts';
import type { Cue, Host } from '../../client/shell/host.ts';

const FELT: readonly Cue[] = ['stone', 'match', 'refusal', 'end'];

const wechatHost: Host = {
  clock: {
    now: () => Date.now(),
    after(ms, action) {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    },
  },
  random: Math.random,
  storage: {
    read(key) {
      // A missing key reads as ''. Anything but text is damage, for the save slot to set aside.
      const value = wx.getStorageSync<unknown>(key);
      return typeof value === 'string' ? value || null : (JSON.stringify(value) ?? null);
    },
    write: (key, text) => wx.setStorageSync(key, text),
  },
  languages: [wx.getAppBaseInfo().language, 'zh'],
  signal(cue) {
    // A tablet or a computer cannot vibrate, which is no fault.
    if (FELT.includes(cue)) wx.vibrateShort({ type: 'light', fail: () => undefined });
  },
};

/** One for all the pages. */
export const app = new App(wechatHost);
