import type { Seat } from '../../core/game.ts';
import { at, unique } from '../../core/list.ts';
import { grade, score } from '../../games/memory/score.ts';
import type { Texts } from '../../locales/texts.ts';
import type { ListedPair } from './faces.ts';
import { isWaiting, type Scene } from './scene.ts';

type MemoryTexts = Texts['memory'];

/** A number with its name: a solo player's attempts, say, or one player's pairs. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  /** A remark on a player, such as that they are away. */
  readonly note?: string;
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

export function figuresOf(scene: Scene, texts: MemoryTexts): Figure[] {
  const { settings, players, status, view } = scene;
  if (players.length > 1) {
    return players.map(({ name }, seat) => ({
      label: name,
      value: settings.scored ? `${view.won[seat]}` : '',
      seat,
      toMove: status.kind === 'playing' && status.seat === seat && !isWaiting(scene),
    }));
  }
  if (!settings.scored) return [];
  return [
    { label: texts.attempts, value: `${view.attempts}` },
    { label: texts.mistakes, value: `${view.mistakes}` },
  ];
}

export function resultOf(scene: Scene, texts: MemoryTexts): MemoryResult {
  const { view, faces, players } = scene;
  const { scored } = scene.settings;
  const missed = scored ? view.missed : [];
  const all = unique(view.places.map(({ card }) => card?.pair ?? ''));
  const found = all.filter((pair) => !missed.includes(pair));
  return {
    title: scored ? verdictOf(scene, texts) : texts.allFound,
    score: scored && players.length === 1 ? texts.score(score(view)) : '',
    remark: '',
    figures: scored ? figuresOf(scene, texts) : [],
    groups: [
      { heading: texts.missed, pairs: missed.flatMap(faces.list) },
      { heading: texts.found, pairs: found.flatMap(faces.list) },
    ].filter(({ pairs }) => pairs.length > 0),
    credits: faces.credits,
  };
}

function verdictOf({ players, status, view }: Scene, texts: MemoryTexts): string {
  if (players.length === 1) return texts.grades[grade(score(view))];
  const winners = status.kind === 'over' ? status.winners : [];
  if (winners.length > 1) {
    const tied = winners.map((seat) => at(players, seat));
    return texts.tie(tied.sort((a, b) => +b.isYou - +a.isYou).map(({ name }) => name));
  }
  const { name, isYou } = at(players, at(winners, 0));
  return isYou ? texts.youWin : texts.wins(name);
}
