import * as v from 'valibot';
import { err, ok, type Result } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { formatToken, parseToken } from '../token.ts';
import { builtInIdOf, builtInPicture, type Deck, type Side, type SideName } from './deck.ts';
import { MAX_PAIRS, MAX_TEXT_BYTES } from './limits.ts';
import type { Refusal } from './problem.ts';
import { parseDeck } from './schema.ts';

const FORMAT = { version: 1, letter: 'd', maxBytes: MAX_TEXT_BYTES };

/** This stands for a picture whose id is the pair's first text, which keeps a QR code small. */
const AS_WORD = '=';

/**
 * The title, the pairs as `[a, b, note?, id?, name of a?, name of b?]`, and the deck's other fields.
 * `pictures` has the ids of each side's built-in pictures, with a space between pairs.
 */
const compact = v.tuple([
  v.string(),
  v.pipe(v.array(v.unknown()), v.maxLength(MAX_PAIRS), v.array(v.array(v.string()))),
  v.looseObject({ pictures: v.optional(v.object({ a: v.string(), b: v.string() })) }),
]);

/** A deck without its photos, sounds and folder, as one word that is safe in a URL. */
export function formatDeckLink(deck: Deck): string {
  const { title, pairs, styles, credits, pairsPerGame, game, asks, opens } = deck;
  const nameOf = ({ text, picture, name = '' }: Side): string =>
    !text && builtInIdOf(picture) ? name : '';
  const texts = pairs.map(({ a, b, note = '', id = '' }) => {
    const fields = [a.text ?? '', b.text ?? '', note, id, nameOf(a), nameOf(b)];
    return fields.slice(0, Math.max(2, fields.map(Boolean).lastIndexOf(true) + 1));
  });
  const pictures = { a: picturesOn(deck, 'a'), b: picturesOn(deck, 'b') };
  const rest = {
    styles: [styles.a, styles.b].some(({ language, back }) => language || back)
      ? styles
      : undefined,
    credits: credits.length > 0 ? credits : undefined,
    pictures: pictures.a || pictures.b ? pictures : undefined,
    ...{ pairsPerGame, game, asks, opens },
  };
  return formatToken(FORMAT, [title, texts, rest]);
}

function picturesOn({ pairs }: Deck, side: SideName): string {
  const ids = pairs.map((pair) => {
    const id = builtInIdOf(pair[side].picture) ?? '';
    return id && id === pair.a.text ? AS_WORD : id;
  });
  return ids.slice(0, ids.map(Boolean).lastIndexOf(true) + 1).join(' ');
}

export function parseDeckLink(text: string): Result<Deck, Refusal> {
  if (text.length > MAX_TEXT_BYTES) return err({ code: 'textTooBig' });
  const json = parseToken(FORMAT, text);
  if (!json.ok) return err({ code: json.error });
  const fields = validated(compact, json.value);
  const deck = fields && deckOf(fields);
  return deck ? ok(deck) : err({ code: 'damagedLink' });
}

function deckOf([title, texts, rest]: v.InferOutput<typeof compact>): Deck | undefined {
  const [picturesA = [], picturesB = []] = [rest.pictures?.a, rest.pictures?.b].map((ids) =>
    ids?.split(' ', texts.length),
  );
  const pairs = texts.map(([a, b, note, id, nameA, nameB], place) => {
    const sideOf = (text?: string, pictureId?: string, name?: string): Side => {
      const picture = builtInPicture((pictureId === AS_WORD ? a : pictureId) ?? '');
      return {
        ...(text && { text }),
        ...(builtInIdOf(picture) && { picture }),
        ...(name && { name }),
      };
    };
    return {
      a: sideOf(a, picturesA[place], nameA),
      b: sideOf(b, picturesB[place], nameB),
      ...(note && { note }),
      ...(id && { id }),
    };
  });
  return parseDeck({ ...rest, title, pairs });
}
