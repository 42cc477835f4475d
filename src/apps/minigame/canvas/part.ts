import type { Box } from './box.ts';
import type { Frame } from './frame.ts';

/** A piece of a screen. It says how much room it needs, and draws in the box that it is given. */
export interface Part {
  /** Without a width of its own, it shares what its row has left. */
  readonly width?: number;
  /** Whether it takes what its column has left. */
  readonly grows?: boolean;
  heightAt(width: number): number;
  draw(frame: Frame, box: Box): void;
}

/** Whatever is false or empty is left out, so that a list can hold conditions. */
export type Parts = readonly (Part | null | undefined | false | '')[];
