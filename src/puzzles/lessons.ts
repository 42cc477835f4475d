// In a diagram `x` is Black, `o` is White, and `1` is an answer. The judge finds the others.
import { setUp } from '../formats/problems/stones.ts';
import type { Colour } from '../games/gomoku/board.ts';
import { Grid } from '../games/gomoku/orientation.ts';
import type { Rule } from '../games/gomoku/rules.ts';
import type { LessonName } from './course.ts';
import { newPuzzle, type Puzzle, type PuzzleKind } from './puzzle.ts';

const SIZE = 9;
const ORDER = '123456789ABCDEF';

export interface Step extends Puzzle {
  /** The learner only picks a colour. The right one wins, as the solution shows. */
  readonly asksColour?: boolean;
}

function step(
  kind: PuzzleKind,
  diagram: string,
  rule: Rule = 'freestyle',
  toMove: Colour = 'black',
): Step {
  const signs = diagram.trim().split('\n').reverse().join('').replace(/ /g, '');
  const marked = (sign: string): string[] =>
    Grid.of(SIZE).points.filter((_, cell) => signs[cell] === sign);
  const position = setUp({ rule, size: SIZE }, { black: marked('x'), white: marked('o') }, toMove);
  if (!position) throw new Error(`Not a board: ${diagram}`);
  return newPuzzle(kind, position, ORDER.split('').flatMap(marked));
}

