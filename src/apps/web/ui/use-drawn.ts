import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/**
 * Draws again only when the model's JSON has changed. Preact skips an element that it has been given
 * before, and a move changes little of a screen.
 */
export function useDrawn(model: unknown, draw: () => VNode): VNode {
  return useMemo(draw, [JSON.stringify(model)]);
}
