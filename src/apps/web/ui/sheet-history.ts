// Back closes a sheet, because the sheet has a history entry of its own. Closing the sheet in any
// other way leaves that entry for the next one: taking it back would race with a link just followed.
// The router steps over the entry underneath.

let isOnSheetEntry = false;

addEventListener('popstate', () => {
  isOnSheetEntry = false;
});

/** Gives the function to call once the sheet has closed. */
export function closeOnBack(close: () => void): () => void {
  const { state } = history;
  const { href } = location;
  if (!isOnSheetEntry) {
    history.replaceState({ isUnderSheet: true }, '');
    history.pushState(state, '');
    isOnSheetEntry = true;
  }
  const onPop = (): void => {
    if (location.href !== href) return;
    history.replaceState(state, '');
    close();
  };
  addEventListener('popstate', onPop);
  return () => removeEventListener('popstate', onPop);
}
