import { readFileSync } from 'node:fs';
import { range } from '../../src/core/list.ts';
import { unwrap } from '../../src/core/result.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
import { formatPoint, formatPos, parsePoint } from '../../src/games/gomoku/notation.ts';
import type { Position } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';

/** A file with a line such as `{"rule": "renju", "pos": "h8i9"}` for each position on 15×15. */
export function readPositions(file: string): Position[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line, index) => {
    const { rule, pos }: { rule: Rule; pos: string } = JSON.parse(line);
    const position = parsePosition(pos, { rule });
    if (!position.ok) throw new Error(`${file}, line ${index + 1}: ${position.error.cause}`);
    return position.value;
  });
}

/** So many of a file's openings for a rule: all as they stand, then in each mirror image in turn. */
export function readOpenings(file: string, rule: Rule, count: number): Position[] {
  const openings = readPositions(file).filter((position) => position.rule === rule);
  if (count > 8 * openings.length) {
    throw new Error(
      `${file} has ${openings.length} ${rule} openings: enough for ${16 * openings.length} games`,
    );
  }
  return range(count).map((n) =>
    mirrored(openings[n % openings.length]!, Math.floor(n / openings.length)),
  );
}

function mirrored({ rule, board, moves }: Position, symmetry: number): Position {
  const flip = (line: number, bit: number): number =>
    symmetry & bit ? board.size - 1 - line : line;
  const images = moves.map((move) => {
    const point = unwrap(parsePoint(move));
    const [column, row] = [flip(point.column, 1), flip(point.row, 2)];
    return formatPoint(symmetry & 4 ? { column: row, row: column } : { column, row });
  });
  return unwrap(parsePosition(formatPos(images), { rule }));
}
