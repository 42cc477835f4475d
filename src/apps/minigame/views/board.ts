import type { BoardModel, BoardScreen, Stroke } from '../../../client/board/index.ts';
import { BOARD, LIGHT, STONE } from '../../../client/look/index.ts';
import { range } from '../../../core/list.ts';
import { around, type Box, clamp, inset, middleOf, type Spot } from '../canvas/box.ts';
import { addTarget, type Frame } from '../canvas/frame.ts';
import { drawing } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { type Pen, saved } from '../canvas/pen.ts';
import { fillBox, liftBox, strokeBox, strokeLine } from '../canvas/shapes.ts';
import { write } from '../canvas/text.ts';

type Point = BoardModel['rows'][number][number];
type Colour = BoardScreen<unknown>['toMove'];

const ROUND = Infinity;

/** Where a board's points are on the screen. */
interface Grid {
  readonly cell: number;
  at(spot: Spot): Spot;
}

/** The largest board that fits its box. */
export function boardView({ board, toMove }: BoardScreen<unknown>): Part {
  const { size, rows, strokes, coordinates } = board;
  const margin = coordinates ? BOARD.letteredMargin : BOARD.margin;
  return drawing(0, (frame, room) => {
    const box = around(middleOf(room), Math.min(room.width, room.height));
    const cell = box.width / (size + 2 * margin);
    const first = inset(box, (margin + 0.5) * cell);
    const grid: Grid = {
      cell,
      at: ({ x, y }) => ({ x: first.x + x * cell, y: first.y + y * cell }),
    };
    drawWood(frame, board, box, grid);
    for (const [y, points] of rows.entries()) {
      for (const [x, point] of points.entries())
        drawPoint(frame, point, toMove, around(grid.at({ x, y }), cell));
    }
    for (const stroke of strokes) drawStroke(frame.pen, stroke, grid);
    const nearest = (offset: number): number => clamp(Math.round(offset / cell), 0, size - 1);
    const tap = ({ x, y }: Spot): void => {
      const point = rows[nearest(y - first.y)]?.[nearest(x - first.x)]?.name;
      frame.send({ type: 'tapPoint', point, by: 'touch' });
    };
    addTarget(frame, 'board', box, tap, 'point');
  });
}

export function drawStone(pen: Pen, colour: Colour, box: Box): void {
  const { glint, body, rim } = STONE[colour];
  const [x, y] = [box.x + STONE.glintX * box.width, box.y + STONE.glintY * box.width];
  // As in CSS, the shading reaches the box's farthest corner.
  const reach = box.width * Math.hypot(1 - STONE.glintX, 1 - STONE.glintY);
  const shading = pen.createRadialGradient(x, y, 0, x, y, reach);
  shading.addColorStop(0, glint);
  shading.addColorStop(STONE.bodyAt, body);
  shading.addColorStop(1, rim);
  fillBox(pen, box, ROUND, shading);
}

function drawWood({ pen, theme }: Frame, board: BoardModel, box: Box, { cell, at }: Grid): void {
  const last = board.size - 1;
  const grain = pen.createLinearGradient(box.x, box.y, box.x + box.width * 0.7, box.y + box.height);
  grain.addColorStop(0, theme.wood);
  grain.addColorStop(1, theme.woodEdge);
  liftBox(pen, box, BOARD.corner * cell);
  fillBox(pen, box, BOARD.corner * cell, grain);
  saved(pen, () => {
    const width = BOARD.lineWidth * cell;
    pen.globalAlpha *= 0.75;
    for (const n of range(board.size)) {
      strokeLine(pen, at({ x: 0, y: n }), at({ x: last, y: n }), theme.woodLine, width);
      strokeLine(pen, at({ x: n, y: 0 }), at({ x: n, y: last }), theme.woodLine, width);
    }
  });
  for (const star of board.stars)
    fillBox(pen, around(at(star), BOARD.starWidth * cell), ROUND, theme.woodLine);
  const caption = (words: string, spot: Spot): void =>
    write(pen, words, at(spot), { size: BOARD.caption * cell, bold: true }, theme.woodLine);
  for (const [x, letter] of board.coordinates?.columns.entries() ?? [])
    caption(letter, { x, y: last + 0.76 });
  for (const [y, number] of board.coordinates?.rows.entries() ?? [])
    caption(number, { x: -0.78, y });
}

function drawPoint({ pen, motion }: Frame, point: Point, toMove: Colour, box: Box): void {
  const { name, stone, mark, caption, lit } = point;
  const cell = box.width;
  const disc = inset(box, STONE.inset * cell);
  const ring = (on: Box, colour: string = BOARD.marker): void =>
    strokeBox(pen, on, ROUND, colour, Math.max(1.5, 0.085 * cell));
  if (stone) {
    const settled = mark === 'last' ? motion.entrance(`stone ${name}`, STONE.settleMs) : 1;
    const falling = around(
      middleOf(box),
      disc.width * (STONE.settleFrom + (1 - STONE.settleFrom) * settled),
    );
    saved(pen, () => {
      pen.globalAlpha *= (1 + settled) / 2;
      fillBox(
        pen,
        { ...falling, x: falling.x + 0.025 * cell, y: falling.y + 0.06 * cell },
        ROUND,
        STONE.shadow,
      );
      drawStone(pen, stone, falling);
    });
    if (lit) ring(box);
  } else if (mark === 'aimed' || mark === 'offered') {
    saved(pen, () => {
      pen.globalAlpha *= 0.6;
      drawStone(pen, mark === 'aimed' ? toMove : 'black', disc);
    });
    ring(inset(box, -1), mark === 'aimed' ? BOARD.marker : BOARD.area);
  } else if (caption && !mark) {
    fillBox(pen, box, ROUND, BOARD.area);
  }
  if (mark === 'last') ring(caption ? disc : inset(box, BOARD.ringInset * cell));
  if (mark === 'forbidden') drawCross(pen, inset(box, BOARD.crossInset * cell));
  const ink = stone === 'white' ? LIGHT.ink : STONE.white.glint;
  if (caption) write(pen, caption, middleOf(box), { size: BOARD.caption * cell, bold: true }, ink);
}

function drawCross(pen: Pen, box: Box): void {
  const { x, y, width } = inset(box, box.width / 5);
  strokeLine(pen, { x, y }, { x: x + width, y: y + width }, BOARD.cross, box.width / 5);
  strokeLine(pen, { x: x + width, y }, { x, y: y + width }, BOARD.cross, box.width / 5);
}

function drawStroke(pen: Pen, { kind, from, to }: Stroke, { cell, at }: Grid): void {
  if (kind !== 'foul') {
    const [colour, width] =
      kind === 'win' ? [BOARD.marker, BOARD.strokeWidth] : [BOARD.area, BOARD.areaWidth];
    strokeLine(pen, at(from), at(to), colour, width * cell);
    return;
  }
  const gaps = Math.max(1, Math.round(4 * Math.hypot(to.x - from.x, to.y - from.y)));
  for (const share of range(gaps + 1).map((dot) => dot / gaps)) {
    const spot = at({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    fillBox(pen, around(spot, 1.2 * BOARD.strokeWidth * cell), ROUND, BOARD.marker);
  }
}
