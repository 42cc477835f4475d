import { allPuzzles, type Puzzle, puzzlePosition } from '../../analysis/puzzle.ts';
import { at } from '../../core/list.ts';
import { validated } from '../../core/validated.ts';
import { type Position, play } from '../../games/gomoku/position.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import type { App } from '../shell/app.ts';
import { type Attempt, AttemptSchema, type Caption, itemIdOf, type Turn } from './attempt.ts';

/** The puzzles, easiest first, and how far the user has come in each. Each rule is its own course. */
export class PuzzleBook {
  private readonly all = allPuzzles();

  constructor(private readonly app: App) {}

  find(id: string): Puzzle | undefined {
    return this.all.find((puzzle) => puzzle.id === id);
  }

  under(rule: Rule, grade?: number): Puzzle[] {
    return this.all.filter((each) => each.rule === rule && each.grade === (grade ?? each.grade));
  }

  /** Gives `undefined` for data that is damaged or does not replay. */
  read(data: unknown): Attempt | undefined {
    const attempt = validated(AttemptSchema, data);
    const puzzle = attempt && this.find(attempt.id);
    return puzzle && positionAfter(puzzle, attempt.turns) && attempt;
  }

  /** The attempt where it was left, or else a new one. */
  attemptAt(puzzle: Puzzle): Attempt {
    const item = this.app.collection.get(itemIdOf(puzzle));
    return (item?.deletedAt === null && this.read(item.data)) || { id: puzzle.id, turns: [] };
  }

  isSolved({ id }: Puzzle): boolean {
    return this.app.collection.get(`solved:${id}`) !== undefined;
  }

  markSolved({ id }: Puzzle): void {
    this.app.collection.save({ id: `solved:${id}`, kind: 'solved' });
  }

  /** Gives the first puzzle once all are solved. */
  firstUnsolved(puzzles: readonly Puzzle[]): Puzzle {
    return puzzles.find((each) => !this.isSolved(each)) ?? at(puzzles, 0);
  }

  /** Gives the next one of all once the rest of the course is solved. */
  nextUnsolved(puzzle: Puzzle): Puzzle {
    const course = this.under(puzzle.rule);
    const next = course.indexOf(puzzle) + 1;
    return this.firstUnsolved([...course.slice(next), ...course.slice(0, next - 1)]);
  }

  neighbour(puzzle: Puzzle, by: 1 | -1): Puzzle {
    const course = this.under(puzzle.rule);
    return at(course, (course.indexOf(puzzle) + by + course.length) % course.length);
  }

  /** Gives a puzzle's number in its course, and how much of that course is solved. */
  standing(puzzle: Puzzle): [number: number, solved: number, total: number] {
    const course = this.under(puzzle.rule);
    return [course.indexOf(puzzle) + 1, this.countSolved(course), course.length];
  }

  captionOf(puzzle: Puzzle): Caption {
    const { rule, moves, length } = puzzle;
    const solver = moves.length % 2 === 0 ? 'black' : 'white';
    return { rule, number: this.under(rule).indexOf(puzzle) + 1, solver, length };
  }

  countSolved(puzzles: readonly Puzzle[]): number {
    return puzzles.filter((each) => this.isSolved(each)).length;
  }
}

/** Gives `undefined` if the rules refuse one of the moves. */
export function positionAfter(puzzle: Puzzle, turns: readonly Turn[]): Position | undefined {
  let position = puzzlePosition(puzzle);
  for (const move of turns.flatMap(({ moves }) => moves)) {
    const next = play(position, move);
    if (!next.ok) return undefined;
    position = next.value;
  }
  return position;
}
