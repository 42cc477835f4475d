import * as v from 'valibot';
import { range } from '../../../core/list.ts';
import type { Random } from '../../../core/random.ts';
import { err, ok } from '../../../core/result.ts';
import { pairsOf } from '../../../decks/deck-source.ts';
import { deal } from '../../../games/memory/cards.ts';
import { MAX_SEATS } from '../../../games/memory/rules.ts';
import { boardsOf, type CardBoard, type CardMatch } from '../../card-board.ts';
import {
  CARD_FIELDS,
  deckFiles,
  isPlayable,
  type PublicCardSetup,
  publicCardSetup,
} from '../../card-setup.ts';
import { type Draw, deckOf, nextDraw, type Stock } from '../../draw.ts';
import { integerBetween, type RoomKind, type RoomViewOf } from '../../room-kind.ts';
import { Turns, type TurnsView } from '../../turns.ts';
import { memoryWithSkips, SKIPS } from './skipping.ts';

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
  open(setup) {
    const { deck, seats } = setup;
    if (!isPlayable(setup)) return err('badDeck');
    return ok(
      new Turns({
        game: memoryWithSkips,
        deal: (random, last) => ({ ...drawAfter(last, setup, random), seats }),
        show: boardsOf(deck),
        seating: range(seats),
        timeControl: null,
        expectedMoves: 6 * setup.pairs,
        hidesNothing: false,
        skips: SKIPS,
      }),
    );
  },
};

function drawAfter(last: CardMatch | null, stock: Stock, random: Random): Draw {
  if (!last) return { cards: deal(pairsOf(stock.deck), stock.pairs, random) };
  const { setup } = last.record;
  const { missed } = last.snapshot().view;
  const pairs = pairsOf(deckOf(stock.deck, setup)).filter(([{ pair }]) => missed.includes(pair));
  return nextDraw(stock, setup, pairs, random);
}

export type MemoryRoom = RoomViewOf<typeof memory>;
