import type { Theme } from '../../../client/look/index.ts';
import { around, type Box, inset, middleOf } from './box.ts';
import type { Frame } from './frame.ts';
import { saved } from './pen.ts';
import { fillBox, traceBox } from './shapes.ts';

/** A piece of a screen. It says how much room it needs, and draws in the box that it is given. */
export interface Part {
  /** Without a width of its own, it shares what its row has left. */
  readonly width?: number;
  /** Whether it takes what its column has left. */
  readonly grows?: boolean;
  heightAt(width: number): number;
  draw(frame: Frame, box: Box): void;
}

/** Whatever is false or empty is left out, so that a list can hold conditions. */
export type Parts = readonly (Part | null | undefined | false | '')[];

export function drawing(height: number, draw: Part['draw'] = () => undefined): Part {
  return { heightAt: () => height, draw };
}

export function withHeight(height: number, part: Part): Part {
  return { ...part, heightAt: () => height };
}

export function growing(part: Part): Part {
  return { ...withHeight(0, part), grows: true };
}

export function column(given: Parts, gap = 0): Part {
  const parts = present(given);
  const heightAt = (width: number): number =>
    span(
      parts.map((part) => part.heightAt(width)),
      gap,
    );
  return {
    heightAt,
    draw(frame, box) {
      const spare = box.height - heightAt(box.width);
      let { y } = box;
      for (const part of parts) {
        const height = part.heightAt(box.width) + (part.grows ? spare : 0);
        part.draw(frame, { ...box, y, height });
        y += height + gap;
      }
    },
  };
}

/** If every part has a width of its own, so has the row, and it is centred. */
export function row(given: Parts, gap = 0): Part {
  const parts = present(given);
  const sharers = parts.filter(({ width }) => width === undefined).length;
  const taken = span(
    parts.map(({ width = 0 }) => width),
    gap,
  );
  const widthIn = (whole: number, part: Part): number => part.width ?? (whole - taken) / sharers;
  return {
    width: sharers === 0 ? taken : undefined,
    heightAt: (width) => Math.max(0, ...parts.map((part) => part.heightAt(widthIn(width, part)))),
    draw(frame, box) {
      let x = sharers === 0 ? middleOf(box).x - taken / 2 : box.x;
      for (const part of parts) {
        const width = widthIn(box.width, part);
        part.draw(frame, { ...box, x, width });
        x += width + gap;
      }
    },
  };
}

/** A row in which every part has the same width. */
export function evenRow(parts: Parts, gap = 0): Part {
  return row(
    present(parts).map((part) => ({ ...part, width: undefined })),
    gap,
  );
}

/** Parts with widths of their own, in as many rows as they need. */
export function flow(given: Parts, gap: number): Part {
  const rowsAt = (width: number): Part => {
    const rows: Part[][] = [];
    for (const part of present(given)) {
      const last = rows.pop() ?? [];
      const fits = last.length === 0 || (row([...last, part], gap).width ?? 0) <= width;
      rows.push(...(fits ? [[...last, part]] : [last, [part]]));
    }
    return column(rows.map((parts) => row(parts, gap)));
  };
  return {
    heightAt: (width) => rowsAt(width).heightAt(width),
    draw: (frame, box) => rowsAt(box.width).draw(frame, box),
  };
}

export function padded(part: Part, across: number, down = across): Part {
  return {
    ...part,
    width: part.width === undefined ? undefined : part.width + 2 * across,
    heightAt: (width) => part.heightAt(width - 2 * across) + 2 * down,
    draw: (frame, box) => part.draw(frame, inset(box, across, down)),
  };
}

/** At its own height, and at most this wide, in the middle of its box. */
export function centred(part: Part, widest = Infinity): Part {
  const heightAt = (width: number): number => part.heightAt(Math.min(width, widest));
  return {
    ...part,
    heightAt,
    draw: (frame, box) =>
      part.draw(frame, around(middleOf(box), Math.min(box.width, widest), heightAt(box.width))),
  };
}

/** Draws something under a part. */
export function backed(part: Part, drawBack: Part['draw']): Part {
  return {
    ...part,
    draw(frame, box) {
      drawBack(frame, box);
      part.draw(frame, box);
    },
  };
}

export function filled(part: Part, colour: keyof Theme, corner: number): Part {
  return backed(part, ({ pen, theme }, box) => fillBox(pen, box, corner, theme[colour]));
}

export function clipped(part: Part, corner: number): Part {
  return {
    ...part,
    draw: (frame, box) =>
      saved(frame.pen, () => {
        traceBox(frame.pen, box, corner);
        frame.pen.clip();
        part.draw(frame, box);
      }),
  };
}

export function faded(part: Part, opacity: number): Part {
  return {
    ...part,
    draw: (frame, box) =>
      saved(frame.pen, () => {
        frame.pen.globalAlpha *= opacity;
        part.draw(frame, box);
      }),
  };
}

function present(parts: Parts): Part[] {
  return parts.filter((part): part is Part => Boolean(part));
}

function span(lengths: readonly number[], gap: number): number {
  return lengths.reduce((sum, length, place) => sum + length + (place > 0 ? gap : 0), 0);
}
