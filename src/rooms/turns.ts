import type { Seat } from '../core/game.ts';
import { at, unique } from '../core/list.ts';
import type { Random } from '../core/random.ts';
import { err, ok, type Result, unwrap } from '../core/result.ts';
import { type Clocks, deadlineOf, newClocks, press, type TimeControl } from '../match/clocks.ts';
import { type Command, Match, newRecord } from '../match/match.ts';
import { type Attendance, NOBODY } from './attendance.ts';
import type { Contest, ContestView, MemberCommand, RoomEvent, RoomGame } from './contest.ts';
import type { Member } from './member.ts';
import { type Declined, declinedBy, type Offer } from './offer.ts';
import type { OfferKind } from './protocol.ts';
import {
  activeSeats,
  emptySeats,
  nextSeats,
  type Seats,
  withArrival,
  withMoveBy,
  withSkipped,
  withVacant,
} from './seats.ts';
import { type Skips, skipTo } from './skips.ts';

/** Being skipped costs a player a few turns, and a claim costs them the game. */
const PATIENCE_MS = { skip: 5000, claim: 60_000 };

export interface TurnRules<Setup, State, View, Board> extends RoomGame<Setup, State, View, Board> {
  /** The member in each seat for the first game. Each rematch moves them round by one. */
  readonly seating: readonly Member[];
  readonly timeControl: TimeControl | null;
  /** How many moves a long game has. */
  readonly expectedMoves: number;
  /** With nothing hidden, moves can be taken back, and the first need not wait for the opponent. */
  readonly hidesNothing: boolean;
  /** A game with these goes on without a player. One without them can be claimed or called off. */
  readonly skips?: Skips;
}

export interface TurnsView<Board> extends ContestView, Seats {
  /** Whether the game waits for its free seats to be taken. */
  readonly isWaiting: boolean;
  readonly board: Board | null;
  readonly clocks: Clocks | null;
  readonly offer: Offer | null;
  readonly declined: Declined | null;
  /** How a game ended after a player left. Its log has a timeout or a draw, which all clients read. */
  readonly abandoned: 'claim' | 'callOff' | null;
}

interface TurnsState<ItsMatch>
  extends Omit<TurnsView<never>, 'hasFreeSeat' | 'board' | keyof Seats> {
  readonly seats: Seats;
  /** This is `null` only before the first deal. */
  readonly match: ItsMatch | null;
  readonly needsDeal: boolean;
  /** The revision at which this round began. */
  readonly dealtAt: number;
  readonly offersMade: number;
}

type Next<Setup, Board> = Result<Contest<Setup, TurnsView<Board>>>;

/**
 * A contest on one board, played in turns. It adds seats, clocks, offers and rematches to a match.
 */
export class Turns<Setup, State, View, Board> implements Contest<Setup, TurnsView<Board>> {
  constructor(
    private readonly rules: TurnRules<Setup, State, View, Board>,
    private readonly state: TurnsState<Match<Setup, State, View>> = {
      seats: emptySeats(rules.seating),
      isWaiting: true,
      round: 0,
      revision: 0,
      dealtAt: 0,
      match: null,
      needsDeal: true,
      clocks: null,
      offer: null,
      offersMade: 0,
      declined: null,
      abandoned: null,
    },
  ) {}

  get hasBegun(): boolean {
    return !this.state.isWaiting || this.state.round > 1;
  }

  get deadline(): number | null {
    return this.state.clocks && deadlineOf(this.state.clocks);
  }

  get expectedMoves(): number {
    return this.isOver && !this.state.needsDeal ? 0 : this.rules.expectedMoves;
  }

  get vacant(): readonly Member[] {
    return this.state.seats.vacant;
  }

  get patienceMs(): number {
    return this.rules.skips ? PATIENCE_MS.skip : PATIENCE_MS.claim;
  }

  view(): TurnsView<Board> {
    const { seats, isWaiting, round, revision, match, clocks, offer, declined, abandoned } =
      this.state;
    const board = match && this.rules.show(match);
    const game = { isWaiting, round, revision, board, clocks, offer, declined, abandoned };
    return { hasFreeSeat: seats.vacant.length > 0, ...seats, ...game };
  }

  due(now: number, random: Random, { present }: Attendance = NOBODY): RoomEvent<Setup> | null {
    const { needsDeal, match, seats } = this.state;
    if (needsDeal) return { kind: 'deal', setup: this.rules.deal(random, match) };
    const member = seats.skipped.find((each) => present.includes(each));
    if (member !== undefined) return { kind: 'return', member };
    const { deadline } = this;
    return deadline !== null && now >= deadline ? { kind: 'timeout' } : null;
  }

