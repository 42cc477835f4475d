import type { Game, Seat, Status } from '../core/game.ts';
import { at, range } from '../core/list.ts';
import { err, ok, type Result, unwrap } from '../core/result.ts';

/** All that must be kept of a game in progress. Plain JSON. */
export interface MatchRecord<Setup> {
  readonly setup: Setup;
  /** Moves as text, and a stop as `KIND:SEAT`. */
  readonly log: readonly string[];
  /** How much of the log stands. The rest has been undone, and can be redone. */
  readonly played: number;
}

/** An end that the board does not show. The seat has lost, or has accepted the draw. */
export interface Termination {
  readonly kind: 'resign' | 'timeout' | 'draw';
  readonly seat: Seat;
}

export type Command =
  | { readonly kind: 'move'; readonly move: string }
  | Termination
  /** By one entry, or with a seat, to that seat's nearest turn. */
  | { readonly kind: 'undo' | 'redo'; readonly seat?: Seat };

/** One moment of a match, as a seat may see it. */
export interface Snapshot<View> {
  readonly status: Status;
  readonly view: View;
  readonly stop: Termination | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

interface Moment<State> {
  readonly state: State;
  readonly stop: Termination | null;
}

const TERMINATION = /^(resign|timeout|draw):(\d+)$/;

export function isTermination(entry: string): boolean {
  return TERMINATION.test(entry);
}

export function newRecord<Setup>(setup: Setup, log: readonly string[] = []): MatchRecord<Setup> {
  return { setup, log, played: log.length };
}

/** A game with its history. Immutable: a command gives a new match. */
export class Match<Setup, State, View> {
  private constructor(
    private readonly game: Game<Setup, State, View>,
    readonly record: MatchRecord<Setup>,
    private readonly now: Moment<State>,
    /** Replayed only once it is needed, because a server holds thousands of matches. */
    private history?: readonly Moment<State>[],
  ) {}

  /** Replays a record, undone moves included, and refuses one that the rules would not allow. */
  static open<Setup, State, View>(
    game: Game<Setup, State, View>,
    record: MatchRecord<Setup>,
  ): Result<Match<Setup, State, View>> {
    const moments = replay(game, record);
    if (!moments.ok) return moments;
    const now = moments.value[record.played];
    return now ? ok(new Match(game, record, now)) : err('noSuchMove');
  }

  get seats(): Seat[] {
    return range(this.game.seatCount(this.now.state));
  }

  get status(): Status {
    const { state, stop } = this.now;
    if (!stop) return this.game.status(state);
    const winners = this.seats.filter((seat) => seat !== stop.seat && stop.kind !== 'draw');
    return { kind: 'over', winners };
  }

  run(command: Command): Result<Match<Setup, State, View>> {
    switch (command.kind) {
      case 'move':
        return isTermination(command.move) ? err('unreadable') : this.append(command.move);
      case 'undo':
        return this.step(-1, command.seat);
      case 'redo':
        return this.step(1, command.seat);
      default:
        return this.append(`${command.kind}:${command.seat}`);
    }
  }

  snapshot(seat?: Seat): Snapshot<View> {
    const { log, played } = this.record;
    const { state, stop } = this.now;
    const view = this.game.view(state, seat);
    return { status: this.status, view, stop, canUndo: played > 0, canRedo: played < log.length };
  }

  /** What a seat saw after each move so far. */
  pastViews(seat?: Seat): View[] {
    return this.moments
      .slice(1, this.record.played + 1)
      .map(({ state }) => this.game.view(state, seat));
  }

  private get moments(): readonly Moment<State>[] {
    this.history ??= unwrap(replay(this.game, this.record));
    return this.history;
  }

  private step(by: 1 | -1, seat?: Seat): Result<Match<Setup, State, View>> {
    const isPassedOver = (played: number): boolean => {
      const moment = this.moments[played];
      if (seat === undefined || !moment || played === this.record.log.length) return false;
      const status = this.game.status(moment.state);
      return status.kind === 'playing' && status.seat !== seat;
    };
    let played = this.record.played + by;
    while (isPassedOver(played)) played += by;
    return this.goTo(played);
  }

  private goTo(played: number): Result<Match<Setup, State, View>> {
    const now = this.moments[played];
    if (!now) return err('noSuchMove');
    return ok(new Match(this.game, { ...this.record, played }, now, this.moments));
  }

  private append(entry: string): Result<Match<Setup, State, View>> {
    const { setup, log, played } = this.record;
    // Playing the undone move again by hand keeps the moves after it.
    if (log[played] === entry) return this.goTo(played + 1);
    const next = advance(this.game, this.now, entry);
    if (!next.ok) return next;
    const record = newRecord(setup, log.slice(0, played).concat(entry));
    const history = this.history && [...this.history.slice(0, played + 1), next.value];
    return ok(new Match(this.game, record, next.value, history));
  }
}

/** The start, then the moment after each entry of the log. */
function replay<Setup, State>(
  game: Game<Setup, State, unknown>,
  { setup, log }: MatchRecord<Setup>,
): Result<Moment<State>[]> {
  const start = game.start(setup);
  if (!start.ok) return start;
  const moments: Moment<State>[] = [{ state: start.value, stop: null }];
  for (const entry of log) {
    const next = advance(game, at(moments, moments.length - 1), entry);
    if (!next.ok) return next;
    moments.push(next.value);
  }
  return ok(moments);
}

function advance<State>(
  game: Game<never, State, unknown>,
  { state, stop }: Moment<State>,
  entry: string,
): Result<Moment<State>> {
  if (stop || game.status(state).kind === 'over') return err('gameOver');
  const [, kind, seat] = TERMINATION.exec(entry) ?? [];
  if (kind) {
    const stop = { kind, seat: Number(seat) } as Termination;
    return stop.seat < game.seatCount(state) ? ok({ state, stop }) : err('noSuchSeat');
  }
  const next = game.apply(state, entry);
  return next.ok ? ok({ state: next.value, stop: null }) : next;
}
