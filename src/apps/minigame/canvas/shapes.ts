import type { IconName } from '../../../client/shell/index.ts';
import { type Box, inset, type Spot } from './box.ts';
import { type Gradient, type Pen, saved } from './pen.ts';

/** SVG's commands, in absolute coordinates. */
export type Path = readonly (
  | readonly ['M' | 'L', number, number]
  | readonly ['C' | 'Q' | 'Z', ...number[]]
)[];

/** The side of the square that icons are drawn in. */
const ICON_UNITS = 24;

export function traceBox(pen: Pen, { x, y, width, height }: Box, corner: number): void {
  const radius = Math.max(0, Math.min(corner, width / 2, height / 2));
  const [left, right] = [x + radius, x + width - radius];
  const [top, bottom] = [y + radius, y + height - radius];
  pen.beginPath();
  pen.arc(right, bottom, radius, 0, Math.PI / 2);
  pen.arc(left, bottom, radius, Math.PI / 2, Math.PI);
  pen.arc(left, top, radius, Math.PI, 1.5 * Math.PI);
  pen.arc(right, top, radius, 1.5 * Math.PI, 2 * Math.PI);
  pen.closePath();
}

/** With a `corner` of `Infinity`, a square is a disc. */
export function fillBox(pen: Pen, box: Box, corner: number, colour: string | Gradient): void {
  traceBox(pen, box, corner);
  pen.fillStyle = colour;
  pen.fill();
}

/** The line lies inside the box. */
export function strokeBox(pen: Pen, box: Box, corner: number, colour: string, width: number): void {
  traceBox(pen, inset(box, width / 2), corner - width / 2);
  stroke(pen, colour, width);
}

export function strokeLine(pen: Pen, from: Spot, to: Spot, colour: string, width: number): void {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  stroke(pen, colour, width);
}

/** A few faint layers make the shadow, so that no frame needs a blur. */
export function liftBox(pen: Pen, box: Box, corner: number): void {
  for (const spread of [1, 3, 5, 7, 9]) {
    const layer = inset({ ...box, y: box.y + spread / 2 }, -spread);
    fillBox(pen, layer, corner + spread, 'rgba(0, 0, 0, 0.016)');
  }
}

export function strokeIcon(pen: Pen, name: IconName, box: Box, colour: string): void {
  strokePath(pen, ICON_PATHS[name], box, colour, 2);
}

export function strokeTick(pen: Pen, box: Box, colour: string): void {
  // biome-ignore format: it is one short path.
  strokePath(pen, [['M', 6, 12.5], ['L', 10.5, 17], ['L', 18, 7.5]], box, colour, 3);
}

function strokePath(pen: Pen, path: Path, box: Box, colour: string, width: number): void {
  saved(pen, () => {
    pen.translate(box.x, box.y);
    pen.scale(box.width / ICON_UNITS, box.height / ICON_UNITS);
    pen.beginPath();
    for (const [command, ...numbers] of path) {
      const [x = 0, y = 0] = numbers;
      if (command === 'M') pen.moveTo(x, y);
      else if (command === 'L') pen.lineTo(x, y);
      else if (command === 'C') pen.bezierCurveTo(...numbers);
      else if (command === 'Q') pen.quadraticCurveTo(...numbers);
      else pen.closePath();
    }
    stroke(pen, colour, width);
  });
}

function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke();
}
