// Each of the site's files is a part of the one file: an inert element, deflated and in base64.
import { inflateSync, strFromU8, strToU8 } from 'fflate';

export function findPart(name: string): HTMLElement | null {
  return document.getElementById(name);
}

export function bytesOf(name: string): Uint8Array<ArrayBuffer> {
  const part = findPart(name);
  if (!part) throw new Error(`This file has no "${name}". It may be cut short.`);
  return inflateSync(strToU8(atob(part.textContent), true));
}

export function textOf(name: string): string {
  return strFromU8(bytesOf(name));
}

/** The names of other parts, from one of a part's attributes. */
export function listOf(name: string, attribute: 'styles' | 'needs'): string[] {
  return findPart(name)?.dataset[attribute]?.split(' ') ?? [];
}
