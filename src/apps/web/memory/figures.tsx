import type { VNode } from 'preact';
import type { Figure } from '../../../client/memory/index.ts';

export function Figures({ figures }: { figures: readonly Figure[] }): VNode {
  return (
    <ul class="figures">
      {figures.map(({ label, value, note, seat, toMove }) => (
        <li key={seat ?? label} data-seat={seat} aria-current={toMove}>
          <span>{label}</span>{' '}
          <b>
            {value} {note && <small>{note}</small>}
          </b>
        </li>
      ))}
    </ul>
  );
}
