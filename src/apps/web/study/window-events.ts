import type { Step, StudyPageIntent } from '../../../client/study/index.ts';
import { dropZone } from '../ui/file-button.tsx';
import type { Send } from '../view.tsx';

const STEPS: Readonly<Record<string, Step>> = {
  ArrowLeft: 'back',
  ArrowRight: 'next',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'first',
  End: 'last',
};

/** Takes keys, pastes and drops from anywhere on the page. Gives the function that stops that. */
export function listenToWindow(send: Send<StudyPageIntent>): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const { onDragOver, onDrop } = dropZone(([file]) => file && send({ type: 'openFile', file }));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !isInField(event)) send({ type: 'endPreview' });
    const step = STEPS[event.key];
    if (!step || event.defaultPrevented || event.altKey || event.metaKey || isInField(event))
      return;
    event.preventDefault();
    send({ type: 'step', step });
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text');
    if (text && !isInField(event)) send({ type: 'openText', text });
  };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('paste', onPaste, options);
  addEventListener('click', blurClickedPoint, options);
  addEventListener('dragover', onDragOver, options);
  // The explorer takes what is dropped on it.
  addEventListener('drop', (event) => event.defaultPrevented || onDrop(event), options);
  return () => listening.abort();
}

function isInField({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
}

/** The board keeps the arrow keys while it has the focus, so a mouse click must not focus it. */
function blurClickedPoint({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLElement && target.closest('[data-point]')) target.blur();
}
