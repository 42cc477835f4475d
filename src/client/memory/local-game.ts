import { at } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { type MemoryView, memory } from '../../games/memory/game.ts';
import type { MemorySetup, MemoryState } from '../../games/memory/rules.ts';
import { Match } from '../../match/match.ts';
import { type Frame, LocalTable } from '../../match/table.ts';
import type { Progress, Round, RoundContext } from '../shell/local-game.ts';
import { Stopwatch } from '../shell/timers.ts';
import { BestResult } from './best-results.ts';
import { chooseCard, lastSighting, type Sighting } from './computer.ts';
import { CardPlay } from './controller.ts';
import type { MemoryOptions, Player, SavedMemory } from './saved.ts';
import type { Phase } from './scene.ts';
import { type MemoryScreen, memoryScreen } from './screen.ts';

const THINK_MS = 900;

/** Memory on this device, with its opening look, its clock and its computer players. */
export class MemoryRound
  extends CardPlay<LocalTable<MemorySetup, MemoryState, MemoryView>>
  implements Round<SavedMemory>
{
  readonly options: MemoryOptions;
  private watched = true;
  private readonly sightings: Sighting[];
  private readonly stopwatch: Stopwatch;
  private readonly bestResult: BestResult;

  constructor(
    { options, record, elapsedMs }: SavedMemory,
    protected override readonly context: RoundContext,
    say: (face: OwnFace) => void,
  ) {
    super(new LocalTable(unwrap(Match.open(memory, record))), context, say);
    this.options = options;
    this.stopwatch = new Stopwatch(context.app.host.clock, elapsedMs);
    this.bestResult = new BestResult(context.app, options);
    const hasComputer = options.players.some((player) => player !== 'person');
    this.sightings = hasComputer ? this.table.match.pastViews().flatMap(lastSighting) : [];
    if (options.openingLook && record.played === 0) {
      this.phase = 'look';
      this.up = new Map(record.setup.cards.entries());
    }
    this.schedule();
  }

  get progress(): Progress {
    if (this.table.frame.status.kind === 'over') return 'over';
    return this.table.frame.canUndo ? 'started' : 'untouched';
  }

  saved(): SavedMemory {
    const { options, table, stopwatch } = this;
    return { options, record: table.match.record, elapsedMs: Math.round(stopwatch.elapsedMs) };
  }

  screen(): MemoryScreen {
    const sides = this.table.match.record.setup.cards.map(({ side }) => side);
    const { best, wasBeaten } = this.bestResult;
    const { elapsedMs } = this.stopwatch;
    const scene = { ...this.scene(), sides, elapsedMs, best, wasBeaten };
    return memoryScreen(scene, this.context.app.language);
  }

  override tap(index: number): void {
    if (!this.watched) this.setWatched(true);
    super.tap(index);
  }

  setWatched(watched: boolean): void {
    this.watched = watched;
    this.schedule();
  }

  protected mayFlip(): boolean {
    return this.playerToMove() === 'person';
  }

  protected override afterFlip(frame: Frame<MemoryView>): void {
    const { status, view } = frame;
    this.sightings.push(...lastSighting(view));
    if (status.kind === 'over') {
      const ms = this.options.timed ? this.saved().elapsedMs : null;
      this.bestResult.add({ attempts: view.attempts, ms });
    }
    super.afterFlip(frame);
    this.context.save();
  }

  protected override enter(phase: Phase): void {
    super.enter(phase);
    this.schedule();
  }

  private playerToMove(): Player | null {
    const { status } = this.table.frame;
    return status.kind === 'playing' ? at(this.options.players, status.seat) : null;
  }

  /** Starts or stops the two things that move by themselves: the clock and the computer. */
  private schedule(): void {
    this.stopwatch.run(this.watched && this.options.timed && this.progress === 'started');
    this.tick();
    this.timers.cancel('computer');
    const player = this.playerToMove();
    if (!this.watched || this.phase !== 'play' || player === null || player === 'person') return;
    this.timers.set('computer', THINK_MS, () => {
      const { random } = this.context.app.host;
      void this.flip(chooseCard(player, this.table.frame.view, this.sightings, random));
    });
  }

  private tick(): void {
    this.timers.cancel('second');
    if (!this.stopwatch.running) return;
    this.timers.set('second', 1000 - (this.stopwatch.elapsedMs % 1000), () => {
      this.tick();
      this.context.redraw();
    });
  }
}
