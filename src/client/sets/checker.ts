import { isUnchecked, type Problem } from '../../formats/problems/problem.ts';
import { checkProblem } from '../../puzzles/prove.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { SearchSeries } from '../engine/search-series.ts';
import { keepSet, keptSet } from '../puzzles/kept-sets.ts';
import type { App } from '../shell/app.ts';
import { notice } from '../shell/notices.ts';

/** Checks a set's problems one after another. Each result is saved, so a reload loses none. */
export class Checker {
  private searches: SearchSeries | undefined;

  constructor(
    private readonly app: App,
    private readonly engine: EngineClient,
    private readonly setId: string,
  ) {}

  /** Starts, unless it is running or there is nothing to check. */
  start(): void {
    if (!this.searches) void this.checkAll();
  }

  stop(): void {
    this.searches?.cancel();
    this.searches = undefined;
  }

  private async checkAll(): Promise<void> {
    const { app, setId } = this;
    const searches = new SearchSeries(this.engine, () => {
      this.stop();
      app.notify(notice('gomoku', 'noEngine'));
    });
    this.searches = searches;
    const next = (): Problem | undefined => keptSet(app, setId)?.problems.find(isUnchecked);
    for (let problem = next(); problem; problem = next()) {
      const { puzzle, flaw } = await checkProblem(problem, searches.analyse);
      // A problem that needs no search must not keep the page waiting either.
      await new Promise<void>((resume) => app.host.clock.after(0, resume));
      if (this.searches !== searches) return;
      // Two tabs that both went on would save rival versions of the set.
      if (!this.keep(problem, { puzzle, flaw })) break;
    }
    this.searches = undefined;
  }

  /** The set may have been edited meanwhile. Gives `false` if another tab had the result first. */
  private keep(asked: Problem, found: Partial<Problem>): boolean {
    const set = keptSet(this.app, this.setId);
    const isSameQuestion = ({ stones, task, effort }: Problem): boolean =>
      stones === asked.stones && task === asked.task && effort === asked.effort;
    const isAsked = (each: Problem): boolean => isSameQuestion(each) && isUnchecked(each);
    if (!set?.problems.some(isAsked)) return !set?.problems.some(isSameQuestion);
    const problems = set.problems.map((each) => (isAsked(each) ? { ...each, ...found } : each));
    keepSet(this.app, this.setId, { ...set, problems });
    return true;
  }
}
