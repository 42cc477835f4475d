// Fours and open threes, found by putting moves to the rules.
import { type Colour, isEmpty, type Point, pointsOf, stoneAt } from './board.ts';
import { formatPoint } from './notation.ts';
import { type Position, play } from './position.ts';
import { DIRECTIONS, type Direction, runThrough, step } from './runs.ts';

const REACH = [-4, -3, -2, -1, 1, 2, 3, 4];

/** A four is one move from a five, and an open three one legal move from a four with two open ends. */
export interface Threat {
  readonly kind: 'four' | 'three';
  /** In order along their line. */
  readonly stones: readonly string[];
  /** The move that carries it out. */
  readonly point: string;
}

/** One colour's threats. The fours come first. */
export function threatsOf(position: Position, colour: Colour): Threat[] {
  const threats = pointsOf(position.board)
    .filter((point) => isEmpty(position.board, point))
    .flatMap((point) =>
      DIRECTIONS.flatMap((line) => threatAt(position, colour, point, line) ?? []),
    );
  const fours = threats.filter(({ kind }) => kind === 'four');
  const isInFour = ({ stones }: Threat): boolean =>
    fours.some((four) => stones.every((stone) => four.stones.includes(stone)));
  return [...fours, ...threats.filter((threat) => !isInFour(threat))];
}

/** The points at which the stone on `point` could be part of a five. */
export function fivesThrough(position: Position, point: Point): string[] {
  const colour = stoneAt(position.board, point);
  return DIRECTIONS.flatMap((direction) =>
    REACH.map((steps) => step(point, direction, steps))
      .filter((other) => isEmpty(position.board, other))
      .flatMap((other) => (colour && threatAt(position, colour, other, direction)) ?? [])
      .filter(({ kind }) => kind === 'four')
      .map((four) => four.point),
  );
}

function threatAt(
  position: Position,
  colour: Colour,
  point: Point,
  direction: Direction,
): Threat | undefined {
  const near = REACH.filter((n) => stoneAt(position.board, step(point, direction, n)) === colour);
  const after = near.length >= 3 && withMove(position, colour, point);
  if (!after) return undefined;
  const run = runThrough(after.board, point, direction);
  const found = {
    stones: run.stones.filter((stone) => stone !== point).map(formatPoint),
    point: formatPoint(point),
  };
  if (after.ending)
    return isFiveThrough(after, found.stones) ? { kind: 'four', ...found } : undefined;
  const winsAt = (end: Point): boolean => isFiveThrough(withMove(after, colour, end), found.stones);
  return run.stones.length === 4 && run.ends.every(winsAt)
    ? { kind: 'three', ...found }
    : undefined;
}

function withMove(position: Position, toMove: Colour, point: Point): Position | undefined {
  const after = play({ ...position, toMove, ending: null }, formatPoint(point));
  return after.ok ? after.value : undefined;
}

function isFiveThrough(position: Position | undefined, [stone]: readonly string[]): boolean {
  const ending = position?.ending;
  return ending?.by === 'five' && ending.lines.flat().some((each) => formatPoint(each) === stone);
}
