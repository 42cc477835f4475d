import { listingOf } from '../../puzzles/bank.ts';
import type { BoardScreen } from '../board/board-screen.ts';
import { shownName } from '../learners/learner.ts';
import { historyOf } from '../learners/tries.ts';
import type { App } from '../shell/app.ts';
import type { PageContent } from '../shell/base-page.ts';
import { button } from '../shell/button.ts';
import type { Button, PageScreen, ShellIntent } from '../shell/page.ts';
import type { SheetContent } from '../shell/sheet.ts';
import { isFlawed } from './attempt.ts';
import { captionOf, describeEnd, describeTask } from './describe.ts';
import type { Sitting } from './sitting.ts';
import type { SolverIntent } from './solver.ts';
import { announcementOf, solverScreen } from './solver-screen.ts';
import { studyLink } from './study-link.ts';

export type PuzzlesPageIntent =
  | ShellIntent
  | SolverIntent
  | { readonly type: 'next' | 'previous' | 'restart' | 'openOptions' | 'openHelp' };

export interface PuzzlesPageScreen extends PageScreen<PuzzlesPageIntent, SheetContent> {
  /** It is `null` while the first puzzle is being fetched. */
  readonly game: BoardScreen<PuzzlesPageIntent> | null;
}

export function puzzlesContent(sitting: Sitting | null, app: App): PageContent<PuzzlesPageScreen> {
  const { texts } = app;
  if (!sitting) return { title: texts.puzzles.title, announcement: '', game: null };
  const { solver, series } = sitting;
  const { puzzle, isFinished, attempt } = solver;
  const task = describeTask(captionOf(puzzle), texts);
  const shared = solverScreen(solver, app, app.settings.coordinates);
  const game = {
    ...shared,
    turn: isFinished ? describeEnd(attempt, texts) : task,
    statusLine: isFinished
      ? [shared.statusLine, describeResult(sitting, app)].filter(Boolean).join(' ')
      : shared.statusLine || describeStart(sitting, app),
    statusButton: isFinished ? nextButton(sitting, app) : shared.statusButton,
    tools: toolsOf(sitting, shared.tools, app),
  };
  const query = listingOf(puzzle.id) ? { id: puzzle.id } : {};
  return {
    title: series.title,
    subtitle: subtitleOf(sitting, app),
    buttons: [
      button(texts.puzzles.tryAgain, { type: 'restart' }, { icon: 'restart' }),
      button(texts.shell.options, { type: 'openOptions' }, { icon: 'options' }),
      button(texts.shell.howToPlay, { type: 'openHelp' }, { icon: 'help' }),
    ],
    announcement: announcementOf(solver, game),
    share: { title: task, route: { page: 'puzzles', query } },
    game,
  };
}

function subtitleOf({ learner, series, solver }: Sitting, app: App): string {
  const { gomoku, puzzles, progress } = app.texts;
  const { listed } = series;
  const { id, position } = solver.puzzle;
  const standing = listed
    ? puzzles.place(listed.findIndex(({ puzzle }) => puzzle.id === id) + 1, listed.length)
    : progress.rated(historyOf(app, learner));
  return [shownName(app, learner), gomoku.rules[position.rule], standing]
    .filter(Boolean)
    .join(' · ');
}

function describeStart({ learner, series, solver }: Sitting, app: App): string {
  const { solving, puzzles } = app.texts;
  const { id, kind } = solver.puzzle;
  const history = historyOf(app, learner);
  const title = series.listed?.find(({ puzzle }) => puzzle.id === id)?.title;
  const isBack = history.lastTried(id) !== undefined && !isFlawed(solver.attempt);
  const past = isBack && (history.isSolved(id) ? puzzles.solvedBefore : puzzles.missedBefore);
  return [title && puzzles.titled(title), solving.instructions[kind], past]
    .filter(Boolean)
    .join(' ');
}

function describeResult({ learner, series, solver, passed }: Sitting, app: App): string {
  const texts = app.texts.puzzles;
  const { id } = solver.puzzle;
  const { listed } = series;
  const history = historyOf(app, learner);
  const change = history.ratingChange(id);
  const solved = listed?.filter(({ puzzle }) => history.isSolved(puzzle.id)).length ?? 0;
  const sentences = [
    change !== 0 && !history.isProvisional && texts.ratingChange(change),
    !history.isSolved(id) && (isFlawed(solver.attempt) ? texts.comesBack : texts.tooSoon),
    listed && series.next(passed) === undefined && texts.tally(solved, listed.length),
    series.kind === 'daily' && texts.tomorrow,
  ];
  return sentences.filter(Boolean).join(' ');
}

function nextButton(sitting: Sitting, { texts }: App): Button<PuzzlesPageIntent> {
  const label = isLast(sitting) ? texts.puzzles.morePuzzles : texts.puzzles.nextPuzzle;
  return button(label, { type: 'next' }, { look: 'primary' });
}

/** The rated puzzles never end, and asking for the next one would draw a random number. */
function isLast({ series, passed }: Sitting): boolean {
  return series.kind !== 'rated' && series.next(passed) === undefined;
}

/** Once the puzzle is finished, Share and Study take the places of Hint and Solution. */
function toolsOf(
  sitting: Sitting,
  [undo, hint]: readonly Button<SolverIntent>[],
  { texts, host }: App,
): Button<PuzzlesPageIntent>[] {
  const { puzzles, shell } = texts;
  const { puzzle, isFinished } = sitting.solver;
  const isInBank = listingOf(puzzle.id) !== undefined;
  const tools = [
    button(
      puzzles.previous,
      { type: 'previous' },
      { icon: 'back', enabled: sitting.earlier.length > 0 },
    ),
    undo,
    isFinished
      ? host.linkTo && button(shell.share, { type: 'share' }, { icon: 'share', enabled: isInBank })
      : hint,
    isFinished
      ? studyLink(puzzle.position, texts)
      : button(puzzles.solution, { type: 'showSolution' }, { icon: 'watch' }),
    button(puzzles.next, { type: 'next' }, { icon: 'next', enabled: !isLast(sitting) }),
  ];
  return tools.flatMap((tool) => tool ?? []);
}
