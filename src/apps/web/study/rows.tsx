import type { VNode } from 'preact';
import type { StudyPageIntent } from '../../../client/study/index.ts';

interface RowsProps {
  rows: readonly { label: string; details: string; intent: StudyPageIntent }[];
  label?: string;
  send(intent: StudyPageIntent): void;
}

/** A list in which each row leads to a game or a position. */
export function Rows({ rows, label, send }: RowsProps): VNode {
  return (
    <ul class="rows" aria-label={label}>
      {rows.map((row, place) => (
        <li key={place}>
          <button type="button" onClick={() => send(row.intent)}>
            <bdi>{row.label}</bdi> <small>{row.details}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
