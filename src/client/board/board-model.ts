import { at, chunk, range } from '../../core/list.ts';
import { type Colour, type Point, pointsOf, stoneAt } from '../../games/gomoku/board.ts';
import type { GomokuView } from '../../games/gomoku/game.ts';
import { formatColumn, formatPoint } from '../../games/gomoku/notation.ts';
import type { Area } from '../../games/gomoku/opening-rules.ts';
import type { Foul } from '../../games/gomoku/renju.ts';
import type { Line } from '../../games/gomoku/runs.ts';
import type { Texts } from '../../locales/texts.ts';
import type { Settings } from '../shell/settings.ts';

/** A label, another path's move, the engine's move, one that loses, or a previewed stone. */
type StudyMark = 'label' | 'elsewhere' | 'engine' | 'losing' | 'preview';

export interface PointModel {
  readonly name: string;
  /** What a screen reader says. */
  readonly label: string;
  readonly stone: Colour | null;
  readonly mark: 'last' | 'aimed' | 'offered' | 'forbidden' | StudyMark | null;
  /** A stone's number, or a label. */
  readonly caption: string;
  /** Whether it is on one of the strokes. */
  readonly lit: boolean;
}

/** In points from the top left, as a screen counts. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A line on the board: the five that won, what makes a point forbidden, or an area's edge. */
export interface Stroke {
  readonly kind: 'win' | 'foul' | 'area';
  readonly from: Spot;
  readonly to: Spot;
}

export interface BoardModel {
  /** What a screen reader calls the board. */
  readonly label: string;
  readonly size: number;
  /** The top row first. */
  readonly rows: readonly (readonly PointModel[])[];
  readonly stars: readonly Spot[];
  readonly strokes: readonly Stroke[];
  readonly coordinates: { readonly columns: string[]; readonly rows: string[] } | null;
}

interface Marks {
  readonly aimed: string | null;
  readonly offers?: readonly string[];
  readonly area?: Area | null;
}

export function boardModel(
  view: GomokuView,
  { aimed, offers, area }: Marks,
  settings: Pick<Settings, 'moveNumbers' | 'coordinates'>,
  texts: Texts['gomoku'],
): BoardModel {
  const { board, moves, ending } = view;
  const { size } = board;
  const lines = linesToShow(view, aimed);
  const lit = new Set(lines.flat().map(formatPoint));
  const forbidden = new Set(view.forbidden.map((foul) => formatPoint(foul.point)));
  const kind = ending?.by === 'five' ? 'win' : 'foul';

  const markOn = (name: string): PointModel['mark'] => {
    if (forbidden.has(name)) return 'forbidden';
    if (name === aimed) return 'aimed';
    if (offers?.includes(name)) return 'offered';
    return name === moves[moves.length - 1] ? 'last' : null;
  };
  const model = (point: Point): PointModel => {
    const name = formatPoint(point);
    const stone = stoneAt(board, point) ?? null;
    const mark = markOn(name);
    const number = stone && settings.moveNumbers ? moves.indexOf(name) + 1 : null;
    const words = [
      name,
      stone
        ? texts.colours[stone]
        : texts.point[mark === 'forbidden' || mark === 'offered' ? mark : 'empty'],
      number && texts.point.move(number),
      mark === 'last' && texts.point.last,
      kind === 'win' && lit.has(name) && texts.point.winning,
    ];
    const label = words.filter(Boolean).join(', ');
    return {
      name,
      label,
      stone,
      mark,
      caption: `${number || ''}`,
      lit: lit.has(name),
    };
  };
  const spot = ({ column, row }: Point): Spot => ({ x: column, y: size - 1 - row });

  return {
    label: texts.board,
    size,
    rows: chunk(pointsOf(board).map(model), size).reverse(),
    stars: starsOn(size),
    strokes: [
      ...lines.map(
        (line): Stroke => ({ kind, from: spot(at(line, 0)), to: spot(at(line, line.length - 1)) }),
      ),
      ...(area ? edgesOf(area, size) : []),
    ],
    coordinates: settings.coordinates
      ? { columns: range(size).map(formatColumn), rows: range(size).map((y) => `${size - y}`) }
      : null,
  };
}

export function foulOn(view: GomokuView, point: string | null): Foul | undefined {
  return view.forbidden.find((foul) => formatPoint(foul.point) === point);
}

function linesToShow(view: GomokuView, aimed: string | null): readonly Line[] {
  if (view.ending?.by === 'five') return view.ending.lines;
  if (view.ending?.by === 'foul') return view.ending.foul.lines;
  return foulOn(view, aimed)?.lines ?? view.overlines;
}

function edgesOf({ radius }: Area, size: number): Stroke[] {
  const [near, far] = [(size - 2) / 2 - radius, size / 2 + radius];
  return outline({ x: near, y: near }, { x: far, y: far });
}

/** The edges of a box between two of its corners. */
export function outline(near: Spot, far: Spot): Stroke[] {
  const corners = [near, { ...near, x: far.x }, far, { ...far, x: near.x }];
  return corners.map((from, n) => ({ kind: 'area', from, to: at(corners, (n + 1) % 4) }));
}

/** The dots that help the eye: four near the corners, and the centre where there is one. */
function starsOn(size: number): Spot[] {
  const near = size < 13 ? 2 : 3;
  const far = size - 1 - near;
  const middle = (size - 1) / 2;
  const corners = [near, far].flatMap((x) => [near, far].map((y) => ({ x, y })));
  return Number.isInteger(middle) ? [...corners, { x: middle, y: middle }] : corners;
}
