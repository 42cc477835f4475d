import { MAX_NODE_VALUES, MAX_VALUES, placeIn, type RecordRefusal } from './problems.ts';
import type { Property } from './tree.ts';

export interface PlacedProperty extends Property {
  readonly offset: number;
}

export type SgfToken =
  | { readonly kind: 'open' | 'close' }
  | { readonly kind: 'node'; readonly properties: readonly PlacedProperty[] }
  /** Moves between games, where only prose is expected; or an end with brackets still open. */
  | { readonly kind: 'strayMoves' | 'unfinished'; readonly offset: number }
  | { readonly kind: 'refusal'; readonly refusal: RecordRefusal };

/** Strict enough not to match a bracket in the prose around a game. */
export const GAME_START = /\(\s*(?:;[\s;]*(?:[()]|[A-Za-z]+\s*\[|$)|[A-Z]{1,2}\[)/;

const OPEN: SgfToken = { kind: 'open' };
const CLOSE: SgfToken = { kind: 'close' };
const SPACE = /\s*/y;
/** ORC Game Center lists the offered fifth moves under `5A`. */
const NAME = /\d?[A-Za-z][A-Za-z\d_]*/y;

/** The brackets and nodes of every game in the text. Nothing follows a refusal. */
export function* sgfTokens(text: string): Generator<SgfToken> {
  const gameStart = new RegExp(GAME_START.source, 'g');
  let offset = 0;
  let depth = 0;
  let valueCount = 0;

  const refusal = (cause: RecordRefusal['cause'], at: number): RecordRefusal => ({
    cause,
    place: placeIn(text, at),
    found: text.slice(at, at + 40).split(/[\r\n]/)[0],
  });

  function take(pattern: RegExp): string {
    const start = offset;
    pattern.lastIndex = start;
    if (pattern.test(text)) offset = pattern.lastIndex;
    return text.slice(start, offset);
  }

  function peek(): string | undefined {
    const code = text.charCodeAt(offset);
    if (code <= 0x20 || code > 0x7f) take(SPACE);
    return text[offset];
  }

  function takeProperties(): PlacedProperty[] | RecordRefusal {
    const properties = [];
    let nodeValueCount = 0;
    for (let next = peek(); next && !'();'.includes(next); next = peek()) {
      const start = offset;
      const name = take(NAME);
      if (!name || peek() !== '[') return refusal('unexpected', start);
      const values = [];
      while (peek() === '[') {
        const end = endOfValue(text, offset);
        if (end < 0) return refusal('unclosedValue', start);
        if (name !== 'B' && name !== 'W') valueCount++;
        if (++nodeValueCount > MAX_NODE_VALUES || valueCount > MAX_VALUES)
          return { cause: 'tooManyValues' };
        values.push(text.slice(offset + 1, end));
        offset = end + 1;
      }
      // The copy drops the spare room that `push` reserved.
      properties.push({ name: shortName(name), values: values.slice(), offset: start });
    }
    return properties;
  }

  for (;;) {
    if (depth === 0) {
      gameStart.lastIndex = offset;
      const start = gameStart.exec(text)?.index ?? text.length;
      const stray = text.slice(offset, start).search(/\b[BW]\[/);
      if (stray >= 0) yield { kind: 'strayMoves', offset: offset + stray };
      offset = start;
    }
    const next = peek();
    if (!next) break;
    if ('();'.includes(next)) offset++;
    if (next === '(' || next === ')') {
      depth += next === '(' ? 1 : -1;
      yield next === '(' ? OPEN : CLOSE;
      continue;
    }
    const properties = takeProperties();
    if (!Array.isArray(properties)) return yield { kind: 'refusal', refusal: properties };
    yield { kind: 'node', properties };
  }
  if (depth > 0) yield { kind: 'unfinished', offset };
}

function endOfValue(text: string, start: number): number {
  for (let index = start + 1; index < text.length; index++) {
    if (text[index] === ']') return index;
    if (text[index] === '\\') index++;
  }
  return -1;
}

/** Old SGF spells `AB` as `AddBlack`. */
function shortName(name: string): string {
  const upper = name.toUpperCase();
  return name === upper || name.length <= 2 ? upper : name.replace(/[a-z]/g, '') || upper;
}
