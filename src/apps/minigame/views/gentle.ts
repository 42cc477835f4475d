// Gentle has pictures in place of words, for a child who cannot read.
import { CARD, LIGHT } from '../../../client/look/index.ts';
import type { CardsScreen, DeckArt, Face, GentleScreen } from '../../../client/memory/index.ts';
import { chunk, range } from '../../../core/list.ts';
import { around, type Box, clamp, inset, middleOf } from '../canvas/box.ts';
import type { Frame } from '../canvas/frame.ts';
import {
  centred,
  column,
  drawing,
  evenRow,
  growing,
  padded,
  row,
  withHeight,
} from '../canvas/layout.ts';
import { easeOut, linear } from '../canvas/motion.ts';
import type { Part } from '../canvas/part.ts';
import { saved } from '../canvas/pen.ts';
import { fillBox, strokeBox, strokeIcon, strokeLine } from '../canvas/shapes.ts';
import { text } from '../canvas/text.ts';
import { type AnyButton, pressable } from './button.ts';
import { drawFace } from './cards.ts';
import { rising } from './dialog.ts';
import { figuresView } from './figures.ts';

type Game = CardsScreen<unknown>;

const PANEL_HEIGHT = 96;
const GO_SIDE = 68;
const LARGEST_COVER = 60;
const SLOT_SIDE = { few: 50, many: 33 };
const GAP = 4;
const PARTY_MS = 4000;
const PARTY_COLOURS = ['#f4857f', '#6fcf8c', '#c99af0', '#e6b23c', '#4fc3e0', '#f286b8'];

export function gentleView(game: Game, gentle: GentleScreen, cards: Part): Part {
  const { decks, offersDecks, go, balloons } = gentle;
  const progress = game.figures.length > 0 ? figuresView(game.figures) : trayView(gentle, game.art);
  const covers = centred(evenRow(decks.map(coverView), 5), decks.length * LARGEST_COVER);
  const panel = withHeight(
    PANEL_HEIGHT,
    padded(row([offersDecks ? covers : progress, go && goButton(go)], 8), 10, 0),
  );
  if (!game.result) return column([cards, panel]);
  const sky = growing(skyView(balloons, game.art));
  return rising('result', column([text(game.result.title, { size: 24, bold: true }), sky, panel]));
}

function goButton(go: AnyButton): Part {
  const face = drawing(GO_SIDE, ({ pen }, box) => {
    fillBox(pen, box, Infinity, CARD.go);
    strokeIcon(pen, go.icon ?? 'play', inset(box, GO_SIDE / 4), LIGHT.surface);
  });
  return centred(pressable(go, { ...face, width: GO_SIDE }, Infinity));
}

function square(draw: Part['draw']): Part {
  return { heightAt: (width) => width, draw };
}

function coverView(deck: GentleScreen['decks'][number]): Part {
  const face = square((frame, box) => {
    const corner = box.width / 4;
    fillBox(frame.pen, box, corner, LIGHT.surface);
    drawFace(frame, deck.picture, deck.art, box);
    strokeBox(
      frame.pen,
      box,
      corner,
      deck.pressed ? CARD.go : frame.theme.rule,
      deck.pressed ? 3 : 1,
    );
  });
  return pressable(deck, face);
}

function trayView({ tray }: GentleScreen, art: DeckArt): Part {
  const slots = tray.map((face, place) =>
    square((frame, box) => {
      fillBox(frame.pen, box, Infinity, frame.theme.sunken);
      const grown = face ? frame.motion.entrance(`found ${place}`, CARD.flipMs) : 0;
      if (face && grown > 0)
        drawRoundFace(frame, face, art, around(middleOf(box), box.width * grown));
    }),
  );
  const across = slots.length > 4 ? Math.ceil(slots.length / 2) : slots.length;
  const side = slots.length > 4 ? SLOT_SIDE.many : SLOT_SIDE.few;
  return gridOf(slots, across, side);
}

function skyView(balloons: GentleScreen['balloons'], art: DeckArt): Part {
  const across = balloons.length > 9 ? 4 : balloons.length > 4 ? 3 : 2;
  const rows = Math.ceil(balloons.length / across);
  const each = balloons.map((balloon, place) => {
    const drawn: Part = {
      heightAt: (width) => 1.35 * width,
      draw(frame, box) {
        const age = PARTY_MS * frame.motion.entrance('party', PARTY_MS, linear);
        const risen = easeOut(clamp((age - 180 * place) / 1600, 0, 1));
        const y = box.y + (1 - risen) * frame.window.box.height;
        drawBalloon(
          frame,
          balloon.picture,
          art,
          { ...box, y, height: box.width },
          partyColour(place),
        );
      },
    };
    return pressable(balloon, drawn, Infinity);
  });
  return drawing(0, (frame, box) => {
    const side = Math.min((0.9 * box.width) / across, box.height / rows / 1.4);
    gridOf(each, across, side).draw(frame, box);
    drawConfetti(frame);
  });
}

/** A short last row is centred. */
function gridOf(parts: readonly Part[], across: number, width: number): Part {
  const sized = parts.map((part) => ({ ...part, width }));
  return centred(column(chunk(sized, Math.max(1, across)).map((some) => row(some, GAP))));
}

function drawBalloon(frame: Frame, face: Face, art: DeckArt, box: Box, colour: string): void {
  const { pen } = frame;
  const { width } = box;
  saved(pen, () => {
    pen.translate(middleOf(box).x, middleOf(box).y);
    pen.scale(0.88 * width, width);
    strokeLine(pen, { x: 0, y: 0 }, { x: 0, y: 0.78 }, colour, 0.015);
    fillBox(pen, around({ x: 0, y: 0.52 }, 0.12, 0.07), Infinity, colour);
    fillBox(pen, around({ x: 0, y: 0 }, 1), Infinity, colour);
    fillBox(pen, around({ x: -0.22, y: -0.34 }, 0.1), Infinity, CARD.diamondColour);
  });
  drawRoundFace(frame, face, art, inset(box, 0.18 * width));
}

function drawRoundFace(frame: Frame, face: Face, art: DeckArt, box: Box): void {
  fillBox(frame.pen, box, Infinity, LIGHT.surface);
  drawFace(frame, face, art, box);
}

function drawConfetti({ pen, motion, window }: Frame): void {
  const age = PARTY_MS * motion.entrance('party', PARTY_MS, linear);
  for (const piece of range(30)) {
    const fallen = (age - 40 * piece) / 2800;
    if (fallen <= 0 || fallen >= 1) continue;
    saved(pen, () => {
      pen.translate(
        (((piece * 37) % 100) / 100) * window.box.width,
        fallen ** 2 * window.box.height,
      );
      pen.rotate(12 * fallen + piece);
      fillBox(pen, { x: -5, y: -7, width: 10, height: 14 }, 2, partyColour(piece));
    });
  }
}

function partyColour(place: number): string {
  return PARTY_COLOURS[place % PARTY_COLOURS.length] ?? CARD.go;
}