  apply(event: RoomEvent<Setup>, at: number): Next<Setup, Board> {
    const { clocks, round, revision, seats } = this.state;
    if (event.kind === 'return') return this.with({ seats: withArrival(seats, event.member) });
    if (event.kind === 'timeout') {
      const seat = clocks?.running?.seat;
      return seat === undefined ? err('noClock') : this.run({ kind: 'timeout', seat }, { at });
    }
    const match = Match.open(this.rules.game, newRecord(event.setup));
    if (!match.ok) return match;
    const { timeControl } = this.rules;
    return this.with({
      match: this.skipping(match.value),
      needsDeal: false,
      clocks: timeControl && newClocks(timeControl, match.value.seats),
      round: round + 1,
      revision: revision + 1,
      dealtAt: revision + 1,
      abandoned: null,
    });
  }

  refusalOf({ member, action }: MemberCommand, { gone }: Attendance): string | null {
    const others = this.state.seats.seating.filter((other) => other !== member);
    const ends = action.kind === 'claim' || action.kind === 'callOff';
    const absent = action.kind === 'playOn' ? action.without : ends ? others : [];
    return absent.every((other) => gone.includes(other)) ? null : 'notGone';
  }

  act(command: MemberCommand): Next<Setup, Board> {
    const { member, action, base } = command;
    const { seats, isWaiting, dealtAt, offer } = this.state;
    if (action.kind === 'join') return this.join(member);
    if (action.kind === 'watch') return this.giveUpSeat(member);
    const mayBeEarly =
      action.kind === 'move'
        ? this.rules.hidesNothing
        : action.kind === 'playOn' && this.rules.skips;
    if (isWaiting && !mayBeEarly) return err('waiting');
    if (base < dealtAt) return err('stale');
    const seat = seats.seating.indexOf(member);
    switch (action.kind) {
      case 'move':
        return this.move(seat, action.move, command);
      case 'resign':
        return this.run({ kind: 'resign', seat }, command);
      case 'playOn':
        return this.playOn(seat, action.without, command);
      case 'claim':
      case 'callOff':
        return this.abandon(seat, action.kind, command);
      case 'offer':
        return this.propose(seat, action.what, command);
      case 'accept':
      case 'decline':
        if (action.offer !== offer?.number) return err('noOffer');
        if (action.kind === 'accept') return this.agree(seat, offer, command);
        return this.with({ offer: null, declined: declinedBy(seat, offer) });
      default:
        return err('notAllowed');
    }
  }

  private get isOver(): boolean {
    return this.state.match?.status.kind !== 'playing';
  }

  private join(member: Member): Next<Setup, Board> {
    if (!this.state.seats.seating.includes(member)) return err('full');
    const seats = withArrival(this.state.seats, member);
    return this.reseat(seats, this.state.isWaiting && seats.vacant.length > 0);
  }

  private giveUpSeat(member: Member): Next<Setup, Board> {
    const { seats } = this.state;
    if (this.isOver || seats.moved.includes(member)) return err('stale');
    const mustWait = !this.rules.skips || seats.moved.length === 0;
    return this.changed({ offer: null }).reseat(withVacant(seats, [member]), mustWait);
  }

  /** Starts, goes on with or replays the game without these members, and without the free seats. */
  private playOn(
    seat: Seat,
    absent: readonly Member[],
    command: MemberCommand,
  ): Next<Setup, Board> {
    const { seats } = this.state;
    if (this.isOver)
      return this.changed({ seats: withSkipped(seats, absent) }).propose(seat, 'rematch', command);
    const players = absent.filter((member) => seats.moved.includes(member));
    const others = absent.filter((member) => !players.includes(member));
    const { skips } = this.rules;
    if (!skips && (players.length > 0 || others.length === 0)) return err('notAllowed');
    const after = withVacant(withSkipped(seats, players), others);
    return this.changed({ offer: null }).reseat(after, !skips);
  }

  /** While a clock runs, it ends the game of a player who has left. */
  private abandon(
    seat: Seat,
    how: 'claim' | 'callOff',
    command: MemberCommand,
  ): Next<Setup, Board> {
    const { seats, clocks } = this.state;
    const loser = 1 - seat;
    if (this.rules.skips || clocks?.running) return err('notAllowed');
    if (how === 'claim' && !seats.moved.includes(at(seats.seating, loser)))
      return err('notAllowed');
    const end: Command =
      how === 'claim' ? { kind: 'timeout', seat: loser } : { kind: 'draw', seat };
    return this.changed({ abandoned: how }).run(end, command);
  }

