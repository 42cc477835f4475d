import { at, unique } from '../core/list.ts';
import {
  builtInIdOf,
  builtInPicture,
  type Deck,
  type DeckPair,
  isBlank,
  mediaOf,
  otherSide,
  SIDES,
  type SideName,
} from '../formats/decks/deck.ts';
import { baseLanguage } from './language.ts';
import { edited } from './pair-id.ts';
import { DECK_LANGUAGES, type PictureIndex, PictureNames } from './picture-names.ts';
import { askedSide } from './sides.ts';

/** A side that names no language is tried in these. */
const LIKELY_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'zh'];

/** It takes the one in which most of its texts name a picture, if at least this share do. */
const LEAST_NAMED = 0.15;

export type LoadIndex = (language: string) => Promise<PictureIndex>;

/** A pair's text, with the names of its language. */
interface Clue {
  readonly text: string;
  readonly names: PictureNames;
}

/** Finds built-in pictures for the words of one deck. */
export class Illustrator {
  private constructor(private readonly names: Partial<Record<SideName, PictureNames>>) {}

  /** It rejects if an index cannot be loaded. */
  static async for(deck: Deck, load: LoadIndex): Promise<Illustrator> {
    const languagesOf = (side: SideName): string[] => {
      const stated = baseLanguage(deck.styles[side].language ?? '');
      return stated ? DECK_LANGUAGES.filter((each) => each === stated) : LIKELY_LANGUAGES;
    };
    const all = await Promise.all(
      unique(SIDES.flatMap(languagesOf)).map(async (tag) => new PictureNames(tag, await load(tag))),
    );
    const [a, b] = SIDES.map((side) => {
      const candidates = languagesOf(side).flatMap((tag) =>
        all.filter(({ language }) => language === tag),
      );
      const texts = deck.pairs.flatMap((pair) => pair[side].text || []);
      return deck.styles[side].language ? candidates[0] : likeliest(candidates, texts);
    });
    return new Illustrator({ a, b });
  }

  /** Fills in the exact matches, each picture once, and the languages that were found on the way. */
  fill(deck: Deck): Deck {
    const used = new Set(mediaOf(deck).map((name) => builtInIdOf(name)));
    const side = pictureSide(deck);
    const pairs = deck.pairs.map((pair) => {
      const id = lacksPicture(pair) ? this.exactMatch(pair) : undefined;
      if (!id || used.has(id)) return pair;
      used.add(id);
      return withPicture(pair, side, id);
    });
    const [a = {}, b = {}] = SIDES.map((each) => {
      const language = deck.styles[each].language ?? this.names[each]?.language;
      return { ...deck.styles[each], ...(language && { language }) };
    });
    return { ...deck, pairs, styles: { a, b } };
  }

  /** The pictures that might fit, the likeliest first. Those that suit both sides lead. */
  suggestions(pair: DeckPair): string[] {
    const clues = this.cluesOf(pair);
    const related = clues.map(({ names, text }) => names.related(text));
    const named = clues.flatMap(({ names, text }) => names.named(text));
    const shared = related.flat().filter((id) => related.every((ids) => ids.includes(id)));
    return unique([...named, ...shared, ...related.flat()]);
  }

  nameOf(id: string): string {
    return this.names.a?.nameOf(id) ?? this.names.b?.nameOf(id) ?? id;
  }

  /** Both sides name it, or one does and the other has it as a keyword, or one does beyond doubt. */
  private exactMatch(pair: DeckPair): string | undefined {
    const clues = this.cluesOf(pair);
    const named = clues.map(({ names, text }) => names.named(text));
    const all = unique(named.flat());
    const only = (ids: readonly string[]): string | undefined =>
      ids.length > 1 ? undefined : ids[0];
    const agreed = all.filter((id) => named.every((ids) => ids.includes(id)));
    if (clues.length > 1 && agreed.length > 0) return only(agreed);
    if (clues.some(({ names, text }) => names.isVerb(text))) return undefined;
    const supported = all.filter((id) =>
      clues.every(({ names, text }) => names.related(text).includes(id)),
    );
    if (clues.length > 1 && supported.length > 0) return supported[0];
    const isSure = clues.some(
      ({ names, text }, place) => at(named, place).length > 0 && !names.isAmbiguous(text),
    );
    return isSure ? only(all) : undefined;
  }

  private cluesOf(pair: DeckPair): Clue[] {
    const [a, b] = SIDES.map((side) => {
      const [{ text }, names] = [pair[side], this.names[side]];
      return text && names ? [{ text, names }] : [];
    }) as [Clue[], Clue[]];
    return a[0]?.text === b[0]?.text && a[0]?.names === b[0]?.names ? a : [...a, ...b];
  }
}

export function lacksPicture({ a, b }: DeckPair): boolean {
  return !a.picture && !b.picture && Boolean(a.text || b.text);
}

/** A picture goes with the meaning. On both cards it would match without the word being read. */
export function pictureSide(deck: Deck): SideName {
  return otherSide(askedSide(deck));
}

/** A word that was its own twin gets the picture as its partner. */
export function withPicture(pair: DeckPair, side: SideName, id: string): DeckPair {
  const picture = builtInPicture(id);
  const [own, other] = [pair[side], pair[otherSide(side)]];
  if (!isBlank(own) && !isBlank(other) && own.text !== other.text)
    return edited(pair, { ...pair, [side]: { ...own, picture } });
  const word = isBlank(other) ? own : other;
  return edited(pair, { ...pair, [otherSide(side)]: word, [side]: { picture, name: word.text } });
}

function likeliest(
  candidates: readonly PictureNames[],
  texts: readonly string[],
): PictureNames | undefined {
  const counts = candidates.map(
    (names) => texts.filter((text) => names.named(text).length > 0).length,
  );
  const most = Math.max(...counts);
  return most > 0 && most >= LEAST_NAMED * texts.length
    ? candidates[counts.indexOf(most)]
    : undefined;
}
