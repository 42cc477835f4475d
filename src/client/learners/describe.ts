import type { Texts } from '../../locales/texts.ts';
import { History } from '../../puzzles/history.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { triesIn } from './tries.ts';

/** It needs the words of `progress`. */
export function describeLearner({ id, data }: Item, { progress }: Texts): Description {
  return {
    title: progress.title,
    details: [],
    route: { page: 'progress', query: { item: id } },
    outcome() {
      const history = new History(triesIn(data));
      return history.ratedCount > 0 ? progress.rated(history) : '';
    },
  };
}
