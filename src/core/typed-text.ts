/** Lower-case, trimmed, and with the full-width forms that Chinese keyboards type made plain. */
export function plainText(typed: string): string {
  return typed
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .trim()
    .toLowerCase();
}

/** Digits alone: `Number` would also take "", "1e1" and "0x10". Anything else is NaN. */
export function wholeNumber(typed: string): number {
  const text = plainText(typed);
  return /^\d+$/.test(text) ? Math.min(Number(text), Number.MAX_SAFE_INTEGER) : Number.NaN;
}

/** Enough of someone's input to quote in a message. */
export function excerpt(typed: string): string {
  return typed.length > 24 ? `${Array.from(typed.slice(0, 48)).slice(0, 20).join('')}…` : typed;
}
