import './cards.css';
import type { VNode } from 'preact';
import type { MemoryScreen } from '../../../client/memory/screen.ts';
import { Grid } from '../ui/grid.tsx';
import type { Art } from './art.tsx';

interface CardsProps {
  screen: MemoryScreen;
  label: string;
  art: Art;
  onTap(index: number): void;
}

export function Cards({ screen, label, art, onTap }: CardsProps): VNode {
  const { rows, columns, aspect, effect, preset, turnsUpright } = screen;
  return (
    <Grid
      class={`cards ${effect} ${preset} ${turnsUpright ? 'turns' : ''}`}
      style={{ '--rows': rows.length, '--columns': columns, '--aspect': aspect }}
      label={label}
      rows={rows}
      onTap={({ index }) => onTap(index)}
    >
      {({ index, status, label, face, back, owner }, cell) => (
        <button
          {...cell}
          key={index}
          type="button"
          aria-label={label}
          data-card={index}
          data-status={status}
          data-face={status === 'hide' ? undefined : face?.id}
          data-seat={owner}
        >
          <span class="front" aria-hidden="true">
            {face && art(face, aspect)}
          </span>
          <span class="back" style={{ background: back }} />
        </button>
      )}
    </Grid>
  );
}
