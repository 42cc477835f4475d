// An edited file is described by the parts of the file that are unchanged, and the text between them.
import * as v from 'valibot';

/** A part of a file, from its first byte up to but not including its last. */
export type Range = readonly [start: number, end: number];
/** Text is ASCII, so that its length is its number of bytes. */
export type Piece = string | Range;

const offset = v.pipe(v.number(), v.integer(), v.minValue(0));

export const PieceSchema: v.GenericSchema<Piece> = v.union([v.string(), v.tuple([offset, offset])]);

export const NO_FILE: Uint8Array = new Uint8Array();

/** `String.fromCharCode` takes only so many arguments. */
const CHARACTERS_AT_ONCE = 8192;

function lengthOf(piece: Piece): number {
  return typeof piece === 'string' ? piece.length : piece[1] - piece[0];
}

export function joinPieces(pieces: readonly Piece[], file: Uint8Array): Uint8Array {
  return joinBytes(
    pieces.map((piece) => (typeof piece === 'string' ? piece : file.subarray(...piece))),
  );
}

export function joinBytes(parts: readonly (Uint8Array | string)[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let place = 0;
  for (const part of parts) {
    if (typeof part !== 'string') bytes.set(part, place);
    else for (let n = 0; n < part.length; n++) bytes[place + n] = part.charCodeAt(n);
    place += part.length;
  }
  return bytes;
}

/** Gives the pieces that make up one range of what `pieces` join to. */
export function slicePieces(pieces: readonly Piece[], [start, end]: Range): Piece[] {
  const slices: Piece[] = [];
  let place = 0;
  for (const piece of pieces) {
    const length = lengthOf(piece);
    const from = Math.max(start - place, 0);
    const to = Math.min(end - place, length);
    if (from < to)
      slices.push(
        typeof piece === 'string' ? piece.slice(from, to) : [piece[0] + from, piece[0] + to],
      );
    place += length;
  }
  return slices;
}

/** Makes one piece of texts that follow each other, and of ranges that do. */
export function mergePieces(pieces: readonly Piece[]): Piece[] {
  const merged: Piece[] = [];
  for (const piece of pieces) {
    const place = merged.length - 1;
    const last = merged[place];
    if (typeof last === 'string' && typeof piece === 'string') merged[place] = last + piece;
    else if (typeof last === 'object' && typeof piece === 'object' && last[1] === piece[0])
      merged[place] = [last[0], piece[1]];
    else merged.push(piece);
  }
  return merged;
}

export function asciiText(bytes: Uint8Array): string {
  let text = '';
  for (let place = 0; place < bytes.length; place += CHARACTERS_AT_ONCE)
    text += String.fromCharCode(...Array.from(bytes.subarray(place, place + CHARACTERS_AT_ONCE)));
  return text;
}
