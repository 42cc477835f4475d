import './board.css';
import type { VNode } from 'preact';
import type { BoardModel, TapPointIntent } from '../../../client/board/index.ts';
import { range } from '../../../core/list.ts';
import { Grid } from '../ui/grid.tsx';
import { useDrawn } from '../ui/use-drawn.ts';
import type { ViewProps } from '../view.tsx';

export function Board({ screen: board, send }: ViewProps<BoardModel, TapPointIntent>): VNode {
  const { label, size, rows, strokes, coordinates } = board;
  const middle = Math.floor(size / 2);
  const lines = useDrawn([size, coordinates], () => <Lines board={board} />);
  const viewBox = `-0.5 -0.5 ${size} ${size}`;
  return (
    <div class={coordinates ? 'board lettered' : 'board'} style={{ '--size': size }}>
      <svg viewBox={viewBox} aria-hidden="true">
        {lines}
      </svg>
      <Grid
        class="points"
        label={label}
        rows={rows}
        start={{ row: middle, column: middle }}
        onTap={({ name }, by) => send({ type: 'tapPoint', point: name, by })}
      >
        {(point, cell) => (
          <button
            {...cell}
            key={point.name}
            type="button"
            aria-label={point.label}
            data-point={point.name}
            data-stone={point.stone}
            data-mark={point.mark}
            data-lit={point.lit || undefined}
          >
            {point.caption || null}
          </button>
        )}
      </Grid>
      <svg viewBox={viewBox} aria-hidden="true">
        {strokes.map(({ kind, from, to }) => {
          const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
          return <path key={path} class={kind} d={path} />;
        })}
      </svg>
    </div>
  );
}

function Lines({ board: { size, stars, coordinates } }: { board: BoardModel }): VNode {
  const last = size - 1;
  const lines = range(size).map((n) => `M0 ${n}H${last}M${n} 0V${last}`);
  // Browsers will not set text under a pixel high, so it is set large and scaled down.
  const caption = (text: string, x: number, y: number): VNode => (
    <text transform={`translate(${x} ${y}) scale(.025)`}>{text}</text>
  );
  return (
    <>
      <path class="lines" d={lines.join('')} />
      <path class="stars" d={stars.map(({ x, y }) => `M${x} ${y}h0`).join('')} />
      {coordinates?.columns.map((letter, x) => caption(letter, x, last + 0.76))}
      {coordinates?.rows.map((number, y) => caption(number, -0.78, y))}
    </>
  );
}
