import { type Board, isEmpty, type Point, pointsOf, stoneAt, withStone } from './board.ts';
import {
  DIRECTIONS,
  isFive,
  isOverline,
  type Line,
  type Run,
  runsThrough,
  runThrough,
  step,
} from './runs.ts';

export type FoulKind = 'overline' | 'double-four' | 'double-three';

export interface Foul {
  readonly point: Point;
  readonly kind: FoulKind;
  /** The overline, fours or threes that a black stone on the point would be part of. */
  readonly lines: readonly Line[];
}

/** What one more black stone, on an end of a run, would do to that run. */
interface Extension {
  readonly added: Point;
  readonly board: Board;
  readonly run: Run;
}

/** Why Black may not play on an empty point, if there is a reason. */
export function foulAt(before: Board, point: Point): Foul | undefined {
  const board = withStone(before, point, 'black');
  const runs = runsThrough(board, point);
  // A five ends the game before any foul is judged, so test for it first.
  if (runs.some(isFive)) return undefined;

  const overlines = runs.filter(isOverline).map((run) => run.stones);
  if (overlines.length > 0) return { point, kind: 'overline', lines: overlines };

  const fours = runs.flatMap((run) => foursOf(board, run));
  if (fours.length > 1) return { point, kind: 'double-four', lines: fours };

  const candidates = runs
    .map((run) => extensionsOf(board, run).filter(isStraightFour))
    .filter((ways) => ways.length > 0);
  // The test below recurses, so spare it wherever the answer is already known.
  if (candidates.length < 2) return undefined;
  const threes = candidates.flatMap((ways) =>
    ways.filter((way) => canPlayOn(board, way)).slice(0, 1),
  );
  if (threes.length > 1) return { point, kind: 'double-three', lines: threes.map(stonesBefore) };
  return undefined;
}

export function forbiddenPoints(board: Board): Foul[] {
  return pointsOf(board)
    .filter((point) => isEmpty(board, point) && blackNear(board, point) >= 4)
    .map((point) => foulAt(board, point))
    .filter((foul) => foul !== undefined);
}

/** Every foul needs four black stones this near, so counting them clears most points cheaply. */
function blackNear(board: Board, point: Point): number {
  let count = 0;
  for (const direction of DIRECTIONS) {
    for (let steps = -4; steps <= 4; steps++) {
      if (stoneAt(board, step(point, direction, steps)) === 'black') count++;
    }
  }
  return count;
}

function extensionsOf(board: Board, run: Run): Extension[] {
  return run.ends
    .filter((end) => isEmpty(board, end))
    .map((added) => {
      const next = withStone(board, added, 'black');
      return { added, board: next, run: runThrough(next, added, run.direction) };
    });
}

function waysToFive(board: Board, run: Run): Extension[] {
  return extensionsOf(board, run).filter((extension) => isFive(extension.run));
}

/** One line can hold two fours, as in `x.xxx.x`. The two ends of `.xxxx.` belong to one. */
function foursOf(board: Board, run: Run): Line[] {
  const fours = waysToFive(board, run).map(stonesBefore);
  return run.stones.length === 4 ? fours.slice(0, 1) : fours;
}

function isStraightFour({ board, run }: Extension): boolean {
  return run.stones.length === 4 && waysToFive(board, run).length === 2;
}

/** A three counts only if the move that makes it a straight four is neither a five nor a foul. */
function canPlayOn(before: Board, { added, board }: Extension): boolean {
  return !runsThrough(board, added).some(isFive) && !foulAt(before, added);
}

function stonesBefore({ added, run }: Extension): Line {
  return run.stones.filter((stone) => stone !== added);
}
