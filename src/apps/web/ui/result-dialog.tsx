import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ResultDialogProps {
  title: string;
  children: ComponentChildren;
}

/** How long taps may still be meant for the board. The mini program's stylesheet agrees. */
const LATE_TAP_MS = 800;

/** Not modal: after the end, Undo and the bar are still there to be used. */
export function ResultDialog({ title, children }: ResultDialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    // The dialog and not its button, or one Enter too many would start the next game.
    dialog.current?.focus();
    dialog.current?.animate({ pointerEvents: ['none', 'none'] }, LATE_TAP_MS);
  }, []);
  return (
    <dialog ref={dialog} open class="result" tabIndex={-1} aria-label={title}>
      {children}
    </dialog>
  );
}
