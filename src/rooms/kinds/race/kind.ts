import * as v from 'valibot';
import { seededRandom } from '../../../core/random.ts';
import { err, ok } from '../../../core/result.ts';
import { pairsOf } from '../../../decks/deck-source.ts';
import { deal } from '../../../games/memory/cards.ts';
import { boardsOf } from '../../card-board.ts';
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
  /** The seed picks the pairs that the whole class gets. It does not decide where they lie. */
  seed: integerBetween(0, 2 ** 31),
  ...CARD_FIELDS,
});

export const race: RoomKind<v.InferOutput<typeof schema>, PublicCardSetup<'race'>, RaceView> = {
  schema,
  files: deckFiles,
  publicSetup: publicCardSetup,
  open({ deck, pairs, seed }) {
    if (!isPlayable(deck)) return err('badDeck');
    const cards = deal(pairsOf(deck), pairs, seededRandom(seed));
    return ok(new Race({ deck, cards, show: boardsOf(deck) }));
  },
};

export type RaceRoom = RoomViewOf<typeof race>;
