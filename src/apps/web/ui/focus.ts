/** Not the study board, which would take the arrow keys away from stepping through the game. */
const BOARD = '.game:not(.study) [role=gridcell][tabindex="0"]';

/**
 * Drawing may remove the element that has the keyboard's focus. The focus then goes to the board,
 * and waits on the heading if the page is new or its board is still to come.
 */
export function keepFocus(draw: () => void, isNewPage: boolean): void {
  const { activeElement: before, body } = document;
  const isInGame = before?.closest('.game');
  draw();
  if (before === body || document.activeElement !== body) return;
  const heading = document.querySelector('h1');
  if (heading && (isNewPage || isInGame)) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    focusNewBoard();
  }
}

export function focusNewBoard(): void {
  if (document.activeElement?.matches('h1'))
    document.querySelector<HTMLElement>(BOARD)?.focus({ preventScroll: true });
}
