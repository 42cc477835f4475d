import { err, type Result, unwrap } from '../../core/result.ts';
import {
  type OpeningSetup,
  type OpeningState,
  type OpeningView,
  openedGomoku,
} from '../../games/gomoku/opening.ts';
import { Match } from '../../match/match.ts';
import { isOwnTurn, LocalTable, type TableOption } from '../../match/table.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { GameContext, LocalGame, Progress } from '../shell/local-game.ts';
import { ComputerMove } from './computer-move.ts';
import { ComputerPlayer } from './computer-player.ts';
import { GomokuController } from './controller.ts';
import { isQuestion } from './opening-words.ts';
import type { Computer, Online, SavedGomoku } from './saved.ts';

const HINT_STRENGTH = { level: 5, seed: 0 };

/** Shows a game that was played in a room, and takes no command that would rewrite it. */
class FixedTable extends LocalTable<OpeningSetup, OpeningState, OpeningView> {
  override get options(): TableOption[] {
    return [];
  }

  override send(): Promise<Result<null>> {
    return Promise.resolve(err('gameOver'));
  }
}

/** Gomoku on this device: a table, a controller for the people, the computer, and hints. */
export class LocalGomoku implements LocalGame<SavedGomoku> {
  readonly controller: GomokuController;
  /** For the computer's move when it is to move, and otherwise for a hint. */
  readonly search: ComputerMove;
  readonly online: Online | undefined;
  private readonly computer: Computer | undefined;
  private readonly player: ComputerPlayer | undefined;
  readonly table: LocalTable<OpeningSetup, OpeningState, OpeningView>;

  constructor(
    { computer, online, ...record }: SavedGomoku,
    private readonly context: GameContext,
    engine: EngineClient,
  ) {
    const match = unwrap(Match.open(openedGomoku, record));
    this.computer = computer;
    this.online = online;
    const seats = match.seats.filter((seat) =>
      online ? seat === online.seat : seat !== computer?.seat,
    );
    this.table = online ? new FixedTable(match, seats) : new LocalTable(match, seats);
    this.search = new ComputerMove(engine, context);
    this.table.subscribe(() => {
      this.search.cancel();
      context.save();
    });
    this.player = computer && new ComputerPlayer(this.table, computer, this.search);
    this.controller = new GomokuController(this.table, record.setup.opening, context);
  }

  get progress(): Progress {
    const { table } = this;
    if (table.frame.status.kind === 'over') return 'over';
    return table.allows('undo') || table.allows('redo') ? 'started' : 'untouched';
  }

  get canHint(): boolean {
    const { task } = this.table.frame.view;
    return isOwnTurn(this.table) && !this.search.isThinking && !(task && isQuestion(task));
  }

  saved(): SavedGomoku {
    return { ...this.table.match.record, computer: this.computer, online: this.online };
  }

  hint(): void {
    if (!this.canHint) return;
    const { input } = this.controller;
    this.search.find(this.table.frame.view, HINT_STRENGTH, (move) => input.suggest(move));
  }

  setVisible(visible: boolean): void {
    if (!visible) this.search.cancel();
    this.player?.setActive(visible);
    this.context.redraw();
  }

  dispose(): void {
    this.search.cancel();
  }
}
