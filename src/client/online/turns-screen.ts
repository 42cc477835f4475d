// The parts of a room's screen for a game that is played in turns.
import { at } from '../../core/list.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import type { Language } from '../../locales/languages.ts';
import { timeLeft } from '../../match/clocks.ts';
import type { Member } from '../../rooms/contest.ts';
import type { GomokuRoom } from '../../rooms/kinds/gomoku/kind.ts';
import type { MemoryRoom } from '../../rooms/kinds/memory/kind.ts';
import type { RoomView } from '../../rooms/registry.ts';
import { isQuestion } from '../gomoku/opening-words.ts';
import { MEMORY_TEXTS } from '../memory/texts.ts';
import { formatTime } from '../shell/timers.ts';
import type { OnlineGomoku } from './gomoku-round.ts';
import type { OnlineMemory } from './memory-round.ts';
import { namesIn } from './names.ts';
import type { GameParts, Prompt, RoomScreen } from './screen.ts';
import { ONLINE_TEXTS } from './texts.ts';

const LOW_TIME_MS = 20_000;

export interface PlayerModel {
  readonly name: string;
  /** "You", or whether the player is connected. */
  readonly note: string;
  readonly isPresent: boolean;
  readonly colour: Colour;
  readonly toMove: boolean;
  readonly clock: string;
  readonly isShortOfTime: boolean;
}

export function gomokuParts(
  room: GomokuRoom,
  round: OnlineGomoku,
  now: number,
  language: Language,
): GameParts {
  const texts = ONLINE_TEXTS[language];
  const { seating, clocks, timeControl, hasFreeSeat } = room;
  const { status, view } = round.table.frame;
  const names = seatNames(room, language);
  const players = seating.map((member, seat): PlayerModel => {
    const ms = clocks && timeLeft(clocks, seat, now);
    return {
      name: at(names, seat),
      note: member === room.you ? MEMORY_TEXTS[language].you : presenceOf(room, member, language),
      isPresent: room.present.includes(member),
      colour: at(view.colours, seat),
      toMove: status.kind === 'playing' && status.seat === seat,
      clock: ms === null ? '' : formatTime(ms),
      isShortOfTime: ms !== null && ms < LOW_TIME_MS,
    };
  });
  const screen = round.screen(names, !hasFreeSeat && !room.offer, !hasFreeSeat);
  const isIdle = hasFreeSeat && !round.table.isOwnTurn;
  const clockNote = clocks && !clocks.running && !screen.result ? texts.clocksWait : '';
  const gomoku = {
    ...screen,
    hint: screen.hint || clockNote,
    ...(isIdle && { turn: texts.waiting(1) }),
  };
  const subtitle = [screen.subtitle, timeControl && texts.timeControl(timeControl)];
  return {
    subtitle: subtitle.filter(Boolean).join(' · '),
    announcement: screen.announcement,
    again: screen.result && rematchOf(room, language),
    prompt: offerPrompt(room, round, language),
    players,
    gomoku,
  };
}

export function memoryParts(room: MemoryRoom, round: OnlineMemory, language: Language): GameParts {
  const { seating, people, you, present } = room;
  const names = seatNames(room, language);
  const screen = round.screen(
    seating.map((member, seat) => (member === you ? MEMORY_TEXTS[language].you : at(names, seat))),
  );
  const figures = screen.figures.map((figure, seat) => {
    const member = at(seating, seat);
    const isAway = member < people.length && !present.includes(member);
    const label = `${ONLINE_TEXTS[language].away} · ${figure.label}`;
    return isAway ? { ...figure, label } : figure;
  });
  const missing = seating.length - people.length;
  const hint = missing > 0 ? ONLINE_TEXTS[language].waiting(missing) : screen.hint;
  return {
    subtitle: screen.subtitle,
    announcement: missing > 0 ? hint : screen.announcement,
    again: screen.result && rematchOf(room, language),
    memory: { ...screen, figures, hint },
  };
}

function seatNames(room: GomokuRoom | MemoryRoom, language: Language): string[] {
  const names = namesIn(room, language);
  return room.seating.map((member) => names[member] ?? ONLINE_TEXTS[language].freeSeat);
}

function presenceOf({ people, present }: RoomView, member: Member, language: Language): string {
  const { connected, away } = ONLINE_TEXTS[language];
  if (member >= people.length) return '';
  return present.includes(member) ? connected : away;
}

function rematchOf(room: GomokuRoom | MemoryRoom, language: Language): RoomScreen['again'] {
  const texts = ONLINE_TEXTS[language];
  const { you, seating, offer } = room;
  if (you === null) return null;
  const label = texts.rematch;
  if (!offer) return { label, note: '', enabled: true };
  if (offer.agreed.includes(seating.indexOf(you)))
    return { label, note: texts.rematchOffered, enabled: false };
  const note = texts.wantsRematch(at(seatNames(room, language), at(offer.agreed, 0)));
  return { label, note, enabled: true };
}

function offerPrompt(room: GomokuRoom, round: OnlineGomoku, language: Language): Prompt | null {
  const texts = ONLINE_TEXTS[language];
  const { offer, seating, board } = room;
  if (room.you === null || !offer || offer.kind === 'rematch') return null;
  const proposer = at(offer.agreed, 0);
  if (seating[proposer] === room.you) {
    // The prompt would take the place of an opening rule's question, which must be answered.
    const { isOwnTurn, frame } = round.table;
    if (isOwnTurn && frame.view.task && isQuestion(frame.view.task)) return null;
    return { text: texts.offered[offer.kind], yes: '', no: texts.withdraw };
  }
  const name = at(seatNames(room, language), proposer);
  const move = board?.split(' ')[offer.to ?? -1] ?? '';
  const text = offer.kind === 'draw' ? texts.offersDraw(name) : texts.wantsTakeback(name, move);
  return { text, yes: texts.accept, no: texts.decline };
}
