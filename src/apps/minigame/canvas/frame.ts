import type { Theme } from '../../../client/look/index.ts';
import type { AnyIntent } from '../../../client/shell/index.ts';
import { type Box, contains, type Spot } from './box.ts';
import type { Motion } from './motion.ts';
import type { Pen } from './pen.ts';
import type { Window } from './window.ts';

/** Something that can be tapped. Its `id` stays the same from frame to frame. */
export interface Target {
  readonly id: string;
  readonly kind: 'button' | 'point' | 'card';
  has(spot: Spot): boolean;
  tap(spot: Spot): void;
}

export interface Scroller {
  readonly id: string;
  readonly box: Box;
  readonly offset: number;
  readonly most: number;
}

/** One drawing of the screen. The parts add to its targets and scrollers, the topmost last. */
export interface Frame {
  readonly pen: Pen;
  readonly theme: Theme;
  readonly window: Window;
  readonly motion: Motion;
  readonly targets: Target[];
  readonly scrollers: Scroller[];
  /** The id of the target that is under a finger. */
  readonly pressed: string | undefined;
  /** The field whose list is open. A browser keeps this for itself too. */
  readonly openList: string | null;
  setOpenList(field: string | null): void;
  /** A file under `pictures`, without its ending. It is `null` until it has loaded. */
  picture(name: string): WechatMinigame.Image | null;
  send<Intent extends AnyIntent>(intent: Intent): void;
}

export function addTarget(
  frame: Frame,
  id: string,
  box: Box,
  tap: Target['tap'],
  kind: Target['kind'] = 'button',
): void {
  frame.targets.push({ id, kind, has: (spot) => contains(box, spot), tap });
}

/** Gives whether the picture has loaded, and so was drawn. */
export function drawPicture(
  { pen, picture }: Frame,
  name: string,
  middle: Spot,
  side: number,
): boolean {
  const image = picture(name);
  if (image) pen.drawImage(image, middle.x - side / 2, middle.y - side / 2, side, side);
  return image !== null;
}

/** Nothing that has been drawn so far can be touched. */
export function shield(frame: Frame): void {
  frame.targets.length = 0;
  frame.scrollers.length = 0;
}
