/** Real touches, several at once, which Playwright's own `tap` cannot make. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints = [...down.values()]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingers = {
    press(id, { x, y }) {
      down.set(id, { id, x, y });
      return send('touchStart');
    },
    async slide(id, right, below) {
      for (const _ of [1, 2]) {
        const { x, y } = down.get(id);
        down.set(id, { id, x: x + right / 2, y: y + below / 2 });
        await send('touchMove');
      }
    },
    lift(id) {
      const point = down.get(id);
      down.delete(id);
      return send('touchEnd', [point]);
    },
    async tap(spot, right = 0, below = 0) {
      await fingers.press(9, spot);
      if (right || below) await fingers.slide(9, right, below);
      await fingers.lift(9);
    },
  };
  return fingers;
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Holds the moment in which a result has just appeared, however slow the machine is. */
export function freezeAnimations(page) {
  return page
    .context()
    .newCDPSession(page)
    .then(async (devtools) => {
      await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
      return () => devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
    });
}
