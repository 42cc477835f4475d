import './cards.css';
import type { VNode } from 'preact';
import type { CardsScreen, TapCardIntent } from '../../../client/memory/index.ts';
import { Grid } from '../ui/grid.tsx';
import type { ViewProps } from '../view.tsx';
import type { Art } from './art.tsx';

interface CardsProps extends ViewProps<CardsScreen<unknown>, TapCardIntent> {
  art: Art;
}

export function Cards({ screen, send, art }: CardsProps): VNode {
  const { label, rows, columns, aspect, effect, theme } = screen;
  return (
    <Grid
      class={`cards ${effect} ${theme}`}
      style={{ '--rows': rows.length, '--columns': columns, '--aspect': aspect }}
      label={label}
      rows={rows}
      onTap={({ index }) => send({ type: 'tapCard', index })}
    >
      {({ index, column, status, label, face, back, owner, number }, cell) => (
        <button
          {...{ ...cell, 'aria-colindex': column + 1 }}
          key={index}
          type="button"
          aria-label={label}
          style={{ gridColumn: column + 1 }}
          data-card={index}
          data-status={status}
          data-face={status === 'hide' ? undefined : face?.id}
          data-seat={owner}
        >
          <span class="front" aria-hidden="true">
            {face && art(face, aspect)}
          </span>
          <span class="back" style={{ background: back }}>
            {number}
          </span>
        </button>
      )}
    </Grid>
  );
}
