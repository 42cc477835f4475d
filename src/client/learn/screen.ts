import { at } from '../../core/list.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { LESSON_NAMES } from '../../puzzles/course.ts';
import { LESSONS } from '../../puzzles/lessons.ts';
import type { BoardScreen } from '../board/board-screen.ts';
import { shownName } from '../learners/learner.ts';
import type { SolverIntent } from '../puzzles/solver.ts';
import { announcementOf, solverScreen } from '../puzzles/solver-screen.ts';
import type { App } from '../shell/app.ts';
import type { PageContent } from '../shell/base-page.ts';
import { button, link } from '../shell/button.ts';
import type { Button, PageScreen, ShellIntent } from '../shell/page.ts';
import type { SheetContent } from '../shell/sheet.ts';
import type { LessonStep } from './lesson-step.ts';

export type LearnPageIntent =
  | ShellIntent
  | SolverIntent
  | { readonly type: 'restart' | 'openLessons' }
  | { readonly type: 'go'; readonly by: 1 | -1 }
  | { readonly type: 'pickColour'; readonly colour: Colour };

export interface LearnPageScreen extends PageScreen<LearnPageIntent, SheetContent> {
  readonly game: BoardScreen<LearnPageIntent>;
}

export function learnContent(current: LessonStep, app: App): PageContent<LearnPageScreen> {
  const { learn: texts, progress } = app.texts;
  const { lesson, place, learner, solver } = current;
  const { title } = texts.course[lesson];
  const game = gameOf(current, app);
  const standing = progress.lessonOf(LESSON_NAMES.indexOf(lesson) + 1, LESSON_NAMES.length);
  const step = texts.step(place + 1, LESSONS[lesson].length);
  return {
    title,
    subtitle: [shownName(app, learner), standing, step].filter(Boolean).join(' · '),
    buttons: [button(texts.lessons, { type: 'openLessons' }, { icon: 'options' })],
    announcement: announcementOf(solver, game),
    share: { title, route: { page: 'learn', query: { lesson } } },
    game,
  };
}

function gameOf(current: LessonStep, app: App): BoardScreen<LearnPageIntent> {
  const { learn: texts, gomoku } = app.texts;
  const { lesson, place, solver, step, isDone, isLast } = current;
  const words = at(texts.course[lesson].steps, place);
  // The words name points, so the board always has its coordinates.
  const shared = solverScreen(solver, app, true);
  const isFirstStep = lesson === LESSON_NAMES[0] && place === 0;
  const isEnd = isLast && LESSON_NAMES.indexOf(lesson) === LESSON_NAMES.length - 1;
  const game = {
    ...shared,
    turn: isDone ? texts.right : words.task,
    statusLine: isDone ? words.done : shared.statusLine || words.text,
    statusButton: isDone ? onwardButton(isLast, isEnd, app) : shared.statusButton,
    tools: [
      button(texts.previous, { type: 'go', by: -1 }, { icon: 'back', enabled: !isFirstStep }),
      ...shared.tools.map((tool) => ({ ...tool, enabled: tool.enabled && !step.asksColour })),
      button(texts.skip, { type: 'go', by: 1 }, { icon: 'next', enabled: !isEnd }),
    ],
  };
  if (!step.asksColour || isDone) return game;
  if (current.picked) {
    const again = button(texts.pickAgain, { type: 'restart' }, { look: 'primary' });
    return {
      ...game,
      turn: texts.wrongPick,
      toMove: current.picked,
      statusLine: texts.wrongColour(gomoku.colours[current.picked]),
      statusButton: again,
    };
  }
  const answers = (['black', 'white'] as const).map((colour) =>
    button(gomoku.colours[colour], { type: 'pickColour', colour }, { look: 'primary' }),
  );
  return { ...game, isOpen: false, answers };
}

function onwardButton(isLast: boolean, isEnd: boolean, { texts }: App): Button<LearnPageIntent> {
  const { toPuzzles, nextLesson, carryOn } = texts.learn;
  const look = 'primary';
  if (isEnd) return link(toPuzzles, { page: 'puzzles' }, { look });
  return button(isLast ? nextLesson : carryOn, { type: 'go', by: 1 }, { look });
}
