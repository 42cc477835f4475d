import type { BoardModel } from '../../../client/board/index.ts';
import { LIGHT, STONE } from '../../../client/look/index.ts';

const CELL = 56;
const INK = {
  black: STONE.black.body,
  white: LIGHT.surface,
  wood: LIGHT.wood,
  line: LIGHT.woodLine,
};

/** Draws a diagram of a board whose model has numbers and coordinates. */
export function pictureOf({ size, rows, stars, coordinates }: BoardModel): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = (size + 1.2) * CELL;
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const at = (points: number): number => (points + 1.4) * CELL;
  const disc = (x: number, y: number, radius: number, colour: string): void => {
    pen.beginPath();
    pen.arc(at(x), at(y - 0.6), radius * CELL, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  };
  const write = (text: string, x: number, y: number, colour: string): void => {
    pen.fillStyle = colour;
    pen.fillText(text, at(x), at(y - 0.6), 0.8 * CELL);
  };
  Object.assign(pen, {
    font: `600 ${0.42 * CELL}px Inter, sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: INK.wood,
  });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = INK.line;
  for (const line of rows.keys()) {
    pen.fillRect(at(0) - 1, at(line - 0.6) - 1, (size - 1) * CELL + 2, 2);
    pen.fillRect(at(line) - 1, at(-0.6) - 1, 2, (size - 1) * CELL + 2);
  }
  for (const { x, y } of stars) disc(x, y, 0.1, INK.line);
  for (const [x, letter] of coordinates?.columns.entries() ?? [])
    write(letter, x, size - 0.1, INK.line);
  for (const [y, number] of coordinates?.rows.entries() ?? []) write(number, -0.9, y, INK.line);
  for (const [y, row] of rows.entries()) {
    for (const [x, { stone, caption }] of row.entries()) {
      if (!stone && caption) {
        disc(x, y, 0.4, INK.wood);
        write(caption, x, y, INK.black);
      }
      if (!stone) continue;
      disc(x, y, 0.47, INK.black);
      disc(x, y, 0.45, INK[stone]);
      write(caption, x, y, INK[stone === 'black' ? 'white' : 'black']);
    }
  }
  return canvas;
}
