import type { Box } from './box.ts';

export interface Window {
  readonly box: Box;
  readonly pixelRatio: number;
  /** What the notch and the home indicator leave. */
  readonly safe: Box;
  /** The strip at the top of `safe` that WeChat's menu capsule leaves beside it. */
  readonly besideCapsule: Box;
}

const BAR_HEIGHT = 44;
/** For a client that reports no capsule. */
const USUAL_CAPSULE_ROOM = 100;

export function measureWindow(): Window {
  const { windowWidth: width, windowHeight: height, pixelRatio, safeArea } = wx.getWindowInfo();
  // Some clients give no safe area.
  const { top = 0, bottom = height } = safeArea ?? {};
  const capsule = wx.getMenuButtonBoundingClientRect();
  const y = Math.max(top, capsule.top + (capsule.height - BAR_HEIGHT) / 2);
  return {
    box: { x: 0, y: 0, width, height },
    pixelRatio,
    safe: { x: 0, y, width, height: Math.min(bottom, height) - y },
    besideCapsule: {
      x: 0,
      y,
      width: capsule.left || width - USUAL_CAPSULE_ROOM,
      height: BAR_HEIGHT,
    },
  };
}
