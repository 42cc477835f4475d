import * as v from 'valibot';
import { range } from '../../../core/list.ts';
import { err, ok } from '../../../core/result.ts';
import { pairsOf } from '../../../decks/deck-source.ts';
import { deal } from '../../../games/memory/cards.ts';
import { memory as game } from '../../../games/memory/game.ts';
import { MAX_SEATS } from '../../../games/memory/rules.ts';
import { boardsOf, type CardBoard } from '../../card-board.ts';
import {
  CARD_FIELDS,
  deckFiles,
  isPlayable,
  type PublicCardSetup,
  publicCardSetup,
} from '../../card-setup.ts';
import { integerBetween, type RoomKind, type RoomViewOf } from '../../room-kind.ts';
import { Turns, type TurnsView } from '../../turns.ts';

const schema = v.object({
  game: v.literal('memory'),
  seats: integerBetween(2, MAX_SEATS),
  ...CARD_FIELDS,
});

type Setup = v.InferOutput<typeof schema>;

export const memory: RoomKind<Setup, PublicCardSetup<'memory'>, TurnsView<CardBoard>> = {
  schema,
  files: deckFiles,
  publicSetup: publicCardSetup,
  open({ deck, pairs, seats }) {
    if (!isPlayable(deck)) return err('badDeck');
    return ok(
      new Turns({
        game,
        deal: (random) => ({ cards: deal(pairsOf(deck), pairs, random), seats }),
        show: boardsOf(deck),
        seating: range(seats),
        timeControl: null,
        hidesNothing: false,
      }),
    );
  },
};

export type MemoryRoom = RoomViewOf<typeof memory>;
