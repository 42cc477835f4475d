// Packed games are ASCII, with a line for each node, depth first. A line has the number of bytes
// that the node's descendants take, then its move, and then the rest as JSON: `5Bh8{"comment":"!"}`.
// The number lets a reader pass over a branch, so only the nodes that are looked at are ever read.
import * as v from 'valibot';
import { parseJson } from '../../../core/json.ts';
import { validated } from '../../../core/validated.ts';
import { isBoardSize, RULE_NAMES } from '../../../games/gomoku/rules.ts';
import { inParts } from '../in-parts.ts';
import type { GameRecord } from '../record.ts';
import type { Move, RecordNode } from '../tree.ts';
import { asciiText } from './pieces.ts';

const POINT = '[a-t](?:[1-9]|1\\d|20)';
const MOVE = new RegExp(`^([BW])(${POINT}|--)$`);
const LINE_FEED = 0x0a;
const ZERO = 0x30;
const OPENING_BRACE = 0x7b;

const point = v.pipe(v.string(), v.regex(new RegExp(`^${POINT}$`)));
const points = v.array(point);
const colour = v.picklist(['black', 'white']);

const HeaderSchema = v.object({
  size: v.pipe(v.number(), v.check(isBoardSize)),
  rule: v.picklist(RULE_NAMES),
  result: v.nullable(v.picklist(['black', 'white', 'draw'])),
  stated: v.object({ size: v.boolean(), rule: v.boolean() }),
  countsFromTop: v.optional(v.boolean()),
  info: v.record(v.string(), v.string()),
  review: v.optional(v.unknown()),
});

const NotesSchema = v.partial(
  v.object({
    setup: v.object({ black: points, white: points, empty: points, toMove: v.nullable(colour) }),
    comment: v.string(),
    labels: v.array(v.object({ point, text: v.string(), isMark: v.optional(v.boolean()) })),
    otherProperties: v.array(v.object({ name: v.string(), values: v.array(v.string()) })),
    results: v.unknown(),
    /** Only a game's first line has one. */
    header: HeaderSchema,
  }),
);

type Notes = v.InferOutput<typeof NotesSchema>;

/** Where one node is in the bytes. */
export interface NodeLine {
  readonly start: number;
  /** What follows the number. */
  readonly contentStart: number;
  readonly descendantsStart: number;
  readonly end: number;
}

const NO_NOTES: Notes = {};
/** By the bytes that spell them, so that a move is parsed only once. */
const knownMoves = new Map<number, Move | null>();

/** Gives the lines of the siblings between two offsets. Damaged bytes never lead outside them. */
export function linesIn(bytes: Uint8Array, from: number, to: number): NodeLine[] {
  const lines: NodeLine[] = [];
  for (let start = from; start < to; ) {
    let place = start;
    let length = 0;
    for (let digit = digitAt(bytes, place); digit >= 0; digit = digitAt(bytes, ++place))
      length = 10 * length + digit;
    const contentStart = place;
    while (place < to && bytes[place] !== LINE_FEED) place++;
    const end = place + 1 + length;
    if (end > to) break;
    lines.push({ start, contentStart, descendantsStart: place + 1, end });
    start = end;
  }
  return lines;
}

function digitAt(bytes: Uint8Array, place: number): number {
  const digit = (bytes[place] ?? 0) - ZERO;
  return digit <= 9 ? digit : -1;
}

export function readContent(
  bytes: Uint8Array,
  line: NodeLine,
): { move: Move | null; notes: Notes } {
  const end = line.descendantsStart - 1;
  let place = line.contentStart;
  let key = 0;
  for (; place < end && bytes[place] !== OPENING_BRACE; place++)
    key = 128 * key + (bytes[place] ?? 0);
  let move = knownMoves.get(key);
  if (move === undefined) {
    move = parseMove(asciiText(bytes.subarray(line.contentStart, place)));
    knownMoves.set(key, move);
  }
  const json = place < end && asciiText(bytes.subarray(place, end));
  return { move, notes: (json && validated(NotesSchema, parseJson(json))) || NO_NOTES };
}

function parseMove(text: string): Move | null {
  const [, letter, point] = MOVE.exec(text) ?? [];
  return point ? { colour: letter === 'B' ? 'black' : 'white', point } : null;
}

/** Gives all of a line but its number. */
export function formatContent(node: RecordNode, header?: Omit<GameRecord, 'root'>): string {
  const { move, setup, comment, labels, otherProperties, results } = node;
  const json = JSON.stringify({
    header,
    setup: setup ?? undefined,
    comment: comment || undefined,
    labels: labels.length > 0 ? labels : undefined,
    otherProperties: otherProperties.length > 0 ? otherProperties : undefined,
    results,
  });
  const notes =
    json === '{}' ? '' : inParts(json, (part) => part.replace(/[^ -~]/g, escapeCharacter));
  return `${move ? (move.colour === 'black' ? 'B' : 'W') + move.point : ''}${notes}\n`;
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
