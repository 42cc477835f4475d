import type { Game, Seat } from '../../../core/game.ts';
import { unwrap } from '../../../core/result.ts';
import { isTermination, Match, newRecord, type Snapshot } from '../../../match/match.ts';
import type { Replica } from '../remote-table.ts';

/** The copy of a game that hides nothing. Its board is the log, joined by spaces. */
export class LogReplica<Setup, State, View> implements Replica<string, View> {
  match: Match<Setup, State, View>;

  constructor(
    private readonly game: Game<Setup, State, View>,
    setup: Setup,
  ) {
    this.match = unwrap(Match.open(game, newRecord(setup)));
  }

  /** Plays only the new moves. The whole log is replayed only after a takeback or a termination. */
  follow(board: string): Snapshot<View> {
    const { setup, log: known } = this.match.record;
    const log = board ? board.split(' ') : [];
    const added = log.slice(known.length);
    if (known.every((entry, place) => entry === log[place]) && !added.some(isTermination)) {
      for (const move of added) this.match = unwrap(this.match.run({ kind: 'move', move }));
    } else {
      this.match = unwrap(Match.open(this.game, newRecord(setup, log)));
    }
    return this.match.snapshot();
  }

  canTakeBack(seat: Seat): boolean {
    return this.match.run({ kind: 'undo', seat }).ok;
  }
}