// biome-ignore format: each diagram stays with its call.
export const LESSONS: Readonly<Record<LessonName, readonly Step[]>> = {
  five: [
    step('five', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . o . . . .
      . o x x x x 1 . .
      . . . o o . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('five', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . 1 . .
      . . . . . x . . .
      . . . o x o . . .
      . . . x o . . . .
      . . x . . . . . .
      . o . . . . . . .
      . . . . . . . . .`),
    step('five', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . x . . . .
      . . . o x o . . .
      . . . . 1 . . . .
      . . . o x . . . .
      . . . . x o . . .
      . . . . . . . . .
      . . . . . . . . .`),
  ],
  block: [
    step('block', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . x . . . .
      . x o o o o 1 . .
      . . . x x . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('block', `
      . . . . . . . . .
      . . . . . . . . .
      . . o . . . . . .
      . . . o x x . . .
      . . . . 1 . . . .
      . . x x . o . . .
      . . . . . . o . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('five', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . x o o o o . . .
      . . . . . . . . .
      . o x x x x 1 . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`),
  ],
  threes: [
    step('vcf', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . o . . . .
      . . . x x x 1 . .
      . . . o . . . . .
      . . . . . o . . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('vcf', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . x . . .
      . . . o 1 . . . .
      . . . x . o . . .
      . . x . o . . . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('hold', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . x . .
      . . . x . . . . .
      . . 1 o o o . . .
      . . . . x . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('hold', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . x . o . . . .
      . . . . 1 x . . .
      . . . x o . . . .
      . . . . o . . . .
      . . . . . . . . .
      . . . . . . . . .`),
  ],
  fourThree: [
    step('vcf', `
      . . . . . . . . .
      . . . . . . o . .
      . . . . . x . . .
      . . . . o x . . .
      . o x x x 1 . . .
      . . . o o . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('vcf', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . o x o . .
      . . . . 1 x x . .
      . . . x o o . . .
      . . x . . . . . .
      . o . . . . . . .
      . . . . . . . . .`),
  ],
  fours: [
    step('vcf', `
      . . . . . . . . .
      . o . . . . . . .
      . o . . . . . . .
      . o . . . x x . .
      . . . . x o . . .
      . . . o x . . . .
      o x x x 1 . . . .
      . . . . o . . . .
      . . . . . . . . .`),
    step('vcf', `
      . . . . . . . . .
      . . . . . . . . .
      . x o . . . . x .
      . . o . . . x . .
      . . o . o . . . .
      . . . . . x . . .
      . . . . o x . o .
      o x x x . 1 . . .
      . . . . . o . . .`),
  ],
  threats: [
    step('vct', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . x . o . .
      . . . o x . . . .
      . . x x 1 . . . .
      . . . . . o . . .
      . . . o . . . . .
      . . . . . . . . .
      . . . . . . . . .`),
    step('vct', `
      . . . . . . . . .
      . . . . . . o . .
      . o . . . . . . .
      . . . . . x x . .
      . . . o x . . . .
      . . x x 1 . . . .
      . . o . . o . . .
      . . . . . . . . .
      . . . . . . . . .`),
  ],
  counterFour: [
    step('hold', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . o o o 1 . .
      . . x o x . x . .
      . . . o . . x . .
      . . . . x . x . .
      . . . . . . o . .
      . . . . . . . . .`),
  ],
  doubleThree: [
    step('foul', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . x . o . .
      . . . o x . . . .
      . . x x 1 . . . .
      . . . . . o . . .
      . . . o . . . . .
      . . . . . . . . .
      . . . . . . . . .`, 'renju'),
    step('foul', `
      . . . . . . . . .
      . . . o . . . . .
      . . . . 1 . x x .
      . . o . . o . . .
      . . . . x . . o .
      . . . . x . o . .
      . o x x . . . . .
      . . . . . . . . .
      . . . . . . . . .`, 'renju'),
  ],
  doubleFour: [
    step('foul', `
      . . . . o . . . .
      . . . . x . . . .
      . . o . x . . . .
      . . . o x . . . .
      o x x x 1 . . . .
      . . . . . . o . .
      . . . . . o . . .
      . . . . . . . . .
      . . . . . . . . .`, 'renju'),
    step('foul', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . o . . .
      . . o . . . . . .
      . x . x 1 x . x .
      . . . . . . o . .
      . . . . o . . . .
      . . . . . . . . .
      . . . . . . . . .`, 'renju'),
  ],
  overline: [
    step('foul', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . o . . . .
      . . o . . o . . .
      . x x x 1 x x . .
      . . . o . . . . .
      . . . . . . o . .
      . . . . . . . . .
      . . . . . . . . .`, 'renju'),
  ],
  trap: [
    step('trap', `
      . . . . . . . . .
      . . . . . . . . .
      . o . . x . . . .
      . . . 1 x . . . .
      . . x x . . . . .
      . . . . . o . . .
      . . . . . . o . .
      . . . . . . . o .
      . . . . . . . . x`, 'renju', 'white'),
    step('trap', `
      . . . . . . . . .
      . . . . . . . . .
      . . . . x . . . .
      . . . . . 1 o o o
      . . x x . . . x .
      . . . . . o . . .
      . . . . . . o . .
      . . . . . . . o .
      . . . . . . . . x`, 'renju', 'white'),
  ],
  swap: [
    { asksColour: true, ...step('vct', `
      . . . . . . . . .
      . o . . 4 . . . .
      . . . . 5 . . 9 .
      . . . . x 1 6 . .
      . . . B x x A 8 C
      . . . . 2 . . . .
      . . . 7 3 . . . .
      . . . . . . . o .
      . . . . . . . . .`, 'freestyle', 'white') },
    step('vct', `
      . . . . . . . . .
      . o . . x . . . .
      . . . . o . . . .
      . . . . x o 1 . .
      . . . . x x . . .
      . . . . x . . . .
      . . . . o . . . .
      . . . . . . . o .
      . . . . . . . . .`),
    { asksColour: true, ...step('vct', `
      x . . . . . . . .
      . . . . . . . . .
      . . . . 4 . . . 2
      . . . . 1 . 8 . .
      . . . 5 o o 6 . .
      . . C . 3 . . . .
      E B D 7 9 F . . .
      . . . . A . . . .
      x . . . . . . . x`, 'freestyle', 'white') },
  ],
};
