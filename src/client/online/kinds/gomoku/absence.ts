// What a Gomoku player is told, and may do, when the opponent is away and no clock is running.
import type { Texts } from '../../../../locales/texts.ts';
import type { GomokuRoom } from '../../../../rooms/kinds/gomoku/kind.ts';
import type { Member } from '../../../../rooms/member.ts';
import { joinNames, type Prompt, requestButton } from '../../turns/screen.ts';

function awaitedIn({ seating, you, isWaiting, clocks, present }: GomokuRoom): Member[] {
  if (you === null || isWaiting || clocks?.running) return [];
  return seating.filter((member) => member !== you && !present.includes(member));
}

export function absenceNote(room: GomokuRoom, texts: Texts): string {
  const away = awaitedIn(room);
  return away.length > 0 ? texts.gomokuRoom.isAway(joinNames(away, room, texts)) : '';
}

/** Nobody loses a game in which they have not moved, but their seat can go to someone else. */
export function absencePrompt(room: GomokuRoom, texts: Texts): Prompt | null {
  const without = awaitedIn(room).filter((member) => room.gone.includes(member));
  if (without.length === 0) return null;
  const { claim, callOff, freeSeat } = texts.gomokuRoom;
  const first = without.some((member) => room.moved.includes(member))
    ? requestButton(claim, { kind: 'claim' })
    : requestButton(freeSeat, { kind: 'playOn', without });
  return {
    text: texts.room.hasLeft(joinNames(without, room, texts), 1),
    replies: [first, requestButton(callOff, { kind: 'callOff' }, { look: 'outlined' })],
  };
}
