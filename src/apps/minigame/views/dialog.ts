import { type Box, middleOf } from '../canvas/box.ts';
import { backed, faded, filled } from '../canvas/effects.ts';
import { addTarget, type Frame, shield } from '../canvas/frame.ts';
import { drawing } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { liftBox } from '../canvas/shapes.ts';

export const RAISED_CORNER = 20;

const RISE_MS = 220;
const RISE_PX = 12;

/** A card that stands out from the paper. */
export function raised(part: Part): Part {
  return backed(filled(part, 'surface', RAISED_CORNER), ({ pen }, box) =>
    liftBox(pen, box, RAISED_CORNER),
  );
}

/** It rises as it appears, and until then it ignores a tap that was meant for what was there. */
export function rising(id: string, part: Part): Part {
  return {
    ...part,
    draw(frame, box) {
      const risen = frame.motion.entrance(id, RISE_MS);
      addTarget(frame, id, box, () => undefined);
      const targets = frame.targets.length;
      faded(part, risen).draw(frame, { ...box, y: box.y + (1 - risen) * RISE_PX });
      if (risen < 1) frame.targets.length = targets;
    },
  };
}

/** Stands at the foot of the window, over a dimmed page. A tap on that page closes it. */
export function modal(
  id: string,
  content: Part,
  widest: number,
  close: (frame: Frame) => void,
): Part {
  return drawing(0, (frame, whole) => {
    const { pen, motion, window } = frame;
    const { safe, besideCapsule } = window;
    shield(frame);
    pen.fillStyle = `rgba(20, 13, 5, ${(0.5 * motion.entrance(id, RISE_MS)).toFixed(3)})`;
    pen.fillRect(0, 0, whole.width, whole.height);
    addTarget(frame, `outside ${id}`, whole, () => close(frame));
    const width = Math.min(whole.width - 12, widest);
    const height = Math.min(content.heightAt(width), safe.height - besideCapsule.height - 12);
    const y = safe.y + safe.height - height - 6;
    const box: Box = { x: middleOf(whole).x - width / 2, y, width, height };
    rising(id, raised(content)).draw(frame, box);
  });
}
