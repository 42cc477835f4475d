import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import { IconButton } from './icon.tsx';

interface SheetProps {
  app: App;
  title: string;
  onClosed(): void;
  children(close: () => void): ComponentChildren;
}

/** A modal dialog. Closing it through the element lets the browser hand the focus back. */
export function Sheet({ app, title, onClosed, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={onClosed}
      onMouseDown={({ target }) => target === dialog.current && close()}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label={APP_TEXTS[app.language].close} onClick={close} />
        </header>
        {children(close)}
      </div>
    </dialog>
  );
}
