/** From the window's top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

export function middleOf({ x, y, width, height }: Box): Spot {
  return { x: x + width / 2, y: y + height / 2 };
}

export function around({ x, y }: Spot, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function inset(box: Box, across: number, down = across): Box {
  return around(middleOf(box), box.width - 2 * across, box.height - 2 * down);
}

export function contains(box: Box, { x, y }: Spot): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
