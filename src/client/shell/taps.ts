/** Where and when a finger was, in pixels and milliseconds. */
export interface TouchPoint {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

interface Tap extends TouchPoint {
  /** What was tapped. A board stays where it is, so any tap may follow one on `BOARD`. */
  readonly control: unknown;
  /** A control that has changed its words is another control. */
  readonly label?: string;
  /** Whether this is the second half of a double tap, where the platform knows that. */
  readonly isRepeat?: boolean;
}

export const BOARD = 'board';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
/** Fingers that land this close in time are tapping together. */
const TOGETHER_MS = 50;

/** Tells which touches are taps, and which taps were meant. Every front end's input goes through it. */
export class Taps<Start extends TouchPoint> {
  private readonly fingers = new Map<number, Start>();
  private last: Tap | undefined;

  press(finger: number, start: Start): void {
    this.fingers.set(finger, start);
  }

  /** Gives where the finger landed, unless it was only resting while another one tapped. */
  lift(finger: number): Start | undefined {
    const start = this.fingers.get(finger);
    this.fingers.delete(finger);
    this.fingers.forEach(({ at }, other) => {
      if (start && at < start.at - TOGETHER_MS) this.fingers.delete(other);
    });
    return start;
  }

  /** Whether a tap repeats the one before, on a control that has taken that one's place. */
  isStray(tap: Tap): boolean {
    const { last = tap } = this;
    const isRepeat =
      tap.isRepeat ?? (tap.at - last.at < DOUBLE_TAP_MS && distance(tap, last) < DOUBLE_TAP_PX);
    if (isRepeat && (tap.control !== last.control || tap.label !== last.label)) return true;
    this.last = tap.control === BOARD ? undefined : tap;
    return false;
  }
}

export function distance(from: TouchPoint, to: TouchPoint): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
