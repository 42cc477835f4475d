import type { CardsScreen, Face } from '../../client/memory/index.ts';
import { isOneOf } from '../../core/list.ts';
import { hyphenate, textScale } from '../../decks/fit.ts';
import { PICTURES, type PictureSet } from '../../decks/pictures.ts';
import { builtInIdOf } from '../../formats/decks/deck.ts';

/** The text of a user's card, with the size at which it fits. */
interface FittedText {
  readonly text: string;
  readonly scale: number;
}

/** A board of cards, as `parts/cards.wxml` reads it. `fitted` is by the index of a card. */
export type CardData<Game> = Game & { readonly fitted: readonly (FittedText | null)[] };

export function cardData<Game extends CardsScreen<unknown>>(game: Game): CardData<Game> {
  const rows = game.rows.map((row) =>
    row.map((card) => ({ ...card, face: card.face && shownFace(card.face) })),
  );
  const fitted = rows
    .flat()
    .sort((a, b) => a.index - b.index)
    .map(({ face }) =>
      face?.own?.text
        ? { text: hyphenate(face.own.text), scale: textScale(face.own, game.aspect) }
        : null,
    );
  return { ...game, rows, fitted };
}

/** Of the built-in pictures, only the built-in decks' are here. Any other shows as its name. */
export function shownFace(face: Face): Face {
  const { picture, ...own } = face.own ?? {};
  const id = builtInIdOf(picture);
  if (!id) return face;
  const set = (Object.keys(PICTURES) as PictureSet[]).find((each) =>
    isOneOf<string>(PICTURES[each], id),
  );
  const shown = set ? { picture: `/pictures/${set}/${id}.svg` } : { text: own.text ?? face.name };
  return { ...face, own: { ...own, ...shown } };
}
