import type { Seat } from '../../core/game.ts';
import { at, chunk } from '../../core/list.ts';
import type { Card } from '../../games/memory/cards.ts';
import type { Texts } from '../../locales/texts.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import type { DeckArt, Face } from './faces.ts';
import { type Figure, figuresOf, type MemoryResult, resultOf } from './result.ts';
import type { CardSettings, Scene } from './scene.ts';

type MemoryTexts = Texts['memory'];

export interface TapCardIntent {
  readonly type: 'tapCard';
  readonly index: number;
}

export type MemoryIntent = TapCardIntent | { readonly type: 'turnBack' };

interface CardModel {
  readonly index: number;
  /** Face down, turned, or matched. */
  readonly status: 'hide' | 'view' | 'show';
  /** What a screen reader says. */
  readonly label: string;
  /** It outlasts `hide` only for as long as the card takes to close. */
  readonly face: Face | null;
  /** The colour of its back, where the deck has its own. */
  readonly back: string | null;
  /** Who matched it, when several play. */
  readonly owner: Seat | null;
}

/** A board of cards with its panel, as a game on this device and a room both show it. */
export interface CardsScreen<Intent> extends Pick<CardSettings, 'theme' | 'effect' | 'aspect'> {
  /** What a screen reader calls the board. */
  readonly label: string;
  readonly art: DeckArt;
  readonly rows: readonly (readonly CardModel[])[];
  readonly columns: number;
  /** Whether to swap rows and columns on an upright screen, where that keeps every neighbour. */
  readonly turnsUpright: boolean;
  readonly figures: readonly Figure[];
  readonly statusLine: string;
  readonly statusButton: Button<Intent> | null;
  readonly result: (MemoryResult & { readonly again: Button<Intent> | null }) | null;
}

export interface CardsContent {
  readonly announcement: string;
  readonly game: CardsScreen<MemoryIntent>;
}

export function cardsContent(scene: Scene, texts: MemoryTexts): CardsContent {
  const { phase, view } = scene;
  const { layout, theme, effect, aspect, revealMs } = scene.settings;
  const { rows, columns } = layout;
  const cards = view.places.map((_, index) => cardModel(scene, index, texts));
  const waitsForTap = phase === 'wrongPair' && revealMs === null;
  const turnBack = phase === 'look' ? texts.ready : waitsForTap && texts.turnBack;
  const statusLine =
    phase === 'look'
      ? texts.look
      : turnOf(scene, texts) || (view.attempts === 0 ? texts.firstTap : '');
  return {
    announcement:
      view.lastTurned === null ? statusLine : announceFlip(scene, view.lastTurned, texts),
    game: {
      label: texts.cards,
      theme,
      effect,
      aspect,
      art: scene.faces.art,
      rows: chunk(cards, columns),
      columns,
      turnsUpright: columns > rows && rows * columns === cards.length,
      figures: figuresOf(scene, texts),
      statusLine,
      statusButton: turnBack ? button(turnBack, { type: 'turnBack' }, { look: 'primary' }) : null,
      result: phase === 'result' ? { ...resultOf(scene, texts), again: null } : null,
    },
  };
}

function cardModel(scene: Scene, index: number, texts: MemoryTexts): CardModel {
  const place = at(scene.view.places, index);
  const isMatched = place.owner !== null;
  const isUp = isMatched || scene.up.has(index);
  const card = isMatched ? place.card : (scene.up.get(index) ?? scene.closing.get(index));
  const label = describeCard(scene, index, isUp ? card : null, texts);
  return {
    index,
    status: isMatched ? 'show' : isUp ? 'view' : 'hide',
    label: isMatched ? `${label}, ${texts.matched}` : label,
    face: card ? scene.faces.faceOf(card) : null,
    back: scene.settings.backs[index] ?? null,
    owner: scene.players.length > 1 ? place.owner : null,
  };
}

/** Says where a card is, and what it shows. */
function describeCard(
  { settings, faces }: Scene,
  index: number,
  card: Card | null | undefined,
  texts: MemoryTexts,
): string {
  const { columns } = settings.layout;
  const place = texts.place(Math.floor(index / columns) + 1, (index % columns) + 1);
  return `${place}, ${card ? faces.describe(card) : texts.faceDown}`;
}

function announceFlip(scene: Scene, index: number, texts: MemoryTexts): string {
  const { open, places } = scene.view;
  const card = `${describeCard(scene, index, at(places, index).card, texts)}.`;
  if (open.length === 1) return card;
  const left = places.filter(({ owner }) => owner === null).length / 2;
  const outcome =
    open.length === 2 ? [texts.noMatch] : [texts.match, left && texts.pairsLeft(left)];
  return [card, ...outcome, turnOf(scene, texts)].filter(Boolean).join(' ');
}

function turnOf({ players, status }: Scene, texts: MemoryTexts): string {
  if (players.length === 1 || status.kind === 'over') return '';
  const { name, isYou } = at(players, status.seat);
  return isYou ? texts.yourTurn : texts.turnOf(name);
}
