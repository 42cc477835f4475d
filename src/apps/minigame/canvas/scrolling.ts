import { clamp, contains } from './box.ts';
import { clipped } from './effects.ts';
import { drawing } from './layout.ts';
import type { Part } from './part.ts';
import { fillBox } from './shapes.ts';

/** A part that a finger can scroll, if it is taller than its box. A new `id` starts at `from`. */
export function scrolling(id: string, part: Part, from = 0): Part {
  return {
    heightAt: part.heightAt,
    draw(frame, box) {
      const height = part.heightAt(box.width);
      const most = height - box.height;
      if (most < 1) return part.draw(frame, box);
      const offset = clamp(frame.motion.valueOf(id, from), 0, most);
      const first = frame.targets.length;
      const moved = drawing(0, () => part.draw(frame, { ...box, y: box.y - offset, height }));
      clipped(moved, 0).draw(frame, box);
      // What has scrolled out of sight cannot be tapped.
      for (const target of frame.targets.splice(first)) {
        frame.targets.push({ ...target, has: (spot) => contains(box, spot) && target.has(spot) });
      }
      frame.scrollers.push({ id, box, offset, most });
      const share = box.height / height;
      const [x, y] = [box.x + box.width - 4, box.y + offset * share];
      fillBox(frame.pen, { x, y, width: 3, height: box.height * share }, 2, frame.theme.rule);
    },
  };
}
