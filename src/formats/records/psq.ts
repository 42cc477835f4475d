import { ok } from '../../core/result.ts';
import { plainText } from '../../core/typed-text.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { isBoardSize } from '../../games/gomoku/rules.ts';
import { placeFromTop, pointFromTop } from './grid.ts';
import { filledLines } from './lines.ts';
import { flattened, type Written, written } from './main-line.ts';
import { MAX_MOVES, MAX_NODES, type RecordRefusal } from './problems.ts';
import type { Draft, Drafts } from './reading.ts';
import { type GameInfo, type GameRecord, treeOf } from './record.ts';

export const PSQ_START = /^[ \t]*piskvorky[ \t]+\d/im;

const HEADER = /^piskvorky\s+((\d+)\s*[x×]\s*(\d+))?(?:.*:\s*\d+\s*,\s*(\d))?/;
const MOVE = /^(-?\d+) *[,;\t] *(-?\d+)(?: *[,;\t][-\d\s.,;]*)?$/;
const BROKEN_MOVE = /^-?\d+\s*,|^[^,]{0,4},\s*\d+\s*,\s*\d+$/;
const LEAGUE = /^\d\s*,\s*([A-Za-z][\w -]*)$/;
/** Two names, an error code and a league. */
const TRAILER_LINES = 4;
const MAX_LINE_LENGTH = 500;
/** Piskvork takes a name that does not start so for an engine's file, and tries to run it. */
const PERSON = 'homo-';
/** Piskvork reads 255 bytes of a name, and would take the rest for the next one. */
const MAX_NAME_LENGTH = 60;

interface PsqGame {
  readonly size: number;
  readonly secondSeatBegan: boolean;
  readonly moves: string[];
  readonly trailer: string[];
}

export function readPsq(text: string): Drafts {
  return ok(draftsIn(text));
}

function* draftsIn(text: string): Generator<Draft | RecordRefusal> {
  let game: PsqGame | undefined;
  let moveCount = 0;
  let trailerLine = 0;
  for (const { line, content: whole } of filledLines(text)) {
    const content = whole.slice(0, MAX_LINE_LENGTH);
    const plain = plainText(content);
    const header = PSQ_START.test(plain) && HEADER.exec(plain);
    const move = MOVE.exec(plain);
    if (header) {
      const [, found = content, width, height, seat] = header;
      const size = width === height ? Number(width) : 0;
      if (!isBoardSize(size)) return yield { cause: 'badSize', place: { line }, found };
      if (game) yield draftOf(game);
      game = { size, secondSeatBegan: seat === '1', moves: [], trailer: [] };
    } else if (game && move) {
      const [found] = game.trailer;
      if (found) return yield { cause: 'unexpected', place: { line: trailerLine }, found };
      const [, x, y] = move;
      game.moves.push(pointFromTop(Number(x) - 1, Number(y) - 1, game.size) ?? `${x},${y}`);
      if (game.moves.length > MAX_NODES) return yield { cause: 'tooManyNodes' };
      if (++moveCount > MAX_MOVES) return yield { cause: 'tooManyMoves' };
    } else if (game?.trailer.length === 0 && BROKEN_MOVE.test(plain) && !LEAGUE.test(plain)) {
      return yield { cause: 'badMove', place: { line }, found: content };
    } else if (game && game.trailer.length < TRAILER_LINES) {
      if (game.trailer.push(content) === 1) trailerLine = line;
    }
  }
  if (game) yield draftOf(game);
}

function draftOf({ size, secondSeatBegan, moves, trailer }: PsqGame): Draft {
  const info: GameInfo = {};
  // The digit before the league is not the winning colour, so a psq states no result.
  const league = trailer.map((line) => LEAGUE.exec(line)?.[1]).find(Boolean);
  if (league) info.rule = league;
  const names = trailer.filter((line) => !/^-?\d+$/.test(line) && !LEAGUE.test(line)).slice(0, 2);
  // Piskvork lists the names by seat, and Gomocup's judge by colour.
  const [black, white] = (secondSeatBegan && !league ? names.reverse() : names).map(nameIn);
  if (names.length === 2) Object.assign(info, black && { black }, white && { white });
  return { moves: treeOf(moves), statedSize: size, info, isRuleHint: true };
}

/** Piskvork itself calls the people who play `homo-1` and `homo-2`. */
function nameIn(line: string): string {
  return line.startsWith(PERSON) ? line.slice(PERSON.length).replace(/^[12]$/, '') : line;
}

export function writePsq(record: GameRecord): Written {
  const { size, info } = record;
  const { moves, losses } = flattened(record);
  const firstPass = moves.indexOf(PASS);
  const lines = (firstPass < 0 ? moves : moves.slice(0, firstPass)).map((point) => {
    const [x, y] = placeFromTop(point, size);
    return `${x + 1},${y + 1},0`;
  });
  const names = [info.black, info.white].map((name = '') =>
    name
      .slice(0, MAX_NAME_LENGTH)
      .replace(/[\s;\cZ]+/g, ' ')
      .trim(),
  );
  const people = names.map((name, seat) => PERSON + (name || seat + 1));
  const trailer = names.some(Boolean) ? [...people, '-1'] : ['-1'];
  return written(
    [`Piskvorky ${size}x${size}, 0:0, 0`, ...lines, ...trailer, ''].join('\n'),
    firstPass < 0 ? losses : [...losses, 'pass'],
  );
}
