import { cached } from '../../../core/cached.ts';
import { around, inset, middleOf } from './box.ts';
import type { Part, Parts } from './part.ts';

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
  const heightAt = (width: number): number => span(parts, gap, (part) => part.heightAt(width));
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
  const taken = span(parts, gap, ({ width = 0 }) => width);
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
  const stretched = present(parts).map((part) => ({ ...part, width: undefined }));
  return row(stretched, gap);
}

/** Parts with widths of their own, in as many rows as they need. */
export function flow(given: Parts, gap: number): Part {
  const layouts = new Map<number, Part>();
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
    heightAt: (width) => cached(layouts, width, rowsAt).heightAt(width),
    draw: (frame, box) => cached(layouts, box.width, rowsAt).draw(frame, box),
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

function present(parts: Parts): Part[] {
  return parts.filter((part): part is Part => Boolean(part));
}

function span(parts: readonly Part[], gap: number, lengthOf: (part: Part) => number): number {
  return parts.reduce((sum, part, place) => sum + lengthOf(part) + (place > 0 ? gap : 0), 0);
}
