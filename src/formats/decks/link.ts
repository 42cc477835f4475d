// A link holds a deck's title, a table with a row for each pair, and the deck's other fields.
import * as v from 'valibot';
import { range } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { formatToken, parseToken } from '../token.ts';
import { builtInIdOf, builtInPicture, type Deck, type DeckPair, type Side } from './deck.ts';
import { MAX_PAIRS, MAX_TEXT_BYTES } from './limits.ts';
import type { Refusal } from './problem.ts';
import { parseDeck } from './schema.ts';

/** Version 1 has the table by rows. A deck of text alone still gets it, so that any release opens it. */
const BY_ROWS = { version: 1, letter: 'd', maxBytes: MAX_TEXT_BYTES };
/** Version 2 has each column as one text, which packs a tenth smaller and so leaves room for pictures. */
const BY_COLUMNS = { ...BY_ROWS, version: 2 };

/** This parts the cells of a column. It is one byte in JSON, and no keyboard types it. */
const BETWEEN_CELLS = '\x7f';
/** In a picture's id, this stands for the pair's first text. */
const FIRST_TEXT = '=';
const COLUMNS = 8;

const rows = v.pipe(v.array(v.unknown()), v.maxLength(MAX_PAIRS), v.array(v.array(v.string())));
const columns = v.pipe(
  v.array(v.string()),
  v.maxLength(COLUMNS),
  v.transform((texts) => rowsOf(texts)),
);

/** A deck without its photos, sounds and folder, as one word that is safe in a URL. */
export function formatDeckLink(deck: Deck): string {
  const { title, pairs, styles, credits, pairsPerGame, game, asks, opens } = deck;
  const table = pairs.map(rowOf);
  const rest = {
    styles: [styles.a, styles.b].some(({ language, back }) => language || back)
      ? styles
      : undefined,
    credits: credits.length > 0 ? credits : undefined,
    ...{ pairsPerGame, game, asks, opens },
  };
  return pairs.some(({ a, b }) => builtInIdOf(a.picture) ?? builtInIdOf(b.picture))
    ? formatToken(BY_COLUMNS, [title, columnsOf(table), rest])
    : formatToken(BY_ROWS, [title, table.map((row) => trimmed(row, 2)), rest]);
}

export function parseDeckLink(text: string): Result<Deck, Refusal> {
  if (text.length > MAX_TEXT_BYTES) return err({ code: 'textTooBig' });
  const isByColumns = /^\W*2d/.test(text);
  const json = parseToken(isByColumns ? BY_COLUMNS : BY_ROWS, text);
  if (!json.ok) return err({ code: json.error });
  const schema = v.tuple([v.string(), isByColumns ? columns : rows, v.looseObject({})]);
  const [title, table, rest] = validated(schema, json.value) ?? [];
  const deck = table && parseDeck({ ...rest, title, pairs: table.map(pairOf) });
  return deck ? ok(deck) : err({ code: 'damagedLink' });
}

/** A picture's name is kept only where no text names it. */
function rowOf({ a, b, note = '', id = '' }: DeckPair): string[] {
  const pictureOf = ({ text, picture, name = '' }: Side): string[] => {
    const pictureId = builtInIdOf(picture) ?? '';
    return [
      a.text ? pictureId.replace(a.text, FIRST_TEXT) : pictureId,
      pictureId && !text ? name : '',
    ];
  };
  return [a.text ?? '', b.text ?? '', note, id, ...pictureOf(a), ...pictureOf(b)];
}

function pairOf([
  a = '',
  b,
  note,
  id,
  pictureA,
  nameA,
  pictureB,
  nameB,
]: readonly string[]): DeckPair {
  const sideOf = (text?: string, pictureId = '', name?: string): Side => {
    const picture = builtInPicture(pictureId.replace(FIRST_TEXT, () => a));
    return {
      ...(text && { text }),
      ...(builtInIdOf(picture) && { picture }),
      ...(name && { name }),
    };
  };
  return {
    a: sideOf(a, pictureA, nameA),
    b: sideOf(b, pictureB, nameB),
    ...(note && { note }),
    ...(id && { id }),
  };
}

function columnsOf(table: readonly (readonly string[])[]): string[] {
  return range(COLUMNS).map((column) => {
    const cells = table.map((row) => (row[column] ?? '').split(BETWEEN_CELLS).join(''));
    return trimmed(cells, column === 0 ? cells.length : 0).join(BETWEEN_CELLS);
  });
}

/** One row more than a deck may have is enough to have it refused. */
function rowsOf(texts: readonly string[]): string[][] {
  const cells = texts.map((text) => text.split(BETWEEN_CELLS, MAX_PAIRS + 1));
  return range(cells[0]?.length ?? 0).map((row) => cells.map((column) => column[row] ?? ''));
}

/** Drops the empty cells at the end, but leaves at least so many. */
function trimmed(cells: readonly string[], least: number): string[] {
  return cells.slice(0, Math.max(least, cells.map(Boolean).lastIndexOf(true) + 1));
}
