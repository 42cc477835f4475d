// These change how a part looks, and leave its size alone.
import type { Theme } from '../../../client/look/index.ts';
import type { Part } from './part.ts';
import { saved } from './pen.ts';
import { fillBox, traceBox } from './shapes.ts';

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
