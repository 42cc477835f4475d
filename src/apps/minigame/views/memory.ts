import type { DeckArt, ListedPair, MemoryPageScreen } from '../../../client/memory/index.ts';
import { around, middleOf } from '../canvas/box.ts';
import { faded } from '../canvas/effects.ts';
import {
  centred,
  column,
  drawing,
  flow,
  growing,
  padded,
  row,
  withHeight,
} from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { scrolling } from '../canvas/scrolling.ts';
import { label, text } from '../canvas/text.ts';
import { button, TAP } from './button.ts';
import { cardsView, drawFace } from './cards.ts';
import { raised, rising } from './dialog.ts';
import { figuresView } from './figures.ts';
import { gentleView } from './gentle.ts';
import { gameView } from './page.ts';

type Game = MemoryPageScreen['game'];

const PANEL_HEIGHT = 100;
const RESULT_WIDEST = 400;
const PAIR_PICTURE = 32;

export function memoryView(screen: MemoryPageScreen): Part {
  const { game } = screen;
  const cards = growing(padded(cardsView(screen), 10, 4));
  if (game.gentle) return gameView(screen, gentleView(game, game.gentle, cards));
  if (!game.result) return gameView(screen, column([cards, panelView(game)]));
  const table = column([faded(cards, 0.3), drawing(PANEL_HEIGHT)]);
  const result = rising('result', raised(resultView(game.result, game.art)));
  const ending = drawing(0, (frame, box) => {
    const width = Math.min(box.width - 40, RESULT_WIDEST);
    table.draw(frame, box);
    result.draw(
      frame,
      around(middleOf(box), width, Math.min(result.heightAt(width), box.height - 16)),
    );
  });
  return gameView(screen, ending);
}

function panelView({ figures, statusLine, statusButton }: Game): Part {
  const words = statusLine && label(statusLine, { size: 14, colour: 'muted' });
  const status = withHeight(TAP, row([words, statusButton && button(statusButton)], 12));
  return withHeight(PANEL_HEIGHT, padded(centred(column([figuresView(figures), status])), 8, 0));
}

function resultView(result: NonNullable<Game['result']>, art: DeckArt): Part {
  const { title, score, remark, figures, again, groups } = result;
  const pairs = groups.flatMap(({ heading, pairs }) => [
    text(heading, { size: 13, colour: 'muted' }),
    flow(
      pairs.map((pair) => pairView(pair, art)),
      10,
    ),
  ]);
  const parts = [
    text(title, { size: 26, bold: true }),
    score && text(score, { size: 20, bold: true, colour: 'accent' }),
    remark && text(remark, { size: 16 }),
    figuresView(figures),
    again && button(again),
    { ...scrolling('pairs', column(pairs, 4)), grows: true },
  ];
  return padded(column(parts, 8), 16);
}

function pairView({ faces }: ListedPair, art: DeckArt): Part {
  const parts = faces.flatMap((face) => [
    face.picture && {
      ...drawing(PAIR_PICTURE, (frame, box) => drawFace(frame, face, art, box)),
      width: PAIR_PICTURE,
    },
    label(face.name, { size: 14 }),
  ]);
  return row(parts);
}
