import { err, ok } from '../../core/result.ts';
import { type Colour, opponent } from '../../games/gomoku/board.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { decodeText } from '../text.ts';
import { guessEncoding } from './encoding.ts';
import { pointFromTop, sharedMove } from './grid.ts';
import { inParts } from './in-parts.ts';
import { MAX_NODES, type Warn } from './problems.ts';
import type { Drafts } from './reading.ts';
import { addNode, type Label, type RecordNode } from './tree.ts';

const SIZE = 15;
const SIGNATURE = Array.from('\xffRenLib\xff', (character) => character.charCodeAt(0));
const HEADER_BYTES = 20;
const CENTRE = 0x78;

const HAS_SIBLING = 0x80;
const IS_LEAF = 0x40;
/** Old style and new, which are laid out alike. */
const HAS_COMMENT = 0x20 | 0x08;
const IS_NO_MOVE = 0x02;
const HAS_MORE_FLAGS = 0x01;
/** In the second of the further flag bytes. */
const HAS_LABEL = 0x01;
const END_OF_TITLE = '\b';
const LINE_FEED = 0x0a;

interface Entry {
  readonly code: number;
  readonly flags: number;
  readonly comment?: Uint8Array;
  readonly label?: Uint8Array;
}

export function hasRenLibHeader(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

/** The oldest files have no header, and start with the first move. Text has no zero bytes. */
export function isHeaderlessRenLib(bytes: Uint8Array): boolean {
  return bytes[0] === CENTRE && bytes.length % 2 === 0 && bytes.includes(0);
}

export function readRenLib(bytes: Uint8Array, chosen: string | undefined, warn: Warn): Drafts {
  const start = hasRenLibHeader(bytes) ? HEADER_BYTES : 0;
  if (bytes.length < start) return err({ cause: 'cutShort', place: { byte: bytes.length } });

  // The encoding is not recorded, and is best guessed from all the texts together.
  const texts = new Uint8Array(bytes.length).fill(LINE_FEED);
  let length = 0;
  let count = 0;
  const end = forEachEntry(bytes, start, ({ comment, label }) => {
    count++;
    for (const text of [comment, label]) {
      if (!text) continue;
      texts.set(text, length);
      length += text.length + 1;
    }
  });
  if (count > MAX_NODES) return err({ cause: 'tooManyNodes' });
  // One stray byte at the end is common, and loses nothing.
  if (end < bytes.length - 1) warn({ code: 'unfinished', place: { byte: end } });
  const encoding = chosen ?? guessEncoding(texts.subarray(0, length), undefined, warn);
  const root = treeFrom(bytes, start, (text) => decodeText(text, encoding));
  return ok([{ moves: root, statedSize: SIZE, info: {}, usualRule: 'renju' }]);
}

interface Branch {
  readonly node: RecordNode;
  readonly toMove: Colour;
  readonly labels: Label[];
}

function treeFrom(bytes: Uint8Array, start: number, decode: (text: Uint8Array) => string) {
  const top: Branch = { node: addNode(null, null), toMove: 'black', labels: [] };
  const branchPoints: Branch[] = [];
  let current = top;
  let isFirst = true;
  forEachEntry(bytes, start, ({ code, flags, comment, label }) => {
    const parent = current;
    const point = pointFromTop((code & 15) - 1, code >> 4, SIZE);
    if (flags & HAS_SIBLING) branchPoints.push(parent);
    // A label is drawn on its point before the move is played, so it belongs to the parent.
    if (label && point) {
      parent.labels.push({ point, text: decode(label) });
      parent.node.labels = parent.labels;
    }
    const isRoot = isFirst && code === 0;
    if (!isRoot && !(flags & IS_NO_MOVE)) {
      const move = point ?? (code === 0 ? PASS : `0x${code.toString(16)}`);
      const node = addNode(parent.node, sharedMove(parent.toMove, move));
      current = { node, toMove: opponent(parent.toMove), labels: [] };
    }
    if (comment) {
      const lines = decode(comment).replace(END_OF_TITLE, '\n');
      const text = inParts(lines, (part) => part.split(/\r\n?/).join('\n')).trim();
      current.node.comment += current.node.comment ? `\n${text}` : text;
    }
    if (flags & IS_LEAF) current = branchPoints.pop() ?? top;
    isFirst = false;
  });
  return top.node;
}

/** Returns where the last whole entry ends. */
function forEachEntry(bytes: Uint8Array, start: number, visit: (entry: Entry) => void): number {
  let offset = start;
  const takeByte = () => bytes[offset++] ?? 0;

  /** A text ends with a zero, and is padded to an even length. */
  function takeText(): Uint8Array {
    const zero = bytes.indexOf(0, offset);
    const text = bytes.subarray(offset, zero < 0 ? bytes.length : zero);
    offset += text.length + 1;
    if (text.length % 2 === 0 && offset < bytes.length) offset++;
    return text;
  }

  for (;;) {
    const entryStart = offset;
    const code = takeByte();
    const flags = takeByte();
    const moreFlags = flags & HAS_MORE_FLAGS ? (takeByte() << 8) | takeByte() : 0;
    const comment = flags & HAS_COMMENT ? takeText() : undefined;
    const label = moreFlags & HAS_LABEL ? takeText() : undefined;
    if (offset > bytes.length) return entryStart;
    visit({ code, flags, comment, label });
  }
}
