import { at, unique } from '../../../core/list.ts';
import {
  type Illustrator,
  lacksPicture,
  pictureSide,
  withPicture,
} from '../../../decks/illustrator.ts';
import { edited, idOf } from '../../../decks/pair-id.ts';
import { builtInIdOf, type DeckPair, type SideName } from '../../../formats/decks/deck.ts';
import { button } from '../../shell/button.ts';
import type { AnswerIntent, Button } from '../../shell/page.ts';
import type { Sheet } from '../../shell/sheet.ts';
import type { EditorContext } from './context.ts';
import type { Draft } from './draft.ts';

const SUGGESTIONS = 6;
/** A longer deck gets the next ones when "Add pictures" is chosen again. */
const MOST_ROWS = 300;

/** A button that shows the built-in picture with this id. */
export type PictureButton<Intent = AnswerIntent> = Button<Intent> & { readonly picture: string };

export interface PicturesScreen {
  readonly kind: 'pictures';
  readonly summary: string;
  readonly groups: readonly {
    readonly heading: string;
    readonly rows: readonly {
      readonly words: string;
      readonly choices: readonly PictureButton[];
    }[];
  }[];
  readonly done: Button;
}

interface Row {
  /** The pair's id, which outlasts any move or edit. */
  readonly id: string;
  readonly words: string;
  readonly pictures: readonly string[];
}

/** Fills in the pictures that a deck's words name, and offers suggestions for the rest. */
export class PicturesSheet implements Sheet<PicturesScreen> {
  readonly title: string;
  private readonly side: SideName;
  private readonly open: readonly Row[];
  private readonly filled: readonly Row[];
  private readonly counts: { filled: number; total: number; left: number };

  constructor(
    private readonly context: EditorContext,
    private readonly draft: Draft,
    private readonly illustrator: Illustrator,
  ) {
    const before = draft.deck.pairs;
    this.title = context.app.texts.decks.addPictures;
    this.side = pictureSide(draft.deck);
    draft.replaceDeck(illustrator.fill(draft.deck));
    const { pairs } = draft.deck;
    const rowOf = (pair: DeckPair): Row => ({
      id: idOf(pair),
      words: [pair.a.text, pair.b.text].filter(Boolean).join(' – '),
      pictures: unique(
        [builtInIdOf(pair[this.side].picture) ?? [], illustrator.suggestions(pair)].flat(),
      ).slice(0, SUGGESTIONS),
    });
    const bare = pairs.filter(lacksPicture);
    const filled = pairs.filter(
      (pair, place) => lacksPicture(at(before, place)) && !lacksPicture(pair),
    );
    const open = bare.map(rowOf).filter(({ pictures }) => pictures.length > 0);
    this.open = open.slice(0, MOST_ROWS);
    this.filled = filled.slice(0, MOST_ROWS).map(rowOf);
    this.counts = {
      filled: filled.length,
      total: filled.length + bare.length,
      left: bare.length - open.length,
    };
  }

  content(): PicturesScreen {
    const texts = this.context.app.texts.deckEditor;
    const chosen = new Map(
      this.draft.deck.pairs.map((pair) => [idOf(pair), builtInIdOf(pair[this.side].picture)]),
    );
    const shown = ({ id, words, pictures }: Row) => ({
      words,
      choices: pictures.map((picture) => ({
        ...button(this.illustrator.nameOf(picture), { type: 'answer', field: id, value: picture }),
        pressed: chosen.get(id) === picture,
        picture,
      })),
    });
    return {
      kind: 'pictures',
      summary: texts.picturesFound(this.counts),
      groups: [
        { heading: texts.choosePictures, rows: this.open.map(shown) },
        { heading: texts.checkPictures, rows: this.filled.map(shown) },
      ].filter(({ rows }) => rows.length > 0),
      done: button(texts.done, { type: 'closeSheet' }, { look: 'primary' }),
    };
  }

  /** A tap on the chosen picture takes it away again. */
  answer({ field: id, value: picture }: AnswerIntent): void {
    const { draft, side } = this;
    const change = (pair: DeckPair): DeckPair => {
      const { picture: chosen, name, ...rest } = pair[side];
      if (builtInIdOf(chosen) !== picture) return withPicture(pair, side, picture);
      return edited(pair, { ...pair, [side]: { text: name, ...rest } });
    };
    const pairs = draft.deck.pairs.map((pair) => (idOf(pair) === id ? change(pair) : pair));
    draft.replaceDeck({ ...draft.deck, pairs });
  }
}
