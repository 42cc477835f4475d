import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LibraryIntent, LibraryRow } from '../../../client/library/index.ts';
import { ICONS } from '../../../client/shell/index.ts';
import { hashOf } from '../address.ts';
import { ButtonView } from '../ui/button.tsx';
import type { ViewProps } from '../view.tsx';

const KIND_ICONS: Record<LibraryRow['kind'], string> = {
  memory: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  gomoku: 'M12 2v5m0 10v5M2 12h5m10 0h5M17 12a5 5 0 1 0 0 .01',
  study: ICONS.analyse,
  puzzles: ICONS.hint,
  set: ICONS.file,
  learner: ICONS.review,
  deck: 'M4 8h12v13H4zM8 4h12v13',
  room: ICONS.friend,
  race: ICONS.resign,
};

interface RowProps extends ViewProps<LibraryRow, LibraryIntent> {
  isBin: boolean;
}

export function RowView({ screen, send, isBin }: RowProps): VNode {
  const { id, kind, title, details, date, status, open, buttons, undo } = screen;
  const row = useRef<HTMLLIElement>(null);
  const hasMoved = undo !== null;
  const hadMoved = useRef(hasMoved);
  // The button that was pressed has gone, so the one that takes its place gets the focus.
  useLayoutEffect(() => {
    if (hasMoved !== hadMoved.current && document.activeElement === document.body)
      row.current?.querySelector('button')?.focus({ preventScroll: true });
    hadMoved.current = hasMoved;
  }, [hasMoved]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the link inside.
    <li
      ref={row}
      class={hasMoved ? 'moved' : undefined}
      data-item={isBin || hasMoved ? undefined : id}
      onClick={({ target }) => open && target === row.current && send(open.intent)}
    >
      <a href={open ? hashOf(open.intent.route) : undefined}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={KIND_ICONS[kind]} />
        </svg>
        <div>
          <h2 dir="auto">{title}</h2>
          <small>{details}</small>
          <p>
            <span aria-live="polite">{status}</span> <small>{date}</small>
          </p>
        </div>
      </a>
      <div class="library-buttons">
        <ButtonView button={undo} send={send} />
        {buttons.map((button) => (
          <ButtonView key={button.label} isBare button={button} send={send} />
        ))}
      </div>
    </li>
  );
}
