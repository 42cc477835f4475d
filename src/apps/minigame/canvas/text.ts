import type { Theme } from '../../../client/look/index.ts';
import { cached } from '../../../core/cached.ts';
import type { Spot } from './box.ts';
import type { Part } from './part.ts';
import { type Pen, penOf, screenCanvas } from './pen.ts';

export interface Font {
  readonly size: number;
  readonly bold?: boolean;
  /** Text is centred unless this is set. */
  readonly left?: boolean;
}

interface TextStyle extends Font {
  readonly colour?: keyof Theme;
  /** Text that needs more lines is cut short. */
  readonly lines?: number;
}

const LINE_HEIGHT = 1.35;
/** A line may break between these. Punctuation stays with its neighbour, and a word stays whole. */
const PIECES = /[“（]*(?:[!-~]{1,16}|.)[，。、；：？！”）… ]*/gu;

const ruler = penOf(screenCanvas);

export function widthOf(words: string, font: Font): number {
  ruler.font = nameOf(font);
  return ruler.measureText(words).width;
}

/** Writes one line, whose middle is at the spot's height. */
export function write(pen: Pen, words: string, { x, y }: Spot, font: Font, colour: string): void {
  pen.font = nameOf(font);
  pen.textAlign = font.left ? 'left' : 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = colour;
  pen.fillText(words, x, y);
}

/** Text that wraps to its box's width, in the middle of its height. */
export function text(words: string, style: TextStyle): Part {
  const lineHeight = style.size * LINE_HEIGHT;
  const wrapped = new Map<number, string[]>();
  const linesAt = (width: number): string[] =>
    cached(wrapped, width, () => wrap(words, width, style));
  return {
    heightAt: (width) => linesAt(width).length * lineHeight,
    draw({ pen, theme }, { x, y, width, height }) {
      const lines = linesAt(width);
      const first = y + (height - (lines.length - 1) * lineHeight) / 2;
      for (const [place, line] of lines.entries()) {
        const spot = { x: style.left ? x : x + width / 2, y: first + place * lineHeight };
        write(pen, line, spot, style, theme[style.colour ?? 'ink']);
      }
    },
  };
}

/** Text that is as wide as it needs to be. */
export function label(words: string, style: TextStyle): Part {
  return { ...text(words, style), width: Math.ceil(widthOf(words, style)) + 1 };
}

function wrap(words: string, width: number, style: TextStyle): string[] {
  const fits = (line: string): boolean => widthOf(line.trim(), style) <= width;
  const lines: string[] = [];
  const pieces: string[] = words.match(PIECES) ?? [];
  // The last two stay together, so that no character stands alone on the last line.
  for (const piece of [...pieces.slice(0, -2), pieces.slice(-2).join('')].filter(Boolean)) {
    const line = lines.pop() ?? '';
    lines.push(...(line && !fits(line + piece) ? [line, piece] : [line + piece]));
  }
  const shown = lines.slice(0, style.lines).map((line) => line.trim());
  if (shown.length < lines.length) shown.push(`${shown.pop()?.slice(0, -1)}…`);
  return shown;
}

/** Android's canvas is not promised to read a weight as a number, or a fraction of a pixel. */
function nameOf({ size, bold }: Font): string {
  return `${bold ? 'bold' : 'normal'} ${Math.max(1, Math.round(size))}px sans-serif`;
}
