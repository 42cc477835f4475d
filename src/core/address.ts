/** Whether a link leads to the device that opens it, and so is of no use to anyone else. */
export function isLocalAddress(link: string): boolean {
  return /^\w+:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/?#]|$)/i.test(link);
}
