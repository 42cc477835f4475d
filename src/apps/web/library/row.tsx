import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LibraryIntent, LibraryRow } from '../../../client/library/index.ts';
import { hashOf } from '../address.ts';
import { ButtonView } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import type { ViewProps } from '../view.tsx';

interface RowProps extends ViewProps<LibraryRow, LibraryIntent> {
  isBin: boolean;
}

export function Row({ screen, send, isBin }: RowProps): VNode {
  const { id, icon, title, details, date, status, open, buttons, undo } = screen;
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
        <Icon name={icon} />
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
