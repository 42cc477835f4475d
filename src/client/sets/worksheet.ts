import { chunk } from '../../core/list.ts';
import type { ProblemSet } from '../../formats/problems/problem.ts';
import type { Texts } from '../../locales/texts.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { diagramOf } from '../board/diagram.ts';
import { captionOf, describeTask } from '../puzzles/describe.ts';
import { puzzlesOf } from '../puzzles/kept-sets.ts';

export const PER_PAGE = [6, 12] as const;
const ANSWERS_PER_PAGE = 12;

interface Figure {
  readonly heading: string;
  readonly note: string;
  readonly picture: string;
}

interface WorksheetPage {
  readonly heading: string;
  /** Where the pupil writes. It is empty on a page of answers. */
  readonly nameLine: string;
  readonly perPage: number;
  readonly figures: readonly Figure[];
}

export type Worksheet = readonly WorksheetPage[];

/** The answers start on a page of their own, so that the coach can keep it back. */
export function worksheetOf(set: ProblemSet, perPage: number, texts: Texts): Worksheet {
  const { sets, solving, gomoku, progress } = texts;
  const title = set.title || progress.untitledSet;
  const puzzles = puzzlesOf(set);
  const questions = puzzles.map(({ title, puzzle }, place) => ({
    heading: `${place + 1}. ${describeTask(captionOf(puzzle), texts)}`,
    note: [title, gomoku.rules[puzzle.position.rule], solving.instructions[puzzle.kind]]
      .filter(Boolean)
      .join(' · '),
    picture: diagramOf(puzzle.position, { shown: puzzle.solution }),
  }));
  const answers = puzzles.map(({ puzzle }, place) => ({
    heading: `${place + 1}.`,
    note:
      puzzle.kind === 'hold'
        ? sets.oneDefence(puzzle.solution.join(' '))
        : puzzle.solution.join(' '),
    picture: solutionDiagram(puzzle),
  }));
  const pagesOf = (all: Figure[], perPage: number, heading: string, nameLine: string) =>
    chunk(all, perPage).map((figures) => ({ heading, nameLine, perPage, figures }));
  return [
    ...pagesOf(questions, perPage, title, sets.nameLine),
    ...pagesOf(answers, ANSWERS_PER_PAGE, sets.answersTo(title), ''),
  ];
}

export function solutionDiagram({ kind, position, solution }: Puzzle): string {
  return diagramOf(position, kind === 'foul' ? { crosses: solution } : { line: solution });
}
