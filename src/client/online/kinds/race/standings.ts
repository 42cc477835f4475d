import { at } from '../../../../core/list.ts';
import type { Texts } from '../../../../locales/texts.ts';
import { formatCode } from '../../../../rooms/codes.ts';
import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import type { Member } from '../../../../rooms/member.ts';
import type { DeckArt, Faces, ListedPair } from '../../../memory/faces.ts';
import { button, link } from '../../../shell/button.ts';
import { formatTime } from '../../../shell/format-time.ts';
import type { Button, NavigateIntent } from '../../../shell/page.ts';
import type { NicknameModel } from '../../entry.ts';
import type { InvitationModel } from '../../invitation.ts';
import { type RaceResults, resultsRoute } from './kept.ts';
import {
  missedPairs,
  type Ranking,
  RESULT_FILES,
  type ResultFile,
  racerNames,
  resultNote,
} from './results.ts';

export type RaceIntent =
  | { readonly type: 'rejoin' | 'proceed' | 'showStandings' }
  | { readonly type: 'remove'; readonly member: Member }
  | { readonly type: 'saveFile'; readonly file: ResultFile };

type Race = Ranking &
  Pick<
    RaceRoom,
    'phase' | 'role' | 'you' | 'place' | 'racers' | 'waiting' | 'present' | 'cards' | 'hasFreeSeat'
  >;

export interface RacerModel {
  readonly member: Member;
  /** This is 0 before the start. */
  readonly place: number;
  readonly name: string;
  readonly isYou: boolean;
  /** This gives the attempts once the race is over, and until then says who is away. It marks a latecomer. */
  readonly detail: string;
  /** The share of the pairs that has been found is from 0 to 1. */
  readonly share: number;
  /** This gives the pairs found, and then the finishing time. */
  readonly progress: string;
  /** Only the teacher has this button. */
  readonly remove: Button<RaceIntent> | null;
}

/** What the class can learn from a race that is over. */
export interface SummaryModel {
  readonly heading: string;
  readonly missed: readonly (ListedPair & { readonly detail: string })[];
  readonly files: readonly Button<RaceIntent>[];
  /** Links to the results of the room's other races. */
  readonly others: readonly Button[];
}

/** The projector's screen. A racer sees it too, whenever there is no board to play. */
export interface StandingsScreen extends Pick<RaceRoom, 'phase' | 'role' | 'round'> {
  readonly kind: 'race';
  readonly shows: 'standings';
  readonly art: DeckArt;
  readonly invitation: InvitationModel | null;
  readonly nickname: NicknameModel | null;
  readonly note: string;
  readonly heading: string;
  readonly next: Button<RaceIntent | NavigateIntent> | null;
  readonly racers: readonly RacerModel[];
  readonly summary: SummaryModel | null;
}

export function standingsOf(
  room: Race,
  kept: readonly RaceResults[],
  faces: Faces,
  texts: Texts,
): StandingsScreen {
  const { phase, role, round, racers, standings } = room;
  const finished = standings?.filter(({ ms }) => ms !== null).length ?? 0;
  const headings = {
    lobby: texts.race.joined(racers),
    racing: texts.race.finished(finished, racers),
    over: round > 1 || kept.length > 1 ? texts.race.resultsOf(round) : texts.race.results,
  };
  return {
    kind: 'race',
    shows: 'standings',
    phase,
    role,
    round,
    invitation: null,
    nickname: null,
    art: faces.art,
    note: noteOf(room, texts),
    heading: headings[phase],
    next: nextOf(room, texts),
    racers: racersOf(room, texts),
    summary: phase === 'over' ? summaryOf(room, kept, faces, texts) : null,
  };
}

function noteOf(room: Race, { race: texts }: Texts): string {
  const { role, phase, you, place, racers, waiting, code } = room;
  const forLatecomers = phase === 'racing' ? texts.codeToJoin(formatCode(code)) : '';
  if (role === 'spectator') return you === null ? forLatecomers : texts.removed;
  if (role === 'teacher') return waiting > 0 ? texts.waiting(waiting) : forLatecomers;
  if (place === 0) return texts.youAreNext;
  return phase === 'lobby' ? texts.youAreIn : texts.yourPlace(place, racers);
}

function nextOf(room: Race, { race: texts }: Texts): Button<RaceIntent> | null {
  const { role, phase, racers, waiting, you, hasFreeSeat } = room;
  const look = phase === 'racing' ? 'outlined' : 'primary';
  if (role === 'teacher')
    return button(texts.next[phase], { type: 'proceed' }, { look, enabled: racers + waiting > 0 });
  const wasRemoved = role === 'spectator' && you !== null;
  return wasRemoved
    ? button(texts.rejoin, { type: 'rejoin' }, { look, enabled: hasFreeSeat })
    : null;
}

function racersOf(room: Race, texts: Texts): RacerModel[] {
  const { phase, role, you, present, cards, standings } = room;
  const names = racerNames(room, texts);
  return (standings ?? []).map((standing, rank) => {
    const { member, found, attempts, mistakes, ms, isLate } = standing;
    const name = at(names, member);
    const details =
      phase === 'over'
        ? [resultNote(standing, texts), attempts > 0 && texts.race.tally(attempts, mistakes)]
        : [isLate && texts.race.late, !present.includes(member) && texts.room.away];
    const progress = ms === null ? `${found}/${cards.pairs}` : formatTime(ms);
    const remove = button(texts.race.remove(name), { type: 'remove', member }, { icon: 'close' });
    return {
      member,
      place: phase === 'lobby' ? 0 : rank + 1,
      name,
      isYou: member === you,
      detail: details.filter(Boolean).join(' · '),
      share: found / cards.pairs,
      progress: phase === 'lobby' ? '' : progress,
      remove: role === 'teacher' ? remove : null,
    };
  });
}

function summaryOf(
  room: Race,
  kept: readonly RaceResults[],
  faces: Faces,
  { race: texts }: Texts,
): SummaryModel {
  const missed = missedPairs(room, faces);
  const files = room.role === 'teacher' ? RESULT_FILES : [];
  return {
    heading: missed.length > 0 ? texts.mostMissed : texts.noneMissed,
    missed: missed.map(({ racers, ...pair }) => ({ ...pair, detail: texts.missedBy(racers) })),
    others: kept
      .filter(({ round }) => round !== room.round)
      .map((other) => link(texts.resultsOf(other.round), resultsRoute(other), { look: 'link' })),
    files: files.map((file) =>
      button(texts.files[file], { type: 'saveFile', file }, { look: 'outlined' }),
    ),
  };
}
