import { useRef } from 'preact/hooks';

export type TapKind = 'touch' | 'pointer';

interface TapHandlers {
  onClick(event: MouseEvent): void;
  onTouchStart(event: TouchEvent): void;
  onTouchEnd(event: TouchEvent): void;
}

/** How far a finger may slide and still be tapping. */
const SLIP_PX = 20;

/**
 * Takes a touch as the finger lifts. The browser's own click comes later, after a pretended hover
 * and focus that cost more than the move does, and Safari does not say that a finger made it.
 */
export function useTaps(onTap: (target: EventTarget | null, by: TapKind) => void): TapHandlers {
  const start = useRef<Touch | undefined>(undefined);
  return {
    onClick: ({ target }) => onTap(target, 'pointer'),
    onTouchStart({ touches }) {
      // Two fingers are zooming.
      start.current = touches.length === 1 ? touches[0] : undefined;
    },
    onTouchEnd(event) {
      // It cannot be cancelled once it has scrolled the page.
      if (!event.cancelable) return;
      event.preventDefault();
      const [from, to] = [start.current, event.changedTouches[0]];
      if (!from || !to) return;
      const slip = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
      if (slip <= SLIP_PX) onTap(from.target, 'touch');
    },
  };
}

/** Keeps the second half of a double tap from pressing whatever has taken the first one's place. */
export function ignoreStrayTaps(): void {
  let pressed: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('a, button');
    if (event.detail < 2) pressed = control;
    if (control === pressed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', onClick, true);
}
