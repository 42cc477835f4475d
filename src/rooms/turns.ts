import type { Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { err, ok, type Result } from '../core/result.ts';
import { type Clocks, deadlineOf, newClocks, press, type TimeControl } from '../match/clocks.ts';
import { type Command, Match, newRecord } from '../match/match.ts';
import type { Contest, Deed, Happening, Member, Playing, Seen } from './contest.ts';
import type { OfferKind } from './protocol.ts';

export interface TurnRules<Setup, State, View, Board> extends Playing<Setup, State, View, Board> {
  /** The member in each seat for the first game. Each rematch moves them round by one. */
  readonly seating: readonly Member[];
  readonly timeControl: TimeControl | null;
  /** With nothing hidden, moves can be taken back, and the first need not wait for the opponent. */
  readonly isOpen: boolean;
}

export interface Offer {
  /** An answer names it, so that a late one cannot land on the next offer. */
  readonly number: number;
  readonly kind: OfferKind;
  /** The one who made it comes first. */
  readonly agreed: readonly Seat[];
  /** For a takeback, how much of the log would stand. */
  readonly to?: number;
}

export interface TurnsView<Board> extends Seen {
  readonly seating: readonly Member[];
  readonly board: Board | null;
  readonly clocks: Clocks | null;
  readonly offer: Offer | null;
}

interface Progress<ItsMatch> extends Omit<TurnsView<never>, 'hasFreeSeat' | 'board'> {
  readonly joined: number;
  /** `null` only until the deal. */
  readonly match: ItsMatch | null;
  /** The revision at which this round began. */
  readonly dealtAt: number;
  readonly offersMade: number;
}

type Next<Setup, Board> = Result<Contest<Setup, TurnsView<Board>>>;

/** One board, played in turns: seats, clocks, offers and rematches around a match. */
export class Turns<Setup, State, View, Board> implements Contest<Setup, TurnsView<Board>> {
  constructor(
    private readonly rules: TurnRules<Setup, State, View, Board>,
    private readonly progress: Progress<Match<Setup, State, View>> = {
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
    return this.progress.joined === this.progress.seating.length;
  }

  get deadline(): number | null {
    return this.progress.clocks && deadlineOf(this.progress.clocks);
  }

  view(): TurnsView<Board> {
    const { seating, round, revision, match, clocks, offer } = this.progress;
    const board = match && this.rules.show(match);
    return { hasFreeSeat: !this.hasBegun, seating, round, revision, board, clocks, offer };
  }

  due(now: number, random: Random): Happening<Setup> | null {
    if (!this.progress.match) return { kind: 'deal', setup: this.rules.deal(random) };
    const { deadline } = this;
    return deadline !== null && now >= deadline ? { kind: 'timeout' } : null;
  }

  undergo(happening: Happening<Setup>, at: number): Next<Setup, Board> {
    const { clocks, round, revision } = this.progress;
    if (happening.kind === 'timeout') {
      const seat = clocks?.running?.seat;
      return seat === undefined ? err('noClock') : this.run({ kind: 'timeout', seat }, { at });
    }
    const match = Match.open(this.rules.game, newRecord(happening.setup));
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

  act(deed: Deed): Next<Setup, Board> {
    const { member, action, base } = deed;
    const { joined, seating, dealtAt } = this.progress;
    if (action.kind === 'join') {
      if (member < joined) return ok(this);
      return this.hasBegun ? err('full') : this.with({ joined: joined + 1 });
    }
    if (!this.hasBegun && !(action.kind === 'move' && this.rules.isOpen)) return err('waiting');
    if (base < dealtAt) return err('stale');
    const seat = seating.indexOf(member);
    switch (action.kind) {
      case 'move':
        return this.move(seat, action.move, deed);
      case 'resign':
        return this.run({ kind: 'resign', seat }, deed);
      case 'offer':
        return this.propose(seat, action.what, deed);
      case 'accept':
      case 'decline':
        if (action.offer !== this.progress.offer?.number) return err('noOffer');
        if (action.kind === 'decline') return this.with({ offer: null });
        return this.agree(seat, this.progress.offer, deed);
      default:
        return err('notAllowed');
    }
  }

  private move(seat: Seat, move: string, deed: Deed): Next<Setup, Board> {
    const { match, revision, offer } = this.progress;
    if (match?.status.kind !== 'playing') return err('gameOver');
    if (match.status.seat !== seat) return err('notYourTurn');
    if (deed.base !== revision) return err('stale');
    // A draw is offered along with one's move, and declined by the reply.
    const stands = offer?.kind === 'draw' && offer.agreed.includes(seat);
    return this.run({ kind: 'move', move }, deed, stands ? offer : null);
  }

  private propose(seat: Seat, kind: OfferKind, deed: Deed): Next<Setup, Board> {
    const { match, offer, offersMade, revision } = this.progress;
    const isOver = match?.status.kind !== 'playing';
    if (kind === 'rematch' ? !isOver : !this.rules.isOpen) return err('notAllowed');
    if (kind !== 'rematch' && isOver) return err('gameOver');
    // Two offers that cross are an agreement, except that each takeback means another move.
    if (offer?.kind === kind && kind !== 'takeback') return this.agree(seat, offer, deed);
    if (offer) return err('offerPending');
    const made = { number: offersMade + 1, kind, agreed: [seat] };
    if (kind !== 'takeback') return this.with({ offer: made, offersMade: made.number });
    if (deed.base !== revision) return err('stale');
    const undone = match?.run({ kind: 'undo', seat });
    if (!undone?.ok) return err('noSuchMove');
    const to = undone.value.record.played;
    return this.with({ offer: { ...made, to }, offersMade: made.number });
  }

  private agree(seat: Seat, offer: Offer, deed: Deed): Next<Setup, Board> {
    const { seating } = this.progress;
    if (offer.agreed.includes(seat)) return ok(this);
    const agreed = [...offer.agreed, seat];
    if (agreed.length < seating.length) return this.with({ offer: { ...offer, agreed } });
    if (offer.kind === 'draw') return this.run({ kind: 'draw', seat }, deed);
    if (offer.kind === 'takeback') return this.run({ kind: 'undo', seat: agreed[0] }, deed);
    const moved = [...seating.slice(1), ...seating.slice(0, 1)];
    return this.with({ match: null, offer: null, seating: moved });
  }

  private run(
    command: Command,
    { at, lagMs }: Pick<Deed, 'at' | 'lagMs'>,
    offer: Offer | null = null,
  ): Next<Setup, Board> {
    const { match, clocks, revision } = this.progress;
    const after = match ? match.run(command) : err('gameOver');
    if (!after.ok) return after;
    const { status } = after.value;
    const next = status.kind === 'playing' ? status.seat : null;
    const isMove = command.kind === 'move';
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

  private with(changes: Partial<Progress<Match<Setup, State, View>>>): Next<Setup, Board> {
    return ok(new Turns(this.rules, { ...this.progress, ...changes }));
  }
}
