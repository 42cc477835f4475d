import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import type { Learner } from './learner.ts';
import { mistakesOf } from './mistakes.ts';
import { hasDoneDaily, historyOf } from './tries.ts';

type Link = Button<NavigateIntent>;

/** These links need the words of `progress`. */
export function dailyLink(app: App, learner: Learner): Link {
  const label = `${app.texts.progress.daily}${hasDoneDaily(app, learner) ? ' ✓' : ''}`;
  return link(label, { page: 'puzzles', query: { daily: '1' } });
}

export function mistakesLink(app: App, learner: Learner): Link {
  const label = app.texts.progress.practiseMistakes(countOpenMistakes(app, learner));
  return link(label, { page: 'puzzles', query: { mistakes: '1' } });
}

export function countOpenMistakes(app: App, learner: Learner): number {
  const history = historyOf(app, learner);
  return mistakesOf(learner).filter(({ id }) => !history.isSolved(id)).length;
}
