import { textScale } from '../../client/memory/fit.ts';
import type { CardsScreen } from '../../client/memory/index.ts';

/** A board of cards, as `parts/cards.wxml` reads it. `scales` are the sizes of texts, by card. */
export type CardData<Game> = Game & { readonly scales: readonly number[] };

export function cardData<Game extends CardsScreen<unknown>>(game: Game): CardData<Game> {
  const scales = game.rows
    .flat()
    .map(({ face }) => (face?.own ? textScale(face.own, game.aspect) : 0));
  return { ...game, scales };
}
