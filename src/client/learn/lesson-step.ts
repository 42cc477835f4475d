import { at } from '../../core/list.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import type { LessonName } from '../../puzzles/course.ts';
import { LESSONS, type Step } from '../../puzzles/lessons.ts';
import { positionAfter } from '../../puzzles/puzzle.ts';
import type { Learner } from '../learners/learner.ts';
import { hasDone, noteDone } from '../learners/lessons.ts';
import { Solver } from '../puzzles/solver.ts';
import type { App } from '../shell/app.ts';

/** One learner at one step of a lesson. Wrong moves and hints cost nothing here. */
export class LessonStep {
  readonly step: Step;
  readonly solver: Solver;
  /** The answer to a step that asks for a colour. */
  picked: Colour | null = null;

  constructor(
    context: { readonly app: App; redraw(): void },
    readonly learner: Learner,
    readonly lesson: LessonName,
    /** From 0. */
    readonly place: number,
  ) {
    this.step = at(LESSONS[lesson], place);
    const onChange = (): void => this.noteIfDone();
    this.solver = new Solver(this.step, { id: this.step.id, turns: [] }, { ...context, onChange });
  }

  get isLast(): boolean {
    return this.place === LESSONS[this.lesson].length - 1;
  }

  get isDone(): boolean {
    const { asksColour, position, solution } = this.step;
    const isRight =
      !asksColour || this.picked === positionAfter(position, solution)?.ending?.winner;
    return this.solver.isFinished && isRight;
  }

  /** Either answer is met with the win, played out on the board. */
  pick(colour: Colour): void {
    this.picked ??= colour;
    this.solver.send({ type: 'showSolution' });
  }

  private noteIfDone(): void {
    if (!this.isDone) return;
    noteDone(this.learner, this.lesson, this.place);
    if (this.isLast) noteDone(this.learner, this.lesson);
  }
}

/** The first step that is not done, or the very first to go through the lesson again. */
export function openStepOf(learner: Learner, lesson: LessonName): number {
  return Math.max(
    0,
    LESSONS[lesson].findIndex((_, place) => !hasDone(learner, lesson, place)),
  );
}
