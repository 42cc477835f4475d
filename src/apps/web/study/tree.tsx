import './tree.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StudyPageIntent, TreeModel } from '../../../client/study/index.ts';
import type { ViewProps } from '../view.tsx';

/** The current node is kept this many nodes from the edge, so that what comes next is in sight. */
const MARGIN = { across: 3, down: 1 };

export function Tree({ screen, send }: ViewProps<TreeModel, StudyPageIntent>): VNode {
  const { label, nodes, numbers } = screen;
  const frame = useRef<HTMLElement>(null);
  const current = nodes.find(({ isCurrent }) => isCurrent);
  useLayoutEffect(() => {
    if (frame.current) reveal(frame.current);
  }, [current?.column, current?.row]);
  const columns = Math.max(...nodes.map(({ column }) => column)) + 1;
  const rows = Math.max(...nodes.map(({ row }) => row)) + 1;
  const edges = (isOnLine: boolean): string =>
    nodes
      .filter((node) => node.parentRow !== null && node.isOnLine === isOnLine)
      .map(({ column, row, parentRow }) => `M${column - 1} ${parentRow}V${row}H${column}`)
      .join('');
  return (
    <nav
      ref={frame}
      class="tree"
      aria-label={label}
      style={{ '--columns': columns, '--rows': rows }}
    >
      <div class="numbers" aria-hidden="true">
        {numbers.map((number, column) => (
          <span key={column}>{number || ''}</span>
        ))}
      </div>
      <div class="nodes">
        <svg viewBox={`-0.5 -0.5 ${columns} ${rows}`} aria-hidden="true">
          <path d={edges(false)} />
          <path class="line" d={edges(true)} />
        </svg>
        {nodes.map((node) => (
          <button
            key={`${node.column} ${node.row}`}
            type="button"
            class={node.colour ?? undefined}
            style={`--column:${node.column};--row:${node.row}`}
            aria-label={node.label}
            aria-current={node.isCurrent}
            data-notes={node.hasNotes || undefined}
            data-folded={node.isFolded || undefined}
            data-aside={node.isAside || undefined}
            tabIndex={node.isCurrent ? 0 : -1}
            onClick={() => send(node.intent)}
          >
            {node.caption}
          </button>
        ))}
      </div>
    </nav>
  );
}

/** `scrollIntoView` would also pull the page away from the board. */
function reveal(frame: HTMLElement): void {
  const node = frame.querySelector<HTMLElement>('[aria-current=true]');
  if (!node) return;
  if (frame.contains(document.activeElement)) node.focus({ preventScroll: true });
  const [inner, outer] = [node.getBoundingClientRect(), frame.getBoundingClientRect()];
  const [across, down] = [MARGIN.across * inner.width, MARGIN.down * inner.height];
  const shift = (start: number, end: number): number => Math.min(start, Math.max(end, 0));
  frame.scrollBy(
    shift(inner.left - across - outer.left, inner.right + across - outer.right),
    shift(inner.top - down - outer.top, inner.bottom + down - outer.bottom),
  );
}
