import { allPuzzles, type Puzzle } from '../../analysis/puzzle.ts';
import { at } from '../../core/list.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import type { App } from '../shell/app.ts';

/** The puzzles, easiest first, and which of them the user has solved. Each rule is its own course. */
export class PuzzleBook {
  private readonly all = allPuzzles();

  constructor(private readonly app: App) {}

  find(id: string): Puzzle | undefined {
    return this.all.find((puzzle) => puzzle.id === id);
  }

  under(rule: Rule, grade?: number): Puzzle[] {
    return this.all.filter((each) => each.rule === rule && each.grade === (grade ?? each.grade));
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

  neighbour(puzzle: Puzzle, by: 1 | -1): Puzzle {
    const course = this.under(puzzle.rule);
    return at(course, (course.indexOf(puzzle) + by + course.length) % course.length);
  }

  /** Gives a puzzle's number in its course, and how much of that course is solved. */
  standing(puzzle: Puzzle): [number: number, solved: number, total: number] {
    const course = this.under(puzzle.rule);
    return [course.indexOf(puzzle) + 1, this.countSolved(course), course.length];
  }

  countSolved(puzzles: readonly Puzzle[]): number {
    return puzzles.filter((each) => this.isSolved(each)).length;
  }
}
