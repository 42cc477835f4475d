import { CARD, LIGHT, SEATS } from '../../../client/look/index.ts';
import type { CardsScreen, DeckArt, Face } from '../../../client/memory/index.ts';
import { PICTURES } from '../../../decks/pictures.ts';
import { around, type Box, inset, middleOf } from '../canvas/box.ts';
import { clipped } from '../canvas/effects.ts';
import { addTarget, drawPicture, type Frame } from '../canvas/frame.ts';
import { drawing } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { type Pen, saved } from '../canvas/pen.ts';
import { fillBox, strokeBox, strokeTick } from '../canvas/shapes.ts';
import { widthOf, write } from '../canvas/text.ts';

type Cards = CardsScreen<unknown>;
type Card = Cards['rows'][number][number];

const WIDEST_GAP = 16;
const BACKS: Partial<Record<Cards['theme'], string>> = {
  memorize: CARD.memorizeBack,
  gentle: CARD.gentleBack,
};

/** The largest cards that fit the box. */
export function cardsView({ game, gameNumber }: { game: Cards; gameNumber: number }): Part {
  const { rows, columns, aspect, art } = game;
  return drawing(0, (frame, room) => {
    // The whole set is loaded before a card is turned, so that no picture comes late.
    for (const id of art.pictures ? PICTURES[art.pictures] : [])
      frame.picture(`${art.pictures}/${id}`);
    const gap = Math.min(
      WIDEST_GAP,
      CARD.gap * Math.min(room.width / columns, room.height / rows.length),
    );
    const width = Math.min(
      (room.width + gap) / columns - gap,
      ((room.height + gap) / rows.length - gap) * aspect,
    );
    const height = width / aspect;
    const all = around(
      middleOf(room),
      columns * (width + gap) - gap,
      rows.length * (height + gap) - gap,
    );
    for (const [row, cards] of rows.entries()) {
      for (const card of cards) {
        const { index, column, status } = card;
        const box = {
          x: all.x + column * (width + gap),
          y: all.y + row * (height + gap),
          width,
          height,
        };
        const id = `card ${index} of game ${gameNumber}`;
        const ms = game.effect === 'flip' ? CARD.flipMs : CARD.slideMs;
        drawCard(frame, game, card, box, frame.motion.toward(id, status === 'hide' ? 0 : 1, ms));
        addTarget(
          frame,
          id,
          inset(box, -gap / 2),
          () => frame.send({ type: 'tapCard', index }),
          'card',
        );
      }
    }
  });
}

/** Draws a face's picture, or else its name. */
export function drawFace(frame: Frame, face: Face, { pictures }: DeckArt, box: Box): void {
  const name = face.picture && `${pictures}/${face.picture}`;
  if (name && drawPicture(frame, name, middleOf(box), CARD.picture * box.height)) return;
  const largest = CARD.largestWord * box.height;
  const size =
    largest * Math.min(1, (0.8 * box.width) / widthOf(face.name, { size: largest, bold: true }));
  write(frame.pen, face.name, middleOf(box), { size, bold: true }, LIGHT.ink);
}

/** `shown` goes from 0 for face down to 1 for face up. */
function drawCard(
  frame: Frame,
  { effect, theme, art }: Cards,
  card: Card,
  box: Box,
  shown: number,
): void {
  const { pen } = frame;
  const corner = CARD.corner * box.height;
  const drawShadow = (): void =>
    fillBox(pen, { ...box, y: box.y + Math.max(1, 0.015 * box.height) }, corner, CARD.shadow);
  const back = BACKS[theme] ?? CARD.back;
  if (effect === 'slide') {
    drawShadow();
    if (shown > 0) drawFront(frame, card, art, box);
    const lid = drawing(0, () => drawBack(pen, { ...box, y: box.y - shown * box.height }, back));
    if (shown < 1) clipped(lid, corner).draw(frame, box);
    return;
  }
  const { x, y } = middleOf(box);
  saved(pen, () => {
    pen.translate(x, y);
    // The card narrows as it turns, and its near edge grows a little.
    pen.scale(Math.abs(Math.cos(Math.PI * shown)), 1 + 0.12 * Math.sin(Math.PI * shown));
    pen.translate(-x, -y);
    drawShadow();
    if (shown > 0.5) drawFront(frame, card, art, box);
    else drawBack(pen, box, back);
  });
}

function drawBack(pen: Pen, box: Box, colour: string): void {
  const { height } = box;
  const margin = CARD.frameInset * height;
  fillBox(pen, box, CARD.corner * height, colour);
  strokeBox(pen, inset(box, margin), margin, CARD.frameColour, Math.max(1, 0.01 * height));
  saved(pen, () => {
    pen.translate(middleOf(box).x, middleOf(box).y);
    pen.rotate(Math.PI / 4);
    fillBox(pen, around({ x: 0, y: 0 }, CARD.diamond * height), 0.02 * height, CARD.diamondColour);
  });
}

function drawFront(frame: Frame, { face, status, owner }: Card, art: DeckArt, box: Box): void {
  const { pen } = frame;
  const corner = CARD.corner * box.height;
  fillBox(pen, box, corner, LIGHT.surface);
  if (face) drawFace(frame, face, art, box);
  if (status !== 'show') return;
  // Matched is told by a badge as well as by colour.
  const seat = owner === null ? undefined : SEATS[owner];
  const side = 0.2 * box.height;
  const badge = { x: box.x + box.width - side, y: box.y, width: side, height: side };
  strokeBox(pen, box, corner, seat?.colour ?? CARD.matched, Math.max(2, 0.025 * box.height));
  fillBox(pen, badge, corner, seat?.colour ?? CARD.badge);
  if (seat) write(pen, seat.mark, middleOf(badge), { size: 0.6 * side }, LIGHT.surface);
  else strokeTick(pen, inset(badge, 0.1 * side), LIGHT.surface);
}
