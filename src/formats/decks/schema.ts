import * as v from 'valibot';
import type { Deck } from './deck.ts';
import { MAX_PAIRS, MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from './limits.ts';

export const COLOUR = /^#[\da-f]{6}$/i;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,4}$/i;

const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const side = v.object({
  text: v.optional(text),
  picture: v.optional(text),
  sound: v.optional(text),
  name: v.optional(text),
});
const style = v.object({
  language: v.optional(v.pipe(v.string(), v.regex(LANGUAGE_TAG))),
  back: v.optional(v.pipe(v.string(), v.regex(COLOUR))),
});
const deck = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  pairs: v.pipe(
    v.array(v.object({ a: side, b: side, note: v.optional(text) })),
    v.maxLength(MAX_PAIRS),
  ),
  styles: v.optional(v.object({ a: style, b: style }), { a: {}, b: {} }),
  credits: v.optional(v.array(text), []),
  pairsPerGame: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_PAIRS))),
});

/** A draft passes too: the title, a side or the list of pairs may be empty. */
export function parseDeck(data: unknown): Deck | undefined {
  const parsed = v.safeParse(deck, data, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
