import { validated } from '../../core/validated.ts';
import { dueLevel, ownerOfGame } from '../learners/ladder.ts';
import type { Learner } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';
import type { Item } from '../shell/item.ts';
import type { Route } from '../shell/route.ts';
import { Chosen } from './choices.ts';
import { readStoredChoices, SavedSchema } from './read-saved.ts';
import { DEFAULT_LEVEL } from './saved.ts';

/** Gives the learner who began a game against the computer. Any other game is everybody's. */
export function ownerOfItem(app: App, { data }: Item): Learner | undefined {
  const computer = validated(SavedSchema, data)?.computer;
  return computer && !computer.isSetUp ? ownerOfGame(app, computer.seed) : undefined;
}

/** The learner's unfinished game against the computer, or else a new one. */
export function ownGameRoute(app: App, learner: Learner): Route {
  const own = app.collection
    .list('gomoku')
    .find((item) => !item.isOver && ownerOfItem(app, item)?.id === learner.id);
  return own ? { page: 'gomoku', query: { item: own.id } } : newGameRoute(app, learner);
}

/** A new game under the device's options, at the level that is due for this learner. */
export function newGameRoute(app: App, learner: Learner): Route {
  const { setup, computer } = new Chosen(app, readStoredChoices).after();
  const query = {
    ...setup,
    size: `${setup.size}`,
    computer: computer.seat === 0 ? 'black' : 'white',
    level: `${levelFor(app, learner)}`,
  };
  return { page: 'gomoku', query };
}

/** Before a first result, the device's first learner has the level under Options. */
export function levelFor(app: App, learner: Learner): number {
  const chosen = new Chosen(app, readStoredChoices).after().computer.level;
  return dueLevel(learner) ?? (learner.isFirst ? chosen : DEFAULT_LEVEL);
}
