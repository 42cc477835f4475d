// The parts of a screen that are the same in every game that is played in turns.
import type { Status } from '../../../core/game.ts';
import { at } from '../../../core/list.ts';
import type { Texts } from '../../../locales/texts.ts';
import { timeLeft } from '../../../match/clocks.ts';
import type { Member } from '../../../rooms/member.ts';
import type { Action } from '../../../rooms/protocol.ts';
import type { TurnsView } from '../../../rooms/turns.ts';
import type { CommonView } from '../../../rooms/view.ts';
import { button } from '../../shell/button.ts';
import { formatTime } from '../../shell/format-time.ts';
import type { Button } from '../../shell/page.ts';
import { namesIn } from '../names.ts';

const LOW_TIME_MS = 20_000;

export type TurnsRoom<Board = unknown> = CommonView & TurnsView<Board>;

export type TurnsIntent =
  | { readonly type: 'request'; readonly action: Action }
  | { readonly type: 'confirmResigning'; readonly yes: boolean };

export interface PlayerModel {
  readonly name: string;
  /** This says "You", or whether the player is connected. */
  readonly note: string;
  readonly isYou: boolean;
  readonly isPresent: boolean;
  readonly toMove: boolean;
  readonly clock: string;
  readonly isShortOfTime: boolean;
  /** A kind whose players have colours adds this, for the stylesheets. */
  readonly colour?: string;
}

/** A question that takes the place of the status line, so that the board stays in sight. */
export interface Prompt {
  readonly text: string;
  readonly replies: readonly Button<TurnsIntent>[];
}

export interface Rematch {
  /** A spectator has no button. */
  readonly again: Button<TurnsIntent> | null;
  /** This is there while someone else's offer waits for the viewer's answer. */
  readonly decline: Button<TurnsIntent> | null;
  /** This says who has asked for the rematch, declined it or left. */
  readonly note: string;
}

/** Makes a button that asks the room for an action. */
export function requestButton(
  label: string,
  action: Action,
  details: Partial<Pick<Button, 'look' | 'icon' | 'enabled'>> = { look: 'primary' },
): Button<TurnsIntent> {
  return button(label, { type: 'request', action }, details);
}

/** Lists the members who are gone, and whom the room still waits for. */
export function awaitedGone({ gone, skipped }: TurnsRoom): Member[] {
  return gone.filter((member) => !skipped.includes(member));
}

export function joinNames(members: readonly Member[], room: TurnsRoom, texts: Texts): string {
  const names = namesIn(room, texts);
  return texts.room.list(members.map((member) => at(names, member)));
}

export function playersOf(
  room: TurnsRoom,
  status: Status,
  now: number,
  texts: Texts,
): PlayerModel[] {
  const { seating, clocks, you, present } = room;
  const names = seatNames(room, texts);
  return seating.map((member, seat) => {
    const ms = clocks && timeLeft(clocks, seat, now);
    return {
      name: at(names, seat),
      note: member === you ? texts.shell.you : presenceOf(room, member, texts),
      isYou: member === you,
      isPresent: present.includes(member),
      toMove: status.kind === 'playing' && status.seat === seat,
      clock: ms === null ? '' : formatTime(ms),
      isShortOfTime: ms !== null && ms < LOW_TIME_MS,
    };
  });
}

export function rematchOf(room: TurnsRoom, texts: Texts): Rematch {
  const { you, seating, offer, vacant, gone } = room;
  if (you === null) return { again: null, decline: null, note: '' };
  const { rematch, rematchWithout, playAnother, hasLeft, wantsRematch, rematchOffered } =
    texts.room;
  const hasAgreed = offer?.agreed.includes(seating.indexOf(you)) ?? false;
  const without = awaitedGone(room);
  const isAlone = seating.every((member) => [you, ...vacant, ...gone].includes(member));
  const aloneNote = isAlone ? texts.room.othersLeft : '';
  if (without.length > 0) {
    const names = joinNames(without, room, texts);
    const again = requestButton(isAlone ? playAnother : rematchWithout(names), {
      kind: 'playOn',
      without,
    });
    return { again, decline: null, note: seating.length === 2 ? hasLeft(names, 1) : aloneNote };
  }
  const again = requestButton(
    rematch,
    { kind: 'offer', what: 'rematch' },
    { look: 'primary', enabled: !hasAgreed },
  );
  if (offer?.kind !== 'rematch')
    return { again, decline: null, note: aloneNote || declinedNote(room, texts) };
  if (hasAgreed) return { again, decline: null, note: rematchOffered };
  return {
    again,
    decline: requestButton(
      texts.room.decline,
      { kind: 'decline', offer: offer.number },
      { look: 'outlined' },
    ),
    note: wantsRematch(at(seatNames(room, texts), at(offer.agreed, 0))),
  };
}

/** Tells the others that a player has turned an offer down. */
export function declinedNote(room: TurnsRoom, texts: Texts): string {
  const { declined, seating, you } = room;
  if (!declined || seating[declined.seat] === you) return '';
  return texts.room.declined[declined.kind](at(seatNames(room, texts), declined.seat));
}

export function resignPrompt({ room: texts }: Texts): Prompt {
  const replies = [
    button(texts.resign, { type: 'confirmResigning', yes: true }, { look: 'primary' }),
    button(texts.cancel, { type: 'confirmResigning', yes: false }, { look: 'outlined' }),
  ];
  return { text: texts.resignQuestion, replies };
}

/** Asks a player to answer the offer of a draw or a takeback, or lets its maker withdraw it. */
export function offerPrompt(room: TurnsRoom, texts: Texts): Prompt | null {
  const { offer, seating, you, board } = room;
  if (you === null || !offer || offer.kind === 'rematch') return null;
  const { offered, withdraw, offersDraw, wantsTakeback, accept, decline } = texts.room;
  const reply = (label: string, yes: boolean): Button<TurnsIntent> =>
    requestButton(
      label,
      { kind: yes ? 'accept' : 'decline', offer: offer.number },
      { look: yes ? 'primary' : 'outlined' },
    );
  const proposer = at(offer.agreed, 0);
  if (seating[proposer] === you)
    return { text: offered[offer.kind], replies: [reply(withdraw, false)] };
  const name = at(seatNames(room, texts), proposer);
  // Only a game that hides nothing has takebacks, and its board is its log.
  const move = `${board}`.split(' ')[offer.to ?? -1] ?? '';
  const text = offer.kind === 'draw' ? offersDraw(name) : wantsTakeback(name, move);
  return { text, replies: [reply(accept, true), reply(decline, false)] };
}

export function seatNames(room: TurnsRoom, texts: Texts): string[] {
  const names = namesIn(room, texts);
  return room.seating.map((member) =>
    room.vacant.includes(member) ? texts.room.freeSeat : at(names, member),
  );
}

function presenceOf({ vacant, present }: TurnsRoom, member: Member, texts: Texts): string {
  if (vacant.includes(member)) return '';
  return present.includes(member) ? texts.room.connected : texts.room.away;
}
