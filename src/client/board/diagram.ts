// A still picture of part of a board, in black and white as a book prints it.
import { range } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import {
  type Board,
  type Colour,
  opponent,
  type Point,
  pointsOf,
  stoneAt,
} from '../../games/gomoku/board.ts';
import { formatColumn, parsePoint } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';

/** From one line to the next. Text cannot be set under a pixel high, so this is not 1. */
const CELL = 20;
const LEAST_LINES = 7;

export interface DiagramMarks {
  /** Moves to draw as numbered stones. */
  readonly line?: readonly string[];
  readonly crosses?: readonly string[];
  /** Empty points that must be in the picture. */
  readonly shown?: readonly string[];
}

/** The lines of one direction that are in the picture. */
interface Span {
  readonly first: number;
  readonly last: number;
}

/** Gives an SVG image as a URL. It is cropped to the stones and the marks. */
export function diagramOf({ board, toMove }: Position, marks: DiagramMarks = {}): string {
  const [line, crosses, shown] = [marks.line, marks.crosses, marks.shown].map((names = []) =>
    names.flatMap((name) => (parsePoint(name).ok ? unwrap(parsePoint(name)) : [])),
  ) as [Point[], Point[], Point[]];
  const stones = pointsOf(board).filter((point) => stoneAt(board, point));
  const [columns, rows] = cropOf(board, [...stones, ...line, ...crosses, ...shown]);
  const x = (column: number): number => (column - columns.first + 1.5) * CELL;
  const y = (row: number): number => (rows.last - row + 0.75) * CELL;

  const text = (content: string | number, point: Point, fill: string, size: number): string =>
    `<text x="${x(point.column)}" y="${y(point.row) + size * 0.35}" font-size="${size}" fill="${fill}">${content}</text>`;
  const stone = (point: Point, colour: Colour): string =>
    `<circle cx="${x(point.column)}" cy="${y(point.row)}" r="9" fill="${colour}" stroke="black"/>`;
  const stroke = (path: string, width: number): string =>
    `<path d="${path}" stroke="black" stroke-width="${width}" stroke-linecap="square"/>`;
  // A line runs on past the crop, and only the board's own edge is thick.
  const from = ({ first }: Span): number => Math.max(0, first - 0.5);
  const to = ({ last }: Span): number => Math.min(board.size - 1, last + 0.5);
  const widthOf = (place: number): number => (place % (board.size - 1) === 0 ? 1.8 : 0.6);

  const parts = [
    ...placesIn(columns).flatMap((column) => [
      stroke(`M${x(column)} ${y(from(rows))}V${y(to(rows))}`, widthOf(column)),
      text(formatColumn(column), { column, row: rows.first - 1 }, 'black', 10),
    ]),
    ...placesIn(rows).flatMap((row) => [
      stroke(`M${x(from(columns))} ${y(row)}H${x(to(columns))}`, widthOf(row)),
      text(row + 1, { column: columns.first - 1, row }, 'black', 10),
    ]),
    ...stones.map((point) => stone(point, stoneAt(board, point) ?? 'black')),
    ...line.flatMap((point, ply) => {
      const colour = ply % 2 === 0 ? toMove : opponent(toMove);
      return [stone(point, colour), text(ply + 1, point, opponent(colour), 12)];
    }),
    ...crosses.map(({ column, row }) =>
      stroke(`M${x(column) - 5} ${y(row) - 5}l10 10m0-10l-10 10`, 3),
    ),
  ];
  const [width, height] = [x(columns.last + 0.75), y(rows.first - 1.5)];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" text-anchor="middle"><rect width="${width}" height="${height}" fill="white"/>${parts.join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A square with a line to spare around the points, so that its edge gives no answer away. */
function cropOf({ size }: Board, points: readonly Point[]): [columns: Span, rows: Span] {
  const extentOf = (places: number[]): Span =>
    places.length > 0
      ? { first: Math.min(...places), last: Math.max(...places) }
      : { first: 0, last: size - 1 };
  const [across, up] = [
    extentOf(points.map(({ column }) => column)),
    extentOf(points.map(({ row }) => row)),
  ];
  const needed = Math.max(across.last - across.first, up.last - up.first) + 3;
  const lines = Math.min(size, Math.max(LEAST_LINES, needed));
  const around = (span: Span): Span => {
    const centred = Math.round((span.first + span.last - lines + 1) / 2);
    const first = Math.max(0, Math.min(centred, size - lines));
    return { first, last: first + lines - 1 };
  };
  return [around(across), around(up)];
}

function placesIn({ first, last }: Span): number[] {
  return range(last - first + 1).map((n) => first + n);
}
