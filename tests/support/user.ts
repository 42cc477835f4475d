import { expect, vi } from 'vitest';

function* partsOf(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const part of Object.values(value)) yield* partsOf(part);
}

/** A screen must reach a front end unchanged, also where it is sent between threads as JSON. */
function checkedJson(screen) {
  for (const part of partsOf(screen)) {
    const isPlain = Array.isArray(part) || Object.getPrototypeOf(part) === Object.prototype;
    const lost = Object.keys(part).find((key) =>
      ['undefined', 'function'].includes(typeof part[key]),
    );
    if (!isPlain || lost) throw new Error(`Not plain JSON: ${lost ?? part}`);
  }
  return screen;
}

/** Opens a page as a front end would, and then uses it by its screen and its intents alone. */
export function userOf(page, route) {
  let screen = null;
  // Reading the screen only when told to shows up a change that a page does not announce.
  page.subscribe(() => {
    screen = null;
  });
  page.enter(route);
  page.setVisible(true);
  /** An open sheet is modal, so nothing under it can be used. */
  const inReach = () => [...partsOf(user.screen().sheet ?? user.screen())];
  const find = (label, kind) => {
    const found = inReach().find((part) => part.label === label && kind in part && part.intent);
    if (!found) throw new Error(`Nothing on the screen is labelled "${label}"`);
    return found;
  };
  const user = {
    page,
    inReach,
    send: (intent) => page.send(JSON.parse(JSON.stringify(intent))),
    screen: () => (screen ??= checkedJson(page.screen())),
    button: (label) => find(label, 'enabled'),
    field: (label) => find(label, 'kind'),
    press(label) {
      expect(user.button(label).enabled, `"${label}" is enabled`).toBe(true);
      user.send(user.button(label).intent);
    },
    /** Presses a button whose sheet has to be loaded first. */
    async openSheet(label) {
      user.press(label);
      await vi.waitUntil(() => user.screen().sheet, { timeout: 20_000, interval: 1 });
    },
    /** Takes a choice's name, or the text to type. A check needs neither. */
    answer(label, text = '') {
      const { choices, intent } = user.field(label);
      const place = choices?.findIndex(({ name }) => name === text);
      if (place === -1) throw new Error(`"${label}" has no choice "${text}"`);
      user.send({ ...intent, value: `${place ?? text}` });
    },
    /** Opens Options, answers its fields by label, and submits it. */
    async startWith(answers) {
      await user.openSheet('Options');
      for (const [label, text] of Object.entries(answers)) user.answer(label, text);
      user.send(user.screen().sheet.content.form.submit.intent);
    },
  };
  return user;
}
