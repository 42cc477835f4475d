// A list or a link that comes again, perhaps longer or corrected, should not become a second deck.
import { fingerprint } from '../core/fingerprint.ts';
import type { Deck } from '../formats/decks/deck.ts';
import { MAX_PAIRS } from '../formats/decks/limits.ts';
import { parseDeck } from '../formats/decks/schema.ts';
import { idOf } from './pair-id.ts';

/** Gives what a kept deck becomes, if the arriving one is a version of it. */
export type Update = (kept: Deck, arriving: Deck) => Deck | undefined;

/** Tells decks apart by all but their settings and their folder. */
export function contentOf({ title, pairs, styles, credits }: Deck): string {
  return fingerprint(JSON.stringify(parseDeck({ title, pairs, styles, credits }) ?? null));
}

/** The same deck stays in its folder, and takes the settings that came with it. */
export function asTwin(kept: Deck, arriving: Deck): Deck | undefined {
  const { received, folder } = kept;
  const isTwin = kept.title === arriving.title && contentOf(kept) === contentOf(arriving);
  return isTwin ? { ...kept, ...arriving, received, folder } : undefined;
}

/** A link replaces the deck that an earlier one brought, unless that has been edited here. */
export function asCorrected(kept: Deck, arriving: Deck): Deck | undefined {
  if (kept.title !== arriving.title || kept.received !== contentOf(kept)) return undefined;
  const ids = new Set(arriving.pairs.map(idOf));
  const shared = kept.pairs.filter((pair) => ids.has(idOf(pair))).length;
  return 2 * shared >= kept.pairs.length ? { ...arriving, folder: kept.folder } : undefined;
}

/** A list that has all of a deck's pairs adds its others, and the deck keeps its pictures and edits. */
export function asExtended(kept: Deck, arriving: Deck): Deck | undefined {
  if (kept.title !== arriving.title || (arriving.folder ?? kept.folder) !== kept.folder)
    return undefined;
  // A pair may have been corrected in the list as well as in the editor.
  const idsOf = kept.pairs.map(({ id, ...pair }) => [id, idOf(pair)]);
  const [had, has] = [new Set(idsOf.flat()), new Set<unknown>(arriving.pairs.map(idOf))];
  const pairs = [...kept.pairs, ...arriving.pairs.filter((pair) => !had.has(idOf(pair)))];
  const isWhole = idsOf.length > 0 && idsOf.every((ids) => ids.some((id) => has.has(id)));
  return isWhole && pairs.length > kept.pairs.length && pairs.length <= MAX_PAIRS
    ? { ...kept, pairs }
    : undefined;
}
