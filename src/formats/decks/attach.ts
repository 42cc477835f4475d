import { builtInIdOf, type Deck, type DeckWithFiles, fileNamesOf, type Side } from './deck.ts';
import { mediaTypeOf } from './media.ts';
import type { Warning } from './problem.ts';

export interface DecksReading {
  readonly decks: readonly DeckWithFiles[];
  readonly warnings: readonly Warning[];
}

/** Finds the files that a deck names. A side forgets one that is missing or is no medium. */
export function attachFiles(
  deck: Deck,
  find: (name: string) => Uint8Array | undefined,
  warnings: Warning[],
): DeckWithFiles {
  const files = new Map<string, Uint8Array>();
  for (const file of fileNamesOf(deck)) {
    const bytes = find(file);
    if (bytes && mediaTypeOf(bytes)) files.set(file, bytes);
    else warnings.push({ code: bytes ? 'notMedia' : 'missingFile', file });
  }
  const keepFound = ({ picture, sound, ...words }: Side): Side => ({
    ...(picture && (files.has(picture) || builtInIdOf(picture)) && { picture }),
    ...(sound && files.has(sound) && { sound }),
    ...words,
  });
  const pairs = deck.pairs.map((pair) => ({ ...pair, a: keepFound(pair.a), b: keepFound(pair.b) }));
  return { deck: { ...deck, pairs }, files };
}