  /** Changes the seats, and moves the turn on if nobody is left to take it. */
  private reseat(seats: Seats, isWaiting: boolean): Next<Setup, Board> {
    const { match, revision } = this.state;
    const after = this.changed({ seats, isWaiting });
    const skipped = match && after.skipping(match);
    if (!skipped || skipped === match || !this.rules.skips) return ok(after);
    const cleared = unwrap(skipped.run({ kind: 'move', move: this.rules.skips.breakOff }));
    return after.with({ match: cleared, revision: revision + 1 });
  }

  private skipping(match: Match<Setup, State, View>): Match<Setup, State, View> {
    const { skips } = this.rules;
    const { isWaiting, seats } = this.state;
    return skips && !isWaiting ? skipTo(activeSeats(seats), match, skips) : match;
  }

  private move(seat: Seat, move: string, command: MemberCommand): Next<Setup, Board> {
    const { match, revision, offer, seats } = this.state;
    if (match?.status.kind !== 'playing') return err('gameOver');
    if (match.status.seat !== seat) return err('notYourTurn');
    if (command.base !== revision) return err('stale');
    if (Object.values(this.rules.skips ?? {}).includes(move)) return err('notAllowed');
    // A draw is offered along with one's move, and declined by the reply.
    const stands = offer?.kind === 'draw' && offer.agreed.includes(seat);
    return this.run({ kind: 'move', move }, command, {
      seats: withMoveBy(seats, command.member),
      offer: stands ? offer : null,
      declined: offer && declinedBy(seat, offer),
    });
  }

  private propose(seat: Seat, kind: OfferKind, command: MemberCommand): Next<Setup, Board> {
    const { match, offer, offersMade, revision } = this.state;
    const { isOver } = this;
    if (kind === 'rematch' ? !isOver : !this.rules.hidesNothing) return err('notAllowed');
    if (kind !== 'rematch' && isOver) return err('gameOver');
    // Two offers of the same kind are an agreement. Takebacks are not, as each undoes a different
    // move.
    if (offer?.kind === kind && kind !== 'takeback') return this.agree(seat, offer, command);
    if (offer) return err('offerPending');
    const made = { number: offersMade + 1, kind, agreed: [seat] };
    const offered = this.changed({ offersMade: made.number, declined: null });
    if (kind !== 'takeback') return offered.agree(seat, made, command);
    if (command.base !== revision) return err('stale');
    const undone = match?.run({ kind: 'undo', seat });
    if (!undone?.ok) return err('noSuchMove');
    return offered.with({ offer: { ...made, to: undone.value.record.played } });
  }

  private agree(seat: Seat, offer: Offer, command: MemberCommand): Next<Setup, Board> {
    const agreed = unique([...offer.agreed, seat]);
    if (activeSeats(this.state.seats).some((other) => !agreed.includes(other)))
      return this.with({ offer: { ...offer, agreed } });
    if (offer.kind === 'draw') return this.run({ kind: 'draw', seat }, command);
    if (offer.kind === 'takeback') return this.run({ kind: 'undo', seat: agreed[0] }, command);
    const seats = nextSeats(this.state.seats);
    const isWaiting = !this.rules.skips && seats.vacant.length > 0;
    return this.with({ seats, isWaiting, needsDeal: true, offer: null });
  }

  private run(
    matchCommand: Command,
    { at, lagMs }: Pick<MemberCommand, 'at' | 'lagMs'>,
    changes: Partial<TurnsState<never>> = {},
  ): Next<Setup, Board> {
    const { match, clocks, revision } = this.state;
    const ran = match ? match.run(matchCommand) : err('gameOver');
    if (!ran.ok) return ran;
    const after = this.skipping(ran.value);
    const { status } = after;
    const next = status.kind === 'playing' ? status.seat : null;
    const isMove = matchCommand.kind === 'move';
    // Clocks wait until both have moved: the maker may still be away, sending the link.
    const starts = isMove && match?.status.kind === 'playing' && match.status.seat !== 0;
    const passesTurn = isMove && next !== null && next !== clocks?.running?.seat;
    const incrementMs = passesTurn ? this.rules.timeControl?.incrementMs : undefined;
    const how = { now: at, next, incrementMs, lagMs: isMove ? lagMs : 0 };
    return this.with({
      ...changes,
      match: after,
      revision: revision + 1,
      clocks: clocks && (clocks.running || starts) ? press(clocks, how) : clocks,
      offer: (next !== null && changes.offer) || null,
      declined: (next !== null && changes.declined) || null,
    });
  }

  private with(changes: Partial<TurnsState<Match<Setup, State, View>>>): Next<Setup, Board> {
    return ok(this.changed(changes));
  }

  private changed(
    changes: Partial<TurnsState<Match<Setup, State, View>>>,
  ): Turns<Setup, State, View, Board> {
    return new Turns(this.rules, { ...this.state, ...changes });
  }
}
