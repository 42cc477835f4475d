// Where the puzzles on the page come from: the bank by rating, the day, one's mistakes, or a set.
import { localTime } from '../../core/local-time.ts';
import { err, ok, type Result } from '../../core/result.ts';
import type { ProblemSet } from '../../formats/problems/problem.ts';
import { LISTINGS } from '../../puzzles/bank.ts';
import { chooseNext, dailyPuzzle } from '../../puzzles/choose.ts';
import { loadPuzzle } from '../../puzzles/load.ts';
import { type Puzzle, parsePuzzle } from '../../puzzles/puzzle.ts';
import type { Learner } from '../learners/learner.ts';
import { mistakesOf } from '../learners/mistakes.ts';
import { historyOf, noteDaily } from '../learners/tries.ts';
import type { App } from '../shell/app.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { Query } from '../shell/query.ts';
import { filterOf } from './filter.ts';
import { keptSet, puzzlesOf, receiveSet, type TitledPuzzle } from './kept-sets.ts';

export interface Series {
  readonly kind: 'rated' | 'daily' | 'listed';
  /** Names the series in an address. */
  readonly query: Query;
  readonly title: string;
  /** All its puzzles in their order, where the learner may pick one. */
  readonly listed?: readonly TitledPuzzle[];
  /** Rejects if the puzzle cannot be fetched. */
  load(id: string): Promise<Puzzle | undefined>;
  /** `passed` are the puzzles of this visit, the latest last. Gives `undefined` at the end. */
  next(passed: readonly string[]): string | undefined;
  onFinish?(puzzle: Puzzle): void;
}

export async function openSeries(
  query: Query,
  app: App,
  learner: Learner,
): Promise<Result<Series, Notice>> {
  if (query.daily !== undefined) return ok(dailySeries(app, learner));
  if (query.mistakes !== undefined) return mistakesSeries(app, learner);
  return query.set === undefined
    ? ok(ratedSeries(app, learner))
    : setSeries(query.set, app, learner);
}

export function ratedSeries(app: App, learner: Learner): Series {
  return {
    kind: 'rated',
    query: {},
    title: app.texts.puzzles.title,
    load: loadPuzzle,
    next(passed) {
      const { rule, kind } = filterOf(learner);
      const history = historyOf(app, learner);
      const all = LISTINGS.filter(
        (each) => each.rule === rule && each.kind === (kind ?? each.kind),
      );
      const isSkipped = (id: string): boolean =>
        id === passed[passed.length - 1] ||
        (passed.includes(id) && history.lastTried(id) === undefined);
      const pool = all.filter(({ id }) => !isSkipped(id));
      return chooseNext(pool.length > 0 ? pool : all, history, app.host.date(), app.host.random)
        ?.id;
    },
  };
}

function dailySeries(app: App, learner: Learner): Series {
  const today = (): string => dailyPuzzle(localTime(app.host.date()).dayNumber).id;
  return {
    kind: 'daily',
    query: { daily: '1' },
    title: app.texts.progress.daily,
    load: loadPuzzle,
    next(passed) {
      const id = today();
      return passed.includes(id) ? undefined : id;
    },
    onFinish: ({ id }) => id === today() && noteDaily(app, learner),
  };
}

function mistakesSeries(app: App, learner: Learner): Result<Series, Notice> {
  const listed = mistakesOf(learner).flatMap(({ puzzle: text }) => {
    const puzzle = parsePuzzle(text);
    return puzzle ? { title: '', puzzle } : [];
  });
  if (listed.length === 0) return err(notice('puzzles', 'noMistakes'));
  return ok(listSeries({ mistakes: '1' }, app.texts.puzzles.myMistakes, listed, app, learner));
}

/** `name` is the id of a kept set, or a link's token. A set from a link is kept for later. */
async function setSeries(
  name: string,
  app: App,
  learner: Learner,
): Promise<Result<Series, Notice>> {
  const set = await findSet(name, app);
  if (!set.ok) return set;
  const listed = puzzlesOf(set.value);
  if (listed.length === 0) return err(notice('puzzles', 'emptySet'));
  const title = set.value.title || app.texts.progress.untitledSet;
  return ok(listSeries({ set: name }, title, listed, app, learner));
}

async function findSet(name: string, app: App): Promise<Result<ProblemSet, Notice>> {
  const kept = keptSet(app, name);
  if (kept) return ok(kept);
  if (app.collection.get(name)) return err(notice('shell', 'noSuchItem'));
  const { parseSetLink } = await import('../../formats/problems/own-set.ts');
  const linked = parseSetLink(name);
  if (!linked.ok) return err(notice('puzzles', linked.error));
  const set = linked.value;
  if (!set.problems.every(({ puzzle = '' }) => parsePuzzle(puzzle)))
    return err(notice('puzzles', 'damagedLink'));
  receiveSet(app, set);
  return ok(set);
}

/** It goes on in order through the puzzles that are not solved. Once all are, it starts again. */
function listSeries(
  query: Query,
  title: string,
  listed: readonly TitledPuzzle[],
  app: App,
  learner: Learner,
): Series {
  const ids = listed.map(({ puzzle }) => puzzle.id);
  return {
    kind: 'listed',
    query,
    title,
    listed,
    load: async (id) => listed[ids.indexOf(id)]?.puzzle,
    next(passed) {
      const history = historyOf(app, learner);
      const place = ids.indexOf(passed[passed.length - 1] ?? '') + 1;
      const open = [...ids.slice(place), ...ids.slice(0, place)].filter(
        (id) => !history.isSolved(id) && !passed.includes(id),
      );
      const isReady = (id: string): boolean => history.wouldCount(id, app.host.date());
      return open.find(isReady) ?? (passed.length === 0 ? (open[0] ?? ids[0]) : undefined);
    },
  };
}
