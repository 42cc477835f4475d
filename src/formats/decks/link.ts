import * as v from 'valibot';
import { err, ok, type Result } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { formatToken, parseToken } from '../token.ts';
import type { Deck } from './deck.ts';
import { MAX_PAIRS, MAX_TEXT_BYTES } from './limits.ts';
import type { Refusal } from './problem.ts';
import { parseDeck } from './schema.ts';

const FORMAT = { version: 1, letter: 'd', maxBytes: MAX_TEXT_BYTES };

/** The title, the pairs as `[a, b, note?]`, and the deck's other fields. */
const compact = v.tuple([
  v.string(),
  v.pipe(v.array(v.unknown()), v.maxLength(MAX_PAIRS), v.array(v.array(v.string()))),
  v.looseObject({}),
]);

/** A deck without its pictures and sounds, as one word that is safe in a URL. */
export function formatDeckLink({ title, pairs, styles, credits, pairsPerGame }: Deck): string {
  const texts = pairs.map(({ a, b, note }) => [
    a.text ?? '',
    b.text ?? '',
    ...(note ? [note] : []),
  ]);
  const rest = {
    styles: [styles.a, styles.b].some(({ language, back }) => language || back)
      ? styles
      : undefined,
    credits: credits.length > 0 ? credits : undefined,
    pairsPerGame,
  };
  return formatToken(FORMAT, [title, texts, rest]);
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
  const sideOf = (text?: string) => (text ? { text } : {});
  const pairs = texts.map(([a, b, note]) => ({
    a: sideOf(a),
    b: sideOf(b),
    ...(note && { note }),
  }));
  return parseDeck({ ...rest, title, pairs });
}
