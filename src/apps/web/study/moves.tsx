import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StudyPageIntent, StudyPageScreen } from '../../../client/study/index.ts';
import type { ViewProps } from '../view.tsx';
import { Tree } from './tree.tsx';

/** The panel then stands beside the board, and is high enough for a tree. */
const ROOMY = matchMedia('(min-aspect-ratio: 5 / 4) and (min-height: 30rem)');

type Props = ViewProps<StudyPageScreen['game'], StudyPageIntent>;

/** A tree where there is room, and otherwise one row with the present line. */
export function Moves({ screen, send }: Props): VNode {
  const [isRoomy, setRoomy] = useState(ROOMY.matches);
  useLayoutEffect(() => {
    ROOMY.onchange = ({ matches }) => setRoomy(matches);
  }, []);
  const tree = isRoomy && screen.editor?.tree;
  return tree ? <Tree screen={tree} send={send} /> : <Line {...{ screen, send }} />;
}

export function Variations({ screen: { variations }, send }: Props): VNode | null {
  if (variations.moves.length === 0) return null;
  return (
    <nav class="strip variations" aria-label={variations.label}>
      {variations.moves.map(({ label, isElsewhere, intent }, place) => (
        <button
          key={place}
          type="button"
          class={isElsewhere ? 'elsewhere' : ''}
          onClick={() => send(intent)}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}

function Line({ screen: { line }, send }: Props): VNode {
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // `scrollIntoView` would also pull the page away from the board.
    const current = strip.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (current) strip.current?.scrollTo(current.offsetLeft - strip.current.clientWidth / 2, 0);
  }, [line.moves.find(({ isCurrent }) => isCurrent)?.label]);
  return (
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
  );
}
