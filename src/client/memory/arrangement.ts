import { range } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import { compactLayout, type Layout } from '../../games/memory/layout.ts';

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

export interface Shape {
  readonly layout: Layout;
  /** A card's width over its height. */
  readonly aspect: number;
  /** With `grid`, the user asked for these rows and columns. */
  readonly sizedBy?: 'grid' | 'pairs';
}

/** Where a card is drawn, counted from 0. */
export interface CardPlace {
  readonly row: number;
  readonly column: number;
}

/** About what the bar and the panel take of the window's height, upright and on its side. */
const CHROME_PX = { upright: 150, wide: 105 };
/** Another layout must give cards this much larger to replace the usual one. */
const USUAL_BONUS = { upright: 1.1, wide: 1.25 };
/** What each empty place counts against a layout. */
const GAP_COST = 0.025;

/** The layout that gives these pairs the largest cards in this window. */
export function fittedLayout(pairs: number, aspect: number, viewport?: Viewport): Layout {
  const usual = unwrap(compactLayout(pairs));
  if (!viewport) return usual;
  const gaps = ({ rows, columns }: Layout): number => rows * columns - 2 * pairs;
  const merit = (layout: Layout): number =>
    cardWidth(layout, aspect, viewport) *
    (1 - GAP_COST * gaps(layout)) *
    ([usual.columns, usual.rows].includes(layout.columns) ? USUAL_BONUS[postureOf(viewport)] : 1);
  return range(pairs - 1)
    .map((n) => ({ pairs, rows: Math.ceil((2 * pairs) / (n + 2)), columns: n + 2 }))
    .filter((layout) => gaps(layout) <= Math.max(2, layout.columns / 2))
    .reduce((best, layout) => (merit(layout) > merit(best) ? layout : best), usual);
}

/**
 * Places the cards, by index. Where swapping rows and columns gives larger cards they are swapped,
 * which keeps every neighbour. A size that was asked for is swapped only on an upright screen.
 */
export function arrange({ layout, aspect, sizedBy }: Shape, viewport?: Viewport): CardPlace[] {
  const places = placesOf(layout);
  const turned = { ...layout, rows: layout.columns, columns: layout.rows };
  const turns =
    viewport &&
    (sizedBy !== 'grid' || postureOf(viewport) === 'upright') &&
    cardWidth(turned, aspect, viewport) > cardWidth(layout, aspect, viewport);
  return turns ? places.map(({ row, column }) => ({ row: column, column: row })) : places;
}

/** Every card is in line with the rest: a short last row is centred, and an odd gap is the middle. */
function placesOf({ pairs, rows, columns }: Layout): CardPlace[] {
  const gaps = rows * columns - 2 * pairs;
  const middle = gaps % 2 === 1 ? (rows * columns - 1) / 2 : Infinity;
  return range(2 * pairs).map((index) => {
    const cell = index < middle ? index : index + 1;
    const row = Math.floor(cell / columns);
    return { row, column: (cell % columns) + (row === rows - 1 ? Math.floor(gaps / 2) : 0) };
  });
}

function cardWidth({ rows, columns }: Layout, aspect: number, viewport: Viewport): number {
  const free = viewport.height - CHROME_PX[postureOf(viewport)];
  return Math.min(viewport.width / columns, (free / rows) * aspect);
}

function postureOf({ width, height }: Viewport): 'upright' | 'wide' {
  return height > width ? 'upright' : 'wide';
}
