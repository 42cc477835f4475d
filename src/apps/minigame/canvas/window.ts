import type { Box } from './box.ts';

export interface Window {
  readonly box: Box;
  /** How many of WeChat's pixels one of ours is. */
  readonly zoom: number;
  readonly pixelRatio: number;
  /** What the notch and the home indicator leave. */
  readonly safe: Box;
  /** The strip at the top of `safe` that WeChat's menu capsule leaves beside it. */
  readonly besideCapsule: Box;
}

/** In a window that is larger both ways, as on a tablet, everything is drawn larger. */
const LARGE = { width: 480, height: 780 };
const BAR_HEIGHT = 44;
/** For a client that reports no capsule. */
const USUAL_CAPSULE_ROOM = 100;

export function measureWindow(): Window {
  const { windowWidth, windowHeight, pixelRatio, safeArea } = wx.getWindowInfo();
  // Some clients give no safe area.
  const { top = 0, bottom = windowHeight } = safeArea ?? {};
  const capsule = wx.getMenuButtonBoundingClientRect();
  const zoom = Math.max(1, Math.min(windowWidth / LARGE.width, windowHeight / LARGE.height));
  const [width, height] = [windowWidth / zoom, windowHeight / zoom];
  const y = Math.max(top / zoom, (capsule.top + capsule.height / 2) / zoom - BAR_HEIGHT / 2);
  const beside = (capsule.left || windowWidth - USUAL_CAPSULE_ROOM) / zoom;
  return {
    box: { x: 0, y: 0, width, height },
    zoom,
    pixelRatio: pixelRatio * zoom,
    safe: { x: 0, y, width, height: Math.min(bottom / zoom, height) - y },
    besideCapsule: { x: 0, y, width: beside, height: BAR_HEIGHT },
  };
}
