import { estimateWidth } from '../../../decks/fit.ts';

/** Some fonts space their letters more widely when small, so text is measured small. */
const SIZE_PX = 12;
/** Allows for rounding, and for the slightly different spacing at a card's real size. */
const SLACK = 1.02;

let pen: CanvasRenderingContext2D | null | undefined;
const widths = new Map<string, number>();

function newPen(): CanvasRenderingContext2D | null {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return null;
  context.font = `600 ${SIZE_PX}px ${getComputedStyle(document.body).fontFamily}`;
  // Otherwise each letter's width may be rounded to whole pixels, differently at each size.
  context.textRendering = 'geometricPrecision';
  return context;
}

/** Gives the width of a text in the font of the cards, in ems. */
export function measureText(text: string): number {
  pen ??= newPen();
  if (!pen) return estimateWidth(text);
  const width = widths.get(text) ?? (SLACK * pen.measureText(text).width) / SIZE_PX;
  widths.set(text, width);
  return width;
}
