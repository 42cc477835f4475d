import * as v from 'valibot';
import { seededRandom } from '../../../core/random.ts';
import { err, ok } from '../../../core/result.ts';
import { pairsOf } from '../../../decks/deck-source.ts';
import { deal } from '../../../games/memory/cards.ts';
import {
  CARD_FIELDS,
  deckFiles,
  isPlayable,
  type PublicCardSetup,
  publicCardSetup,
} from '../../card-setup.ts';
import { integerBetween, type RoomKind, type RoomViewOf } from '../../room-kind.ts';
import { Race, type RaceView } from './race.ts';

const schema = v.object({
  game: v.literal('race'),
  /** The seed picks the pairs of the first race. It does not decide where they lie. */
  seed: integerBetween(0, 2 ** 31),
  ...CARD_FIELDS,
});

export const race: RoomKind<v.InferOutput<typeof schema>, PublicCardSetup<'race'>, RaceView> = {
  schema,
  files: deckFiles,
  publicSetup: publicCardSetup,
  open(setup) {
    if (!isPlayable(setup)) return err('badDeck');
    const cards = deal(pairsOf(setup.deck), setup.pairs, seededRandom(setup.seed));
    return ok(Race.open(setup, { cards }));
  },
};

export type RaceRoom = RoomViewOf<typeof race>;
