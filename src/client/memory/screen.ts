import type { Seat } from '../../core/game.ts';
import { at } from '../../core/list.ts';
import type { Card } from '../../games/memory/cards.ts';
import type { Texts } from '../../locales/texts.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import type { DeckArt, Face } from './faces.ts';
import { type Figure, figuresOf, type MemoryResult, resultOf } from './result.ts';
import { type CardSettings, isWaiting, type Scene } from './scene.ts';

type MemoryTexts = Texts['memory'];

export interface TapCardIntent {
  readonly type: 'tapCard';
  readonly index: number;
}

export type MemoryIntent = TapCardIntent | { readonly type: 'turnBack' };

interface CardModel {
  readonly index: number;
  /** Counted from 0. A row may have gaps. */
  readonly column: number;
  /** Face down, turned, or matched. */
  readonly status: 'hide' | 'view' | 'show';
  /** What a screen reader says. */
  readonly label: string;
  /** It outlasts `hide` only for as long as the card takes to close. */
  readonly face: Face | null;
  /** The colour of its back, where the deck has its own. */
  readonly back: string | null;
  /** Stands on its back, where a class calls the cards out. */
  readonly number?: number;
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
  readonly figures: readonly Figure[];
  readonly statusLine: string;
  readonly statusButton: Button<Intent> | null;
  readonly result: (MemoryResult & ResultButtons<Intent>) | null;
}

interface ResultButtons<Intent> {
  readonly again: Button<Intent> | null;
  /** Turns down a rematch. */
  readonly decline?: Button<Intent> | null;
}

export interface CardsContent {
  readonly announcement: string;
  readonly game: CardsScreen<MemoryIntent>;
}

export function cardsContent(scene: Scene, texts: MemoryTexts): CardsContent {
  const { phase, view, drawnAt } = scene;
  const { theme, effect, aspect, revealMs } = scene.settings;
  const rows: CardModel[][] = [];
  for (const [index, { row }] of drawnAt.entries()) {
    rows[row] ??= [];
    rows[row].push(cardModel(scene, index, texts));
  }
  const waitsForTap = phase === 'wrongPair' && revealMs === null;
  const turnBack = phase === 'look' ? texts.ready : waitsForTap && texts.turnBack;
  const statusLine = statusOf(scene, texts);
  return {
    announcement:
      view.lastTurned === null ? statusLine : announceFlip(scene, view.lastTurned, texts),
    game: {
      label: texts.cards,
      theme,
      effect,
      aspect,
      art: scene.faces.art,
      rows,
      columns: Math.max(...drawnAt.map(({ column }) => column)) + 1,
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
    column: at(scene.drawnAt, index).column,
    status: isMatched ? 'show' : isUp ? 'view' : 'hide',
    label: isMatched ? `${label}, ${texts.matched}` : label,
    face: card ? scene.faces.faceOf(card) : null,
    back: scene.settings.backs[index] ?? null,
    owner: scene.players.length > 1 ? place.owner : null,
  };
}

/** Says where a card is, and what it shows. */
function describeCard(
  { drawnAt, faces }: Scene,
  index: number,
  card: Card | null | undefined,
  texts: MemoryTexts,
): string {
  const { row, column } = at(drawnAt, index);
  return `${texts.place(row + 1, column + 1)}, ${card ? faces.describe(card) : texts.faceDown}`;
}

function announceFlip(scene: Scene, index: number, texts: MemoryTexts): string {
  const { open, places } = scene.view;
  const card = `${describeCard(scene, index, at(places, index).card, texts)}.`;
  if (open.length === 1) return card;
  const turn = turnOf(scene, texts);
  // The wrong pair has been told of already, while it was nobody's turn.
  if (turn && open.length === 2 && scene.settings.revealMs !== null) return turn;
  const left = places.filter(({ owner }) => owner === null).length / 2;
  const outcome =
    open.length === 2 ? [texts.noMatch] : [texts.match, left && texts.pairsLeft(left)];
  return [card, ...outcome, turn].filter(Boolean).join(' ');
}

function statusOf(scene: Scene, texts: MemoryTexts): string {
  if (scene.phase === 'look') return texts.look;
  if (scene.players.length === 1) return scene.view.attempts === 0 ? texts.firstTap : '';
  return isWaiting(scene) ? texts.noMatch : turnOf(scene, texts);
}

function turnOf(scene: Scene, texts: MemoryTexts): string {
  const { players, status } = scene;
  if (players.length === 1 || status.kind === 'over' || isWaiting(scene)) return '';
  const { name, isYou } = at(players, status.seat);
  return isYou ? texts.yourTurn : texts.turnOf(name);
}
