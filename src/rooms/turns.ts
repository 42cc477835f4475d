import type { Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { err, ok, type Result } from '../core/result.ts';
import { type Clocks, deadlineOf, newClocks, press, type TimeControl } from '../match/clocks.ts';
import { type Command, Match, newRecord } from '../match/match.ts';
import type {
  Contest,
  ContestView,
  Member,
  MemberCommand,
  RoomEvent,
  RoomGame,
} from './contest.ts';
import type { OfferKind } from './protocol.ts';

export interface TurnRules<Setup, State, View, Board> extends RoomGame<Setup, State, View, Board> {
  /** The member in each seat for the first game. Each rematch moves them round by one. */
  readonly seating: readonly Member[];
  readonly timeControl: TimeControl | null;
  /** With nothing hidden, moves can be taken back, and the first need not wait for the opponent. */
  readonly hidesNothing: boolean;
}

export interface Offer {
  /** An answer gives this number, so that a late answer cannot apply to the next offer. */
  readonly number: number;
  readonly kind: OfferKind;
  /** The seats that have agreed, starting with the one that made the offer. */
  readonly agreed: readonly Seat[];
  /** For a takeback, how much of the log would stand. */
  readonly to?: number;
}

export interface TurnsView<Board> extends ContestView {
  readonly seating: readonly Member[];
  readonly board: Board | null;
  readonly clocks: Clocks | null;
  readonly offer: Offer | null;
}

interface TurnsState<ItsMatch> extends Omit<TurnsView<never>, 'hasFreeSeat' | 'board'> {
  readonly joined: number;
  /** This is `null` only until the deal. */
  readonly match: ItsMatch | null;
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
      joined: 0,
      seating: rules.seating,
      round: 0,
      revision: 0,
      dealtAt: 0,
      match: null,
      clocks: null,
      offer: null,
      offersMade: 0,
    },
  ) {}

  get hasBegun(): boolean {
    return this.state.joined === this.state.seating.length;
  }

  get deadline(): number | null {
    return this.state.clocks && deadlineOf(this.state.clocks);
  }

  view(): TurnsView<Board> {
    const { seating, round, revision, match, clocks, offer } = this.state;
    const board = match && this.rules.show(match);
    return { hasFreeSeat: !this.hasBegun, seating, round, revision, board, clocks, offer };
  }

  due(now: number, random: Random): RoomEvent<Setup> | null {
    if (!this.state.match) return { kind: 'deal', setup: this.rules.deal(random) };
    const { deadline } = this;
    return deadline !== null && now >= deadline ? { kind: 'timeout' } : null;
  }

  apply(event: RoomEvent<Setup>, at: number): Next<Setup, Board> {
    const { clocks, round, revision } = this.state;
    if (event.kind === 'timeout') {
      const seat = clocks?.running?.seat;
      return seat === undefined ? err('noClock') : this.run({ kind: 'timeout', seat }, { at });
    }
    const match = Match.open(this.rules.game, newRecord(event.setup));
    if (!match.ok) return match;
    const { timeControl } = this.rules;
    return this.with({
      match: match.value,
      clocks: timeControl && newClocks(timeControl, match.value.seats),
      round: round + 1,
      revision: revision + 1,
      dealtAt: revision + 1,
    });
  }

  act(command: MemberCommand): Next<Setup, Board> {
    const { member, action, base } = command;
    const { joined, seating, dealtAt } = this.state;
    if (action.kind === 'join') {
      if (member < joined) return ok(this);
      return this.hasBegun ? err('full') : this.with({ joined: joined + 1 });
    }
    if (!this.hasBegun && !(action.kind === 'move' && this.rules.hidesNothing))
      return err('waiting');
    if (base < dealtAt) return err('stale');
    const seat = seating.indexOf(member);
    switch (action.kind) {
      case 'move':
        return this.move(seat, action.move, command);
      case 'resign':
        return this.run({ kind: 'resign', seat }, command);
      case 'offer':
        return this.propose(seat, action.what, command);
      case 'accept':
      case 'decline':
        if (action.offer !== this.state.offer?.number) return err('noOffer');
        if (action.kind === 'decline') return this.with({ offer: null });
        return this.agree(seat, this.state.offer, command);
      default:
        return err('notAllowed');
    }
  }

  private move(seat: Seat, move: string, command: MemberCommand): Next<Setup, Board> {
    const { match, revision, offer } = this.state;
    if (match?.status.kind !== 'playing') return err('gameOver');
    if (match.status.seat !== seat) return err('notYourTurn');
    if (command.base !== revision) return err('stale');
    // A draw is offered along with one's move, and declined by the reply.
    const stands = offer?.kind === 'draw' && offer.agreed.includes(seat);
    return this.run({ kind: 'move', move }, command, stands ? offer : null);
  }

  private propose(seat: Seat, kind: OfferKind, command: MemberCommand): Next<Setup, Board> {
    const { match, offer, offersMade, revision } = this.state;
    const isOver = match?.status.kind !== 'playing';
    if (kind === 'rematch' ? !isOver : !this.rules.hidesNothing) return err('notAllowed');
    if (kind !== 'rematch' && isOver) return err('gameOver');
    // Two offers of the same kind are an agreement. Takebacks are not, as each undoes a different
    // move.
    if (offer?.kind === kind && kind !== 'takeback') return this.agree(seat, offer, command);
    if (offer) return err('offerPending');
    const made = { number: offersMade + 1, kind, agreed: [seat] };
    if (kind !== 'takeback') return this.with({ offer: made, offersMade: made.number });
    if (command.base !== revision) return err('stale');
    const undone = match?.run({ kind: 'undo', seat });
    if (!undone?.ok) return err('noSuchMove');
    const to = undone.value.record.played;
    return this.with({ offer: { ...made, to }, offersMade: made.number });
  }

  private agree(seat: Seat, offer: Offer, command: MemberCommand): Next<Setup, Board> {
    const { seating } = this.state;
    if (offer.agreed.includes(seat)) return ok(this);
    const agreed = [...offer.agreed, seat];
    if (agreed.length < seating.length) return this.with({ offer: { ...offer, agreed } });
    if (offer.kind === 'draw') return this.run({ kind: 'draw', seat }, command);
    if (offer.kind === 'takeback') return this.run({ kind: 'undo', seat: agreed[0] }, command);
    const moved = [...seating.slice(1), ...seating.slice(0, 1)];
    return this.with({ match: null, offer: null, seating: moved });
  }

  private run(
    matchCommand: Command,
    { at, lagMs }: Pick<MemberCommand, 'at' | 'lagMs'>,
    offer: Offer | null = null,
  ): Next<Setup, Board> {
    const { match, clocks, revision } = this.state;
    const after = match ? match.run(matchCommand) : err('gameOver');
    if (!after.ok) return after;
    const { status } = after.value;
    const next = status.kind === 'playing' ? status.seat : null;
    const isMove = matchCommand.kind === 'move';
    // Clocks wait until both have moved: the maker may still be away, sending the link.
    const starts = isMove && match?.status.kind === 'playing' && match.status.seat !== 0;
    const passesTurn = isMove && next !== null && next !== clocks?.running?.seat;
    const incrementMs = passesTurn ? this.rules.timeControl?.incrementMs : undefined;
    const how = { now: at, next, incrementMs, lagMs: isMove ? lagMs : 0 };
    return this.with({
      match: after.value,
      revision: revision + 1,
      clocks: clocks && (clocks.running || starts) ? press(clocks, how) : clocks,
      offer: next === null ? null : offer,
    });
  }

  private with(changes: Partial<TurnsState<Match<Setup, State, View>>>): Next<Setup, Board> {
    return ok(new Turns(this.rules, { ...this.state, ...changes }));
  }
}
