import { clamp } from './box.ts';

type Easing = (share: number) => number;

interface Tween {
  readonly from: number;
  readonly to: number;
  readonly start: number;
  readonly ms: number;
  readonly ease: Easing;
}

export const linear: Easing = (share) => share;
export const easeOut: Easing = (share) => 1 - (1 - share) ** 3;

/** Values that change over time, by id. One that a frame does not ask for is forgotten. */
export class Motion {
  /** Whether a value is changing, so that another frame is needed. */
  isMoving = false;
  private tweens = new Map<string, Tween>();
  private earlier = new Map<string, Tween>();

  beginFrame(): void {
    this.earlier = this.tweens;
    this.tweens = new Map();
    this.isMoving = false;
  }

  /** Follows `to` whenever that changes, as a CSS transition does. */
  toward(id: string, to: number, ms: number): number {
    if (this.keep(id, to).to !== to) this.move(id, to, ms);
    return this.valueOf(id, to);
  }

  /** Goes from 0 to 1 when it first appears, as a CSS animation does. */
  entrance(id: string, ms: number, ease = easeOut): number {
    if (this.keep(id, 0).to === 0) this.move(id, 1, ms, ease);
    return this.valueOf(id, 0);
  }

  valueOf(id: string, first: number): number {
    const { from, to, start, ms, ease } = this.keep(id, first);
    const share = ms > 0 ? clamp((Date.now() - start) / ms, 0, 1) : 1;
    if (share < 1) this.isMoving = true;
    return from + (to - from) * ease(share);
  }

  move(id: string, to: number, ms: number, ease = easeOut): void {
    this.tweens.set(id, { from: this.valueOf(id, to), to, start: Date.now(), ms, ease });
    if (ms > 0) this.isMoving = true;
  }

  private keep(id: string, first: number): Tween {
    const still = { from: first, to: first, start: 0, ms: 0, ease: linear };
    const tween = this.tweens.get(id) ?? this.earlier.get(id) ?? still;
    this.tweens.set(id, tween);
    return tween;
  }
}
