import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StudyBoard, StudyPageIntent } from '../../../client/study/index.ts';
import type { ViewProps } from '../view.tsx';

export function Moves({ screen, send }: ViewProps<StudyBoard, StudyPageIntent>): VNode {
  const { line, variations } = screen;
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // `scrollIntoView` would also pull the page away from the board.
    const current = strip.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (current) strip.current?.scrollTo(current.offsetLeft - strip.current.clientWidth / 2, 0);
  }, [line.moves.find(({ isCurrent }) => isCurrent)?.label]);
  return (
    <>
      <nav ref={strip} class="strip" aria-label={line.label}>
        {line.moves.map(({ label, intent, colour, isCurrent, isFork }, place) => (
          <button
            key={place}
            type="button"
            class={`${colour ?? ''} ${isFork ? 'fork' : ''}`}
            aria-current={isCurrent}
            tabIndex={isCurrent ? 0 : -1}
            onClick={() => send(intent)}
          >
            {label}
          </button>
        ))}
      </nav>
      {variations.moves.length > 0 && (
        <nav class="strip" aria-label={variations.label}>
          {variations.moves.map(({ label, intent }, place) => (
            <button key={place} type="button" onClick={() => send(intent)}>
              {label}
            </button>
          ))}
        </nav>
      )}
    </>
  );
}
