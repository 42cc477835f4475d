import { at } from '../../core/list.ts';
import type { PictureSet } from '../../decks/pictures.ts';
import type { Language } from '../../locales/languages.ts';
import type { Member } from '../../rooms/contest.ts';
import type { RaceRoom } from '../../rooms/kinds/race/kind.ts';
import { type ListedPair, playable } from '../memory/faces.ts';
import { deckTitle, type MemoryScreen } from '../memory/screen.ts';
import { MEMORY_TEXTS } from '../memory/texts.ts';
import { formatTime } from '../shell/timers.ts';
import { knownDeck } from './known-deck.ts';
import { namesIn } from './names.ts';
import { RACE_TEXTS } from './race-texts.ts';
import { ONLINE_TEXTS } from './texts.ts';

export interface RacerModel {
  readonly member: Member;
  /** 0 before the start. */
  readonly place: number;
  readonly name: string;
  readonly isYou: boolean;
  /** The word for it, while the racer is not connected. */
  readonly away: string;
  /** From 0 to 1. */
  readonly share: number;
  /** The pairs found, and then the time. */
  readonly progress: string;
  readonly detail: string;
  /** The label of a button for `remove`, for the teacher. */
  readonly remove: string;
}

export interface MissedPair extends ListedPair {
  readonly racers: number;
  readonly detail: string;
}

/** The projector's view. A racer sees it too, whenever there is no board to play. */
export interface RaceScreen {
  readonly subtitle: string;
  readonly phase: RaceRoom['phase'];
  readonly role: RaceRoom['role'];
  readonly heading: string;
  readonly note: string;
  readonly hasFinished: boolean;
  /** The button for `proceed`. */
  readonly next: { readonly label: string; readonly enabled: boolean } | null;
  readonly racers: readonly RacerModel[];
  readonly missed: readonly MissedPair[];
  readonly pictures: PictureSet | null;
}

export function raceScreen(room: RaceRoom, language: Language): RaceScreen {
  const texts = RACE_TEXTS[language];
  const memoryTexts = MEMORY_TEXTS[language];
  const { phase, role, cards, racers, standings, board } = room;
  const deck = knownDeck(cards, { faces: {}, pairs: [], credits: [] });
  const finished = standings?.filter(({ ms }) => ms !== null).length ?? 0;
  const headings = {
    lobby: texts.joined(racers),
    racing: texts.finished(finished, racers),
    over: texts.results,
  };
  return {
    subtitle: `${memoryTexts.pairCount(cards.pairs)} · ${deckTitle(deck, memoryTexts)}`,
    phase,
    role,
    heading: headings[phase],
    note: noteOf(room, language),
    hasFinished: board?.snapshot.status.kind === 'over',
    next: nextOf(room, language),
    racers: racersOf(room, language),
    missed: missedPairs(room, language),
    pictures: playable(deck).pictures,
  };
}

/** A racer's own board, with their place in the field. */
export function racersBoard(room: RaceRoom, board: MemoryScreen, language: Language): MemoryScreen {
  const texts = RACE_TEXTS[language];
  const place = { label: texts.place, value: `${room.place}/${room.racers}` };
  const ms = room.standings?.find(({ member }) => member === room.you)?.ms ?? 0;
  const time = { label: MEMORY_TEXTS[language].time, value: formatTime(ms) };
  const { result } = board;
  // Attempts and mistakes. There is no room for par as well.
  const tally = board.figures.slice(0, 2);
  return {
    ...board,
    figures: [place, ...tally],
    result: result && { ...result, figures: [place, time, ...tally] },
  };
}

export function missedPairs({ cards, summary }: RaceRoom, language: Language): MissedPair[] {
  if (!summary) return [];
  const deck = playable(knownDeck(cards, summary.revealed));
  return summary.missed.flatMap(({ pair, racers }) =>
    deck
      .list(pair, language)
      .map((listed) => ({ ...listed, racers, detail: RACE_TEXTS[language].missedBy(racers) })),
  );
}

function noteOf({ role, phase, you, place, racers }: RaceRoom, language: Language): string {
  const texts = RACE_TEXTS[language];
  if (role === 'spectator') return you === null ? '' : texts.removed;
  if (role === 'teacher') return '';
  return phase === 'lobby' ? texts.youAreIn : texts.yourPlace(place, racers);
}

function nextOf(room: RaceRoom, language: Language): RaceScreen['next'] {
  const texts = RACE_TEXTS[language];
  const { role, phase, racers, you, hasFreeSeat } = room;
  if (role === 'teacher') return { label: texts.next[phase], enabled: racers > 0 };
  return role === 'spectator' && you !== null
    ? { label: texts.rejoin, enabled: hasFreeSeat }
    : null;
}

function racersOf(room: RaceRoom, language: Language): RacerModel[] {
  const texts = RACE_TEXTS[language];
  const names = namesIn(room, language);
  const { pairs } = room.cards;
  const hasStarted = room.phase !== 'lobby';
  return (room.standings ?? []).map(({ member, found, attempts, mistakes, ms }, rank) => ({
    member,
    place: hasStarted ? rank + 1 : 0,
    name: at(names, member),
    isYou: member === room.you,
    away: room.present.includes(member) ? '' : ONLINE_TEXTS[language].away,
    share: found / pairs,
    progress: !hasStarted ? '' : ms === null ? `${found}/${pairs}` : formatTime(ms),
    detail: room.phase === 'over' ? texts.tally(attempts, mistakes) : '',
    remove: room.role === 'teacher' ? texts.remove(at(names, member)) : '',
  }));
}
