import * as v from 'valibot';
import { LEVEL_NAMES, MAX_REVEAL_MS, PRESET_NAMES } from '../../games/memory/presets.ts';
import { MAX_SEATS } from '../../games/memory/rules.ts';
import { type Deck, PRACTICE_MODES, SIDES } from './deck.ts';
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
const title = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH));
const pairId = v.pipe(v.string(), v.regex(/^[\da-z]{1,32}$/));
const game = v.object({
  preset: v.picklist(PRESET_NAMES),
  rivals: v.pipe(v.array(v.picklist(['person', ...LEVEL_NAMES])), v.maxLength(MAX_SEATS - 1)),
  revealMs: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_REVEAL_MS))),
  openingLook: v.boolean(),
  timed: v.boolean(),
});

const deck = v.object({
  title,
  pairs: v.pipe(
    v.array(v.object({ a: side, b: side, note: v.optional(text), id: v.optional(pairId) })),
    v.maxLength(MAX_PAIRS),
  ),
  styles: v.optional(v.object({ a: style, b: style }), { a: {}, b: {} }),
  credits: v.optional(v.array(text), []),
  pairsPerGame: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_PAIRS))),
  game: v.optional(game),
  asks: v.optional(v.picklist(SIDES)),
  opens: v.optional(v.picklist(PRACTICE_MODES)),
  folder: v.optional(title),
  received: v.optional(title),
});

/** A draft passes too: the title, a side or the list of pairs may be empty. */
export function parseDeck(data: unknown): Deck | undefined {
  const parsed = v.safeParse(deck, data, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
