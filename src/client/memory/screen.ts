import type { Seat } from '../../core/game.ts';
import { at, chunk } from '../../core/list.ts';
import type { DeckSource } from '../../decks/deck-source.ts';
import type { PictureSet } from '../../decks/pictures.ts';
import { difficultyAt, type Effect, PRESETS, type PresetName } from '../../games/memory/presets.ts';
import type { Language } from '../../locales/languages.ts';
import { type Face, type Playable, playable } from './faces.ts';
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
  /** The colour of its back, where the deck has its own. */
  readonly back: string | null;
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
  const deck = playable(options.deck);
  const cards = view.places.map((_, index) => cardModel(scene, deck, index, language));
  const waitsForTap = phase === 'wrongPair' && options.revealMs === null;
  const hint = hintOf(scene, texts);
  return {
    title: texts.presets[options.preset],
    subtitle: `${sizeOf(options, texts)} · ${deckTitle(options.deck, texts)}`,
    preset: options.preset,
    effect: options.effect,
    aspect: PRESETS[options.preset].aspect,
    pictures: deck.pictures,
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

export function deckTitle(deck: DeckSource, texts: MemoryTexts): string {
  return typeof deck === 'string' ? texts.decks[deck] : deck.title || texts.untitled;
}

function cardModel(scene: Scene, deck: Playable, index: number, language: Language): CardModel {
  const texts = MEMORY_TEXTS[language];
  const { deck: source, players } = scene.options;
  const place = at(scene.view.places, index);
  const isMatched = place.owner !== null;
  const isUp = isMatched || scene.up.has(index);
  const card = isMatched ? place.card : (scene.up.get(index) ?? scene.closing.get(index));
  const face = card ? deck.faceOf(card, language) : null;
  const label = describe(scene, index, isUp ? face : null, texts);
  const style = typeof source === 'string' ? {} : source.styles[scene.sides[index] ?? 'a'];
  return {
    index,
    status: isMatched ? 'show' : isUp ? 'view' : 'hide',
    label: isMatched ? `${label}, ${texts.matched}` : label,
    face,
    back: style.back ?? null,
    owner: players.length > 1 ? place.owner : null,
  };
}

/** Where a card is, and what it shows. */
function describe(
  { options }: Scene,
  index: number,
  face: Face | null,
  texts: MemoryTexts,
): string {
  const { columns } = options.layout;
  const place = texts.place(Math.floor(index / columns) + 1, (index % columns) + 1);
  const isWord = face && options.deck === 'words' && !face.picture;
  return `${place}, ${isWord ? texts.word(face.name) : (face?.name ?? texts.faceDown)}`;
}

function announceFlip(scene: Scene, index: number, language: Language): string {
  const texts = MEMORY_TEXTS[language];
  const { open, places } = scene.view;
  const turned = at(places, index).card;
  const face = turned && playable(scene.options.deck).faceOf(turned, language);
  const card = `${describe(scene, index, face, texts)}.`;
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

function turnOf(scene: Scene, texts: MemoryTexts): string {
  const { options, status } = scene;
  if (options.players.length === 1 || status.kind === 'over') return '';
  return texts.turnOf(playerName(scene, status.seat, texts));
}

function sizeOf({ preset, layout }: MemoryOptions, texts: MemoryTexts): string {
  if (PRESETS[preset].sizedBy === 'pairs') return texts.pairCount(layout.pairs);
  const { rows, columns } = layout;
  const named = difficultyAt(rows, columns);
  return named ? texts.difficulties[named.name] : `${rows}×${columns}`;
}
