import type { VNode } from 'preact';
import type { Figure } from '../../../client/memory/index.ts';

export function Figures({ figures }: { figures: readonly Figure[] }): VNode {
  return (
    <ul class="figures">
      {figures.map(({ label, value, seat, toMove }) => (
        <li key={label} data-seat={seat} aria-current={toMove}>
          <span>{label}</span> <b>{value}</b>
        </li>
      ))}
    </ul>
  );
}
