import { currentLearner, type Learner, switchLearner } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { Query } from '../shell/query.ts';
import { isAttemptOf, KeptAttempts, queryOf } from './kept-attempts.ts';
import { openSeries, ratedSeries, type Series } from './series.ts';

/** A puzzle to open. */
export interface PuzzleRequest {
  readonly learner: Learner;
  readonly series: Series;
  readonly id: string | undefined;
  /** The puzzles that came before it on this visit. */
  readonly earlier: readonly string[];
  /** Whether a kept attempt goes on. A puzzle that returns by itself starts afresh. */
  readonly resumes: boolean;
  /** Why this is not what the address asked for. */
  readonly refusal?: Notice;
}

/** Decides which puzzle an address opens. One that leads nowhere opens the rated puzzles. */
export async function requestFor(query: Query, app: App): Promise<PuzzleRequest> {
  if (query.item !== undefined) return requestForItem(query.item, app);
  const learner = currentLearner(app);
  const opened = await openSeries(query, app, learner);
  if (!opened.ok)
    return { ...nextOf(ratedSeries(app, learner), app, learner), refusal: opened.error };
  const series = opened.value;
  const { id } = query;
  if (id === undefined) return nextOf(series, app, learner);
  return (await series.load(id))
    ? { learner, series, id, earlier: [], resumes: true }
    : { ...nextOf(series, app, learner), refusal: notice('puzzles', 'badLink') };
}

/** An attempt in the library goes on as the learner who made it. */
async function requestForItem(id: string, app: App): Promise<PuzzleRequest> {
  const item = app.collection.get(id);
  const query = queryOf(item?.data);
  if (!item || !query)
    return { ...(await requestFor({}, app)), refusal: notice('shell', 'noSuchItem') };
  switchLearner(app, (learner) => isAttemptOf(learner, item));
  return requestFor({ ...query, item: undefined }, app);
}

function nextOf(series: Series, app: App, learner: Learner): PuzzleRequest {
  const left = series.kind === 'rated' ? new KeptAttempts(app, learner).unfinishedId() : undefined;
  const resumes = left !== undefined || series.kind === 'daily';
  return { learner, series, id: left ?? series.next([]), earlier: [], resumes };
}
