import type { Seat } from '../../core/game.ts';
import { at, chunk } from '../../core/list.ts';
import type { Card } from '../../games/memory/cards.ts';
import type { Language } from '../language.ts';
import { type Face, faceOf, pictureSetOf } from './decks.ts';
import type { PictureSet } from './pictures.ts';
import { difficultyAt, type Effect, PRESETS, type PresetName } from './presets.ts';
import type { MemoryOptions } from './saved.ts';
import type { Scene } from './scene.ts';
import { type Figure, figuresOf, type MemoryResult, playerName, resultOf } from './standings.ts';
import { MEMORY_TEXTS, type MemoryTexts } from './texts.ts';

export interface CardModel {
  readonly index: number;
  /** Face down, turned, or matched. */
  readonly status: 'hide' | 'view' | 'show';
  /** What a screen reader says. */
  readonly label: string;
  /** Outlasts `hide` only for as long as the card takes to close. */
  readonly face: Face | null;
  /** Who matched it, when several play. */
  readonly owner: Seat | null;
}

/** Everything that a front end draws, in words and plain JSON. */
export interface MemoryScreen {
  readonly title: string;
  readonly subtitle: string;
  readonly preset: PresetName;
  readonly effect: Effect;
  readonly aspect: number;
  readonly pictures: PictureSet | null;
  readonly rows: readonly (readonly CardModel[])[];
  readonly columns: number;
  /** Whether to swap rows and columns on an upright screen, where that keeps every neighbour. */
  readonly turnsUpright: boolean;
  readonly figures: readonly Figure[];
  readonly hint: string;
  /** The label of a button for `turnBack`, while cards are waiting for that. */
  readonly turnBack: string;
  /** For screen readers. */
  readonly announcement: string;
  readonly result: MemoryResult | null;
}

export function memoryScreen(scene: Scene, language: Language): MemoryScreen {
  const texts = MEMORY_TEXTS[language];
  const { options, phase, view } = scene;
  const { rows, columns } = options.layout;
  const cards = view.places.map((_, index) => cardModel(scene, index, language));
  const waitsForTap = phase === 'wrongPair' && options.revealMs === null;
  const hint = hintOf(scene, texts);
  return {
    title: texts.presets[options.preset],
    subtitle: `${sizeOf(options, texts)} · ${texts.decks[options.deck]}`,
    preset: options.preset,
    effect: options.effect,
    aspect: PRESETS[options.preset].aspect,
    pictures: pictureSetOf(options.deck),
    rows: chunk(cards, columns),
    columns,
    turnsUpright: columns > rows && rows * columns === cards.length,
    figures: figuresOf(scene, texts),
    hint,
    turnBack: phase === 'look' ? texts.ready : waitsForTap ? texts.turnBack : '',
    announcement: view.lastTurned === null ? hint : announceFlip(scene, view.lastTurned, language),
    result: phase === 'result' ? resultOf(scene, language) : null,
  };
}

function cardModel(scene: Scene, index: number, language: Language): CardModel {
  const texts = MEMORY_TEXTS[language];
  const { deck, players } = scene.options;
  const place = at(scene.view.places, index);
  const isMatched = place.owner !== null;
  const isUp = isMatched || scene.up.includes(index);
  const card = isMatched ? place.card : (scene.faces.get(index) ?? null);
  const label = describe(scene, index, isUp ? card : null, language);
  return {
    index,
    status: isMatched ? 'show' : isUp ? 'view' : 'hide',
    label: isMatched ? `${label}, ${texts.matched}` : label,
    face: card ? faceOf(deck, card, language) : null,
    owner: players.length > 1 ? place.owner : null,
  };
}

/** Where a card is, and what it shows. */
function describe(
  { options }: Scene,
  index: number,
  card: Card | null,
  language: Language,
): string {
  const texts = MEMORY_TEXTS[language];
  const { columns } = options.layout;
  const place = texts.place(Math.floor(index / columns) + 1, (index % columns) + 1);
  const name = card ? faceOf(options.deck, card, language).name : texts.faceDown;
  return `${place}, ${card?.side === 'b' ? texts.word(name) : name}`;
}

function announceFlip(scene: Scene, index: number, language: Language): string {
  const texts = MEMORY_TEXTS[language];
  const { open, places } = scene.view;
  const card = `${describe(scene, index, at(places, index).card, language)}.`;
  if (open.length === 1) return card;
  const left = places.filter(({ owner }) => owner === null).length / 2;
  const outcome =
    open.length === 2 ? [texts.noMatch] : [texts.match, left && texts.pairsLeft(left)];
  return [card, ...outcome, turnOf(scene, texts)].filter(Boolean).join(' ');
}

function hintOf(scene: Scene, texts: MemoryTexts): string {
  if (scene.phase === 'look') return texts.look;
  return turnOf(scene, texts) || (scene.view.attempts === 0 ? texts.firstTap : '');
}

function turnOf({ options: { players }, status }: Scene, texts: MemoryTexts): string {
  if (players.length === 1 || status.kind === 'over') return '';
  return texts.turnOf(playerName(players, status.seat, texts));
}

function sizeOf({ preset, layout }: MemoryOptions, texts: MemoryTexts): string {
  if (PRESETS[preset].sizedBy === 'pairs') return texts.pairCount(layout.pairs);
  const { rows, columns } = layout;
  const named = difficultyAt(rows, columns);
  return named ? texts.difficulties[named.name] : `${rows}×${columns}`;
}
