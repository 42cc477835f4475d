import { builtInIdOf, type Deck, type DeckWithFiles, mediaOf } from './deck.ts';
import { mediaTypeOf } from './media.ts';

// Browsers and Node both have this, and WeChat never writes a page.
declare function btoa(latin1: string): string;

/** Where the player's template takes its deck. */
export const DECK_SLOT = '<script id="deck" type="application/json"></script>';

export interface EmbeddedDeck {
  readonly deck: Deck;
  /** Each file's name, and its content as a URL. */
  readonly urls: readonly (readonly [string, string])[];
  /** Whether the page reports to a school's platform. */
  readonly isScorm?: boolean;
}

const CHUNK = 0x2000;

/** Unlike a `blob:` URL, it has an origin of its own, so a script in an SVG could reach nothing. */
export function dataUrlOf(bytes: Uint8Array): string {
  let latin1 = '';
  for (let start = 0; start < bytes.length; start += CHUNK) {
    latin1 += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return `data:${mediaTypeOf(bytes) ?? 'application/octet-stream'};base64,${btoa(latin1)}`;
}

/** Adds the built-in pictures to a deck's files, for a page that cannot fetch them. */
export async function withBuiltInPictures(
  { deck, files }: DeckWithFiles,
  read: (id: string) => Promise<Uint8Array | undefined>,
): Promise<DeckWithFiles> {
  const all = new Map(files);
  for (const name of mediaOf(deck)) {
    const id = builtInIdOf(name);
    const bytes = id && (await read(id));
    if (bytes) all.set(name, bytes);
  }
  return { deck, files: all };
}

/** One HTML file that plays a deck and needs nothing else. `files` has the built-in pictures too. */
export function writePage(
  template: string,
  { deck, files }: DeckWithFiles,
  isScorm?: boolean,
): string {
  const urls = Array.from(files, ([name, bytes]) => [name, dataUrlOf(bytes)] as const);
  const embedded: EmbeddedDeck = { deck, urls, isScorm };
  // With no `<` left, no text can end the element that it is in.
  const json = JSON.stringify(embedded).replace(/</g, '\\u003c');
  return template.replace(DECK_SLOT, () => DECK_SLOT.replace('><', () => `>${json}<`));
}
