import type { Game, Seat, Status } from '../core/game.ts';
import { at, range } from '../core/list.ts';
import { err, ok, type Result } from '../core/result.ts';

/** All that must be kept of a game in progress. Plain JSON. */
export interface MatchRecord<Setup> {
  readonly setup: Setup;
  /** Moves as text, and `resign:SEAT`. */
  readonly log: readonly string[];
  /** How much of the log stands. The rest has been undone, and can be redone. */
  readonly played: number;
}

export type Command =
  | { readonly kind: 'move'; readonly move: string }
  | { readonly kind: 'resign'; readonly seat: Seat }
  /** By one entry, or with a seat, to that seat's nearest turn. */
  | { readonly kind: 'undo' | 'redo'; readonly seat?: Seat };

/** One moment of a match, as a seat may see it. */
export interface Snapshot<View> {
  readonly status: Status;
  readonly view: View;
  readonly resigned: Seat | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

interface Moment<State> {
  readonly state: State;
  readonly resigned: Seat | null;
}

const RESIGNATION = /^resign:(\d+)$/;

export function isResignation(entry: string): boolean {
  return RESIGNATION.test(entry);
}

export function newRecord<Setup>(setup: Setup, log: readonly string[] = []): MatchRecord<Setup> {
  return { setup, log, played: log.length };
}

/** A game with its history. Immutable: a command gives a new match. */
export class Match<Setup, State, View> {
  private constructor(
    private readonly game: Game<Setup, State, View>,
    readonly record: MatchRecord<Setup>,
    /** The start, then the moment after each entry of the log. */
    private readonly moments: readonly Moment<State>[],
  ) {}

  /** Replays a record, undone moves included, and refuses one that the rules would not allow. */
  static open<Setup, State, View>(
    game: Game<Setup, State, View>,
    record: MatchRecord<Setup>,
  ): Result<Match<Setup, State, View>> {
    const start = game.start(record.setup);
    if (!start.ok) return start;
    const moments: Moment<State>[] = [{ state: start.value, resigned: null }];
    for (const entry of record.log) {
      const next = advance(game, at(moments, moments.length - 1), entry);
      if (!next.ok) return next;
      moments.push(next.value);
    }
    return moments[record.played] ? ok(new Match(game, record, moments)) : err('noSuchMove');
  }

  get seats(): Seat[] {
    return range(this.game.seatCount(at(this.moments, 0).state));
  }

  run(command: Command): Result<Match<Setup, State, View>> {
    switch (command.kind) {
      case 'move':
        return isResignation(command.move) ? err('unreadable') : this.append(command.move);
      case 'resign':
        return this.append(`resign:${command.seat}`);
      case 'undo':
        return this.step(-1, command.seat);
      case 'redo':
        return this.step(1, command.seat);
    }
  }

  snapshot(seat?: Seat): Snapshot<View> {
    const { log, played } = this.record;
    const { state, resigned } = at(this.moments, played);
    const status: Status =
      resigned === null
        ? this.game.status(state)
        : { kind: 'over', winners: this.seats.filter((other) => other !== resigned) };
    const view = this.game.view(state, seat);
    return { status, view, resigned, canUndo: played > 0, canRedo: played < log.length };
  }

  /** What a seat saw after each move so far. */
  pastViews(seat?: Seat): View[] {
    return this.moments
      .slice(1, this.record.played + 1)
      .map(({ state }) => this.game.view(state, seat));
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
    if (!this.moments[played]) return err('noSuchMove');
    return ok(new Match(this.game, { ...this.record, played }, this.moments));
  }

  private append(entry: string): Result<Match<Setup, State, View>> {
    const { setup, log, played } = this.record;
    // Playing the undone move again by hand keeps the moves after it.
    if (log[played] === entry) return this.goTo(played + 1);
    const next = advance(this.game, at(this.moments, played), entry);
    if (!next.ok) return next;
    const record = newRecord(setup, [...log.slice(0, played), entry]);
    return ok(new Match(this.game, record, [...this.moments.slice(0, played + 1), next.value]));
  }
}

function advance<State>(
  game: Game<never, State, unknown>,
  { state, resigned }: Moment<State>,
  entry: string,
): Result<Moment<State>> {
  if (resigned !== null || game.status(state).kind === 'over') return err('gameOver');
  const resignation = RESIGNATION.exec(entry);
  if (resignation) {
    const seat = Number(resignation[1]);
    return seat < game.seatCount(state) ? ok({ state, resigned: seat }) : err('noSuchSeat');
  }
  const next = game.apply(state, entry);
  return next.ok ? ok({ state: next.value, resigned: null }) : next;
}
