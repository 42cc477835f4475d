import type { Seat } from '../../core/game.ts';
import { at, unique } from '../../core/list.ts';
import { par } from '../../games/memory/odds.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import { grade, score } from '../../games/memory/score.ts';
import type { Language } from '../../locales/languages.ts';
import { formatTime } from '../shell/timers.ts';
import { type ListedPair, playable } from './faces.ts';
import type { Scene } from './scene.ts';
import { MEMORY_TEXTS, type MemoryTexts } from './texts.ts';

/** A number with its name: a solo player's attempts, say, or one player's pairs. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly seat?: Seat;
  readonly toMove?: boolean;
}

export interface MemoryResult {
  readonly title: string;
  readonly score: string;
  readonly remark: string;
  readonly figures: readonly Figure[];
  /** The right pairs, the missed ones first, so that a wrong one is not what is remembered. */
  readonly groups: readonly { readonly heading: string; readonly pairs: readonly ListedPair[] }[];
  readonly credits: readonly string[];
}

export function playerName({ options, names }: Scene, seat: Seat, texts: MemoryTexts): string {
  if (names) return at(names, seat);
  const { players } = options;
  const people = players.filter((player) => player === 'person').length;
  if (players[seat] === 'person') return people === 1 ? texts.you : texts.player(seat + 1);
  const number = players.slice(0, seat + 1).filter((player) => player !== 'person').length;
  return texts.computer(players.length - people === 1 ? '' : `${number}`);
}

export function figuresOf(scene: Scene, texts: MemoryTexts): Figure[] {
  const { options, status, view, best } = scene;
  const { players, layout, ids, timed } = options;
  const { scored } = PRESETS[options.preset];
  if (players.length > 1) {
    return view.won.map((pairs, seat) => ({
      label: playerName(scene, seat, texts),
      value: scored ? `${pairs}` : '',
      seat,
      toMove: status.kind === 'playing' && status.seat === seat,
    }));
  }
  if (!scored) return [];
  const figures = [
    { label: texts.attempts, value: `${view.attempts}` },
    { label: texts.mistakes, value: `${view.mistakes}` },
  ];
  if (timed) figures.push({ label: texts.time, value: formatTime(scene.elapsedMs) });
  // Par supposes that no picture repeats, and that no card is known at the start.
  const drawnFrom = playable(options.deck).pairs.slice(ids.min - 1, ids.max);
  if (layout.pairs <= unique(drawnFrom.map(([{ pair }]) => pair)).length && !options.openingLook) {
    figures.push({ label: texts.par, value: par(layout.pairs).toFixed(1) });
  }
  if (best) figures.push({ label: texts.best, value: `${best.attempts}` });
  return figures;
}

export function resultOf(scene: Scene, language: Language): MemoryResult {
  const texts = MEMORY_TEXTS[language];
  const { options, view, best } = scene;
  const { scored } = PRESETS[options.preset];
  const missed = scored ? view.missed : [];
  const all = unique(view.places.map(({ card }) => card?.pair ?? ''));
  const deck = playable(options.deck);
  const group = (heading: string, pairs: readonly string[]): MemoryResult['groups'][number] => ({
    heading,
    pairs: pairs.flatMap((pair) => deck.list(pair, language)),
  });
  const found = all.filter((pair) => !missed.includes(pair));
  const bestTime =
    options.timed && best?.ms ? [{ label: texts.bestTime, value: formatTime(best.ms) }] : [];
  return {
    title: scored ? verdictOf(scene, texts) : texts.allFound,
    score: scored && options.players.length === 1 ? texts.score(score(view)) : '',
    remark: scene.wasBeaten ? texts.newBest : '',
    figures: scored ? [...figuresOf(scene, texts), ...bestTime] : [],
    groups: [group(texts.missed, missed), group(texts.found, found)].filter(
      ({ pairs }) => pairs.length > 0,
    ),
    credits: typeof options.deck === 'string' ? [] : options.deck.credits,
  };
}

function verdictOf(scene: Scene, texts: MemoryTexts): string {
  const { options, status, view } = scene;
  if (options.players.length === 1) return texts.grades[grade(score(view))];
  const winners = status.kind === 'over' ? status.winners : [];
  return winners.length === 1 ? texts.wins(playerName(scene, at(winners, 0), texts)) : texts.tie;
}
