import { validated } from '../../../core/validated.ts';
import type { Rounds } from '../../../decks/dealer.ts';
import { RoundSchema } from '../../../decks/round.ts';
import type { Collection } from '../../shell/collection.ts';

/** Keeps each deck's round as an item. One that cannot be read begins again. */
export function keptRounds(collection: Collection): Rounds {
  return {
    get: (id) => validated(RoundSchema, collection.get(`round:${id}`)?.data),
    set: (id, data) => collection.save({ id: `round:${id}`, kind: 'round', data }),
  };
}
