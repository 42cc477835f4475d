import { distance, Taps, type TouchPoint } from '../../client/shell/index.ts';

export type TouchEvent = Pick<
  WechatMiniprogram.TouchEvent,
  'type' | 'timeStamp' | 'changedTouches'
>;

interface Start extends TouchPoint {
  readonly scrolled: number;
}

/** WeChat's own `tap` for a finger carries the time of that finger's `touchend`, or nearly. */
const ECHO_MS = 50;

/** One for all the pages, because a double tap can begin on one page and end on the next. */
const taps = new Taps<Start>();
let liftedAt = -Infinity;

export function noteTouch({ changedTouches }: TouchEvent): void {
  for (const touch of changedTouches) taps.press(touch.identifier, spotOf(touch));
}

/**
 * Whether an event is a tap that was meant for this control. WeChat's `tap` misses a finger that
 * slides, so most controls report their touches too, and allow a slide of `slipPx`.
 */
export function isTap(event: TouchEvent, control: string, slipPx: number): boolean {
  const isMeant = (end: TouchPoint): boolean => !taps.isStray({ ...end, control });
  if (event.type === 'tap') {
    const isEcho = Math.abs(event.timeStamp - liftedAt) < ECHO_MS;
    return !isEcho && event.changedTouches.map(spotOf).every(isMeant);
  }
  liftedAt = event.timeStamp;
  return event.changedTouches.some((touch) => {
    const [start, end] = [taps.lift(touch.identifier), spotOf(touch)];
    const hasScrolled = !start || Math.abs(end.scrolled - start.scrolled) > 1;
    return !hasScrolled && distance(start, end) <= slipPx && isMeant(end);
  });
}

/** An event's own time starts again on every page. */
function spotOf({ clientX, clientY, pageY }: WechatMiniprogram.TouchDetail): Start {
  return { x: clientX, y: clientY, at: Date.now(), scrolled: pageY - clientY };
}
