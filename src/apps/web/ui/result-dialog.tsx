import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusGrid } from './grid.tsx';

interface ResultDialogProps {
  title: string;
  children: ComponentChildren;
}

/** Not modal: after the end, Undo and the bar are still there to be used. */
export function ResultDialog({ title, children }: ResultDialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    // The dialog and not its button, or one Enter too many would start the next game.
    dialog.current?.focus();
    return () => queueMicrotask(() => document.activeElement === document.body && focusGrid());
  }, []);
  return (
    <dialog ref={dialog} open class="result" tabIndex={-1} aria-label={title}>
      {children}
    </dialog>
  );
}
