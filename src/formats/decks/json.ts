import { err, ok, type Result } from '../../core/result.ts';
import { decodeText } from '../text.ts';
import type { Deck } from './deck.ts';
import { MAX_PAIRS, MAX_TEXT_BYTES } from './limits.ts';
import type { Refusal } from './problem.ts';
import { parseDeck } from './schema.ts';

/** `file` is the name to give in a refusal. */
export function readJson(file: string, bytes: Uint8Array | undefined): Result<unknown, Refusal> {
  if (bytes && bytes.length > MAX_TEXT_BYTES) return err({ code: 'textTooBig' });
  const text = bytes && decodeText(bytes);
  try {
    return ok(JSON.parse(text?.ok ? text.value : ''));
  } catch {
    return err({ code: 'damagedPart', file });
  }
}

export function readDeckJson(file: string, bytes: Uint8Array | undefined): Result<Deck, Refusal> {
  const json = readJson(file, bytes);
  if (!json.ok) return json;
  if (itemsOf(fieldsOf(json.value).pairs).length > MAX_PAIRS) return err({ code: 'tooManyPairs' });
  const deck = parseDeck(json.value);
  return deck ? ok(deck) : err({ code: 'damagedPart', file });
}

/** None, if the value is not an object. */
export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

/** None, if the value is not a list. */
export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
