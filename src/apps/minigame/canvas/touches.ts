import { BOARD, distance, Taps, type TouchPoint } from '../../../client/shell/index.ts';
import { SLIP_PX } from '../../wx/slip.ts';
import { clamp, contains } from './box.ts';
import type { Frame, Scroller, Target } from './frame.ts';

type Touch = WechatMinigame.Touch;

interface Start extends TouchPoint {
  readonly target: Target | undefined;
}

/** A finger on something that scrolls. `speed` is in pixels a millisecond. */
interface Drag {
  readonly finger: number;
  readonly scroller: Scroller;
  readonly start: TouchPoint;
  /** It is `start` until the finger has moved far enough to scroll. */
  readonly last: TouchPoint;
  readonly speed: number;
}

const SCROLL_SLOP_PX = 8;
const GLIDE_MS = 600;
/** A finger that has rested this long lets go without a glide. */
const REST_MS = 80;

/** Turns raw touches into taps and scrolling, on the frame that the person is looking at. */
export class Touches {
  pressed: string | undefined;
  private readonly taps = new Taps<Start>();
  private drag: Drag | undefined;

  press(touch: Touch, frame: Frame): void {
    const start = pointOf(touch, frame);
    const target = targetAt(start, frame);
    const scroller = frame.scrollers.find(({ box }) => contains(box, start));
    this.taps.press(touch.identifier, { ...start, target });
    this.pressed = target?.id;
    if (!scroller) return;
    frame.motion.move(scroller.id, scroller.offset, 0);
    const finger = touch.identifier;
    this.drag = { finger, scroller, start, last: start, speed: 0 };
  }

  /** Gives whether anything has scrolled. */
  slide(touch: Touch, frame: Frame): boolean {
    const { drag } = this;
    const point = pointOf(touch, frame);
    if (drag?.finger !== touch.identifier) return false;
    const { scroller, start, last } = drag;
    if (last === start && Math.abs(point.y - start.y) < SCROLL_SLOP_PX) return false;
    const speed = (last.y - point.y) / Math.max(1, point.at - last.at);
    this.drag = { ...drag, last: point, speed };
    this.cancelTap(touch);
    const offset = clamp(scroller.offset + start.y - point.y, 0, scroller.most);
    frame.motion.move(scroller.id, offset, 0);
    return true;
  }

  lift(touch: Touch, frame: Frame): void {
    const end = pointOf(touch, frame);
    const start = this.taps.lift(touch.identifier);
    this.pressed = undefined;
    this.letGo(touch, frame);
    // What the finger landed on may have gone since, or been covered.
    const target = start && targetAt(start, frame);
    if (!start || !target || target.id !== start.target?.id) return;
    const control = target.kind === 'button' ? target.id : BOARD;
    const isStill = distance(start, end) <= SLIP_PX[target.kind];
    if (isStill && !this.taps.isStray({ ...end, control })) target.tap(start);
  }

  cancelTap({ identifier }: Touch): void {
    this.taps.lift(identifier);
    this.pressed = undefined;
  }

  private letGo({ identifier }: Touch, { motion }: Frame): void {
    if (this.drag?.finger !== identifier) return;
    const { scroller, last, speed } = this.drag;
    this.drag = undefined;
    if (speed === 0 || Date.now() - last.at > REST_MS) return;
    // The easing starts at three times its mean speed.
    const end = motion.valueOf(scroller.id, 0) + (speed * GLIDE_MS) / 3;
    motion.move(scroller.id, clamp(end, 0, scroller.most), GLIDE_MS);
  }
}

function targetAt(point: TouchPoint, { targets }: Frame): Target | undefined {
  return targets.filter((target) => target.has(point)).pop();
}

function pointOf({ clientX, clientY }: Touch, { window: { zoom } }: Frame): TouchPoint {
  return { x: clientX / zoom, y: clientY / zoom, at: Date.now() };
}
