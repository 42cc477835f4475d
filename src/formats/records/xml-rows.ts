import { SaxesParser } from 'saxes';
import { MAX_DATABASE_ROWS, type Place, type RecordRefusal, type Warn } from './problems.ts';

/** An element's attributes, and the text of each of its children under the child's name. */
export type Row = Record<string, string | undefined>;

/** The parser holds every open element, and all of the row that it is in. */
const MAX_DEPTH = 32;
const MAX_ROW_LENGTH = 200_000;

/** Gives each whole element that has one of these names, without holding the document. */
export function* readRows(
  chunks: Iterable<string>,
  kinds: readonly string[],
  warn: Warn,
): Generator<{ kind: string; row: Row } | RecordRefusal> {
  const parser = new SaxesParser();
  const place = (): Place => ({ line: parser.line, column: Math.max(parser.column, 1) });
  const path: string[] = [];
  const rows: { kind: string; row: Row }[] = [];
  let open: { readonly row: Row; readonly depth: number } | undefined;
  let refusal: RecordRefusal | undefined;
  let count = 0;
  let rowStart = 0;

  function refuse(cause: RecordRefusal['cause']): void {
    refusal ??= { cause, place: place() };
  }

  function addText(text: string): void {
    const child = open && path[open.depth];
    if (open && child) open.row[child] = (open.row[child] ?? '') + text;
  }

  parser.on('error', () => refuse('badXml'));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    if (path.push(name) > MAX_DEPTH) refuse('badXml');
    if (!open && kinds.includes(name)) open = { row: attributes, depth: path.length };
  });
  parser.on('closetag', ({ name }) => {
    if (open?.depth === path.length) {
      if (++count > MAX_DATABASE_ROWS) refusal ??= { cause: 'tooManyRows' };
      rows.push({ kind: name, row: open.row });
      open = undefined;
    }
    if (!open) rowStart = parser.position;
    path.pop();
  });

  let length = 0;
  for (const chunk of chunks) {
    // Pasted text may start with an empty line, which XML does not allow before its declaration.
    const text = length === 0 ? chunk.replace(/^\s+/, '') : chunk;
    length += text.length;
    parser.write(text);
    if (length - rowStart > MAX_ROW_LENGTH) refuse('longRow');
    if (refusal) return yield refusal;
    yield* rows.splice(0);
  }
  if (path.length > 0) warn({ code: 'unfinished', place: place() });
}
