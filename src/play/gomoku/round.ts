import { unwrap } from '../../core/result.ts';
import { type GomokuView, gomoku } from '../../games/gomoku/game.ts';
import { formatPoint, PASS } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { GomokuSetup } from '../../games/gomoku/rules.ts';
import { type Command, Match, type MatchRecord } from '../../match/match.ts';
import { LocalTable } from '../../match/table.ts';
import type { Progress, Round, RoundContext } from '../round.ts';
import { formatLink } from './link.ts';
import { type GomokuScreen, gomokuScreen } from './screen.ts';

export type SavedGomoku = MatchRecord<GomokuSetup>;

export class GomokuRound implements Round<SavedGomoku> {
  /** The point that was tapped but not played: it awaits a second tap, or is forbidden. */
  private aimed: string | null = null;
  private readonly table: LocalTable<GomokuSetup, Position, GomokuView>;

  constructor(
    saved: SavedGomoku,
    private readonly context: RoundContext,
  ) {
    this.table = new LocalTable(unwrap(Match.open(gomoku, saved)));
    this.table.subscribe(() => {
      this.aimed = null;
      context.save();
      context.redraw();
    });
  }

  get progress(): Progress {
    if (this.table.frame.status.kind === 'over') return 'over';
    return this.saved().log.length > 0 ? 'started' : 'untouched';
  }

  saved(): SavedGomoku {
    return this.table.match.record;
  }

  screen(): GomokuScreen {
    const { settings, language } = this.context.app;
    return gomokuScreen(this.table.frame, this.aimed, settings, language);
  }

  /** The query that opens this position. */
  link(): string {
    return formatLink(this.table.frame.view);
  }

  /** A finger is wider than a point, so by touch the first tap aims and the second places. */
  tap(point: string, by: 'touch' | 'pointer'): void {
    const { status, view } = this.table.frame;
    if (status.kind === 'over' || view.moves.includes(point)) return;
    const isForbidden = view.forbidden.some((foul) => formatPoint(foul.point) === point);
    if (isForbidden || (by === 'touch' && this.aimed !== point)) {
      this.aimed = point;
      if (isForbidden) this.context.app.cue('refusal');
      this.context.redraw();
    } else {
      this.send({ kind: 'move', move: point });
      this.context.app.cue(this.progress === 'over' ? 'end' : 'stone');
    }
  }

  pass(): void {
    this.send({ kind: 'move', move: PASS });
  }

  undo(): void {
    this.send({ kind: 'undo' });
  }

  redo(): void {
    this.send({ kind: 'redo' });
  }

  /** For the player to move. It can be undone, so it does not ask first. */
  resign(): void {
    const { status } = this.table.frame;
    if (status.kind === 'playing') this.send({ kind: 'resign', seat: status.seat });
  }

  private send(command: Command): void {
    void this.table.send(this.table.frame.revision, command);
  }
}
