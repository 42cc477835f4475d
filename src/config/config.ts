import * as v from 'valibot';
import { err, ok, type Result } from '../core/result.ts';
import { excerpt } from '../core/typed-text.ts';
import { DECK_NAMES, DEFAULT_DECK, type DeckName, deckSize } from '../decks/deck-source.ts';
import { lineOfJsonError } from '../formats/json-syntax.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../games/memory/layout.ts';
import { EFFECTS, type Effect, MAX_REVEAL_MS } from '../games/memory/presets.ts';

export interface Config {
  readonly title?: string;
  readonly memory?: {
    readonly couples?: number;
    readonly id?: { readonly min?: number; readonly max?: number };
    readonly deck?: DeckName;
    readonly effect?: Effect;
    readonly revealMs?: number;
  };
}

/** What a key must hold. */
export type Expected =
  | { readonly kind: 'object' }
  | { readonly kind: 'text' | 'integer' | 'upToMax'; readonly min: number; readonly max: number }
  | { readonly kind: 'picture'; readonly deck: DeckName; readonly max: number }
  | { readonly kind: 'oneOf'; readonly names: readonly string[] };

/** Why a configuration is refused. A key is a path such as `memory.deck`, or empty for the file. */
export type ConfigProblem =
  | { readonly code: 'tooBig'; readonly kilobytes: number }
  | { readonly code: 'notUnicode' }
  | { readonly code: 'syntax'; readonly line?: number; readonly reason: string }
  | { readonly code: 'unknownKey'; readonly key: string; readonly known: readonly string[] }
  | {
      readonly code: 'mismatch';
      readonly key: string;
      readonly expected: Expected;
      readonly found: string;
    };

export const MAX_CONFIG_BYTES = 65_536;
const MAX_TITLE_LENGTH = 80;

/** Valibot gives a failed check's message back, so each message is the `Expected` as JSON. */
const messageFor = (expected: Expected): string => JSON.stringify(expected);

function integer(min: number, max: number, expected: Expected = { kind: 'integer', min, max }) {
  const is = messageFor(expected);
  return v.optional(v.pipe(v.number(is), v.integer(is), v.minValue(min, is), v.maxValue(max, is)));
}

function shortText(max: number) {
  const is = messageFor({ kind: 'text', min: 1, max });
  return v.optional(v.pipe(v.string(is), v.regex(/\S/, is), v.maxLength(max, is)));
}

function oneOf<Name extends string>(names: readonly Name[]) {
  return v.optional(v.picklist(names, messageFor({ kind: 'oneOf', names })));
}

function group<Entries extends v.ObjectEntries>(entries: Entries) {
  // Valibot alone would take an empty list for an object.
  const isObject = (value: unknown) => Object.prototype.toString.call(value) === '[object Object]';
  return v.pipe(
    v.custom<object>(isObject, messageFor({ kind: 'object' })),
    v.strictObject(entries, JSON.stringify(Object.keys(entries))),
  );
}

/** The pictures depend on the deck, and `min` on `max`. Each key comes after those that it needs. */
function schemaFor(unchecked: Config | null): v.GenericSchema<unknown, Config> {
  const deck = DECK_NAMES.find((name) => name === unchecked?.memory?.deck) ?? DEFAULT_DECK;
  const picture = integer(1, deckSize(deck), { kind: 'picture', deck, max: deckSize(deck) });
  const max = unchecked?.memory?.id?.max;
  const min = typeof max === 'number' ? integer(1, max, { kind: 'upToMax', min: 1, max }) : picture;
  const memory = group({
    couples: integer(MIN_PAIRS, MAX_PAIRS),
    deck: oneOf(DECK_NAMES),
    effect: oneOf(EFFECTS),
    revealMs: integer(0, MAX_REVEAL_MS),
    id: v.optional(group({ max: picture, min })),
  });
  return group({ title: shortText(MAX_TITLE_LENGTH), memory: v.optional(memory) });
}

/** Reads the text of a configuration file. */
export function parseConfig(text: string, fileBytes: number): Result<Config, ConfigProblem> {
  if (fileBytes > MAX_CONFIG_BYTES) {
    return err({ code: 'tooBig', kilobytes: MAX_CONFIG_BYTES / 1024 });
  }
  if (text.includes('\ufffd')) return err({ code: 'notUnicode' });
  const json = readJson(text);
  if (!json.ok) return json;
  const config = v.safeParse(schemaFor(json.value), json.value, { abortEarly: true });
  return config.success ? ok(config.output) : err(problemOf(config.issues[0]));
}

function readJson(text: string): Result<Config | null, ConfigProblem> {
  try {
    return ok(JSON.parse(text.trim() || '{}'));
  } catch (error) {
    return err({ code: 'syntax', line: lineOfJsonError(text), reason: (error as Error).message });
  }
}

function problemOf(issue: v.BaseIssue<unknown>): ConfigProblem {
  const { type, input, message } = issue;
  const key = v.getDotPath(issue) ?? '';
  if (type === 'strict_object') {
    return { code: 'unknownKey', key: excerpt(key), known: JSON.parse(message) };
  }
  // Only the top level is quoted, however deep the value goes.
  const found = excerpt(JSON.stringify(input, (_, part) => (part === input ? part : '…')));
  return { code: 'mismatch', key, expected: JSON.parse(message), found };
}
