import type { CardsScreen } from '../../client/memory/index.ts';
import { hyphenate, textScale } from '../../decks/fit.ts';

/** The text of a user's card, with the size at which it fits. */
interface FittedText {
  readonly text: string;
  readonly scale: number;
}

/** A board of cards, as `parts/cards.wxml` reads it. `fitted` is by the index of a card. */
export type CardData<Game> = Game & { readonly fitted: readonly (FittedText | null)[] };

export function cardData<Game extends CardsScreen<unknown>>(game: Game): CardData<Game> {
  const fitted = game.rows
    .flat()
    .sort((a, b) => a.index - b.index)
    .map(({ face }) =>
      face?.own?.text
        ? { text: hyphenate(face.own.text), scale: textScale(face.own, game.aspect) }
        : null,
    );
  return { ...game, fitted };
}
