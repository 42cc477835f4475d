import { at, flatten, range } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import type { Card } from '../../games/memory/cards.ts';
import { type MemoryView, memory } from '../../games/memory/game.ts';
import type { MemorySetup, MemoryState } from '../../games/memory/rules.ts';
import { Match } from '../../match/match.ts';
import { type Frame, LocalTable } from '../../match/table.ts';
import type { Cue } from '../host.ts';
import type { Progress, Round, RoundContext } from '../round.ts';
import { Stopwatch, Timers } from '../timers.ts';
import { BestResult } from './best-results.ts';
import { chooseCard, lastSighting, type Sighting } from './computer.ts';
import type { OwnFace } from './deck-part.ts';
import { playable } from './decks.ts';
import { PRESETS } from './presets.ts';
import type { MemoryOptions, Player, SavedMemory } from './saved.ts';
import type { Phase } from './scene.ts';
import { type MemoryScreen, memoryScreen } from './screen.ts';

/** How long a card takes to turn. The stylesheets agree. */
const TURN_MS = 500;
const THINK_MS = 900;
/** An unsteady hand taps twice. That must not close a pair before it has been seen. */
const DOUBLE_TAP_MS = 400;

export class MemoryRound implements Round<SavedMemory> {
  readonly options: MemoryOptions;
  private phase: Phase;
  private revealedAt = 0;
  /** Cards on their way down, whose faces are still needed for the animation. */
  private closing: readonly number[] = [];
  private watched = true;
  private readonly sightings: Sighting[];
  private readonly table: LocalTable<MemorySetup, MemoryState, MemoryView>;
  private readonly timers: Timers<'phase' | 'closing' | 'computer' | 'second'>;
  private readonly stopwatch: Stopwatch;
  private readonly bestResult: BestResult;

  constructor(
    { options, record, elapsedMs }: SavedMemory,
    private readonly context: RoundContext,
    private readonly say: (face: OwnFace) => void,
  ) {
    const { clock } = context.app.host;
    this.options = options;
    this.table = new LocalTable(unwrap(Match.open(memory, record)));
    this.timers = new Timers(clock);
    this.stopwatch = new Stopwatch(clock, elapsedMs);
    this.bestResult = new BestResult(context.app, options);
    const hasComputer = options.players.some((player) => player !== 'person');
    this.sightings = hasComputer ? flatten(this.table.match.pastViews().map(lastSighting)) : [];
    this.phase = options.openingLook && record.played === 0 ? 'look' : 'play';
    if (this.progress === 'over') this.phase = 'result';
    this.table.subscribe((frame) => this.afterFlip(frame));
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
    const { options, phase, table, stopwatch, bestResult } = this;
    const up = this.unmatchedUp();
    const faces = new Map<number, Card>(
      [...this.closing, ...up].map((index) => [index, at(table.match.record.setup.cards, index)]),
    );
    const sides = table.match.record.setup.cards.map(({ side }) => side);
    const { best, wasBeaten } = bestResult;
    const { elapsedMs } = stopwatch;
    const scene = { ...table.frame, options, phase, up, faces, sides, elapsedMs, best, wasBeaten };
    return memoryScreen(scene, this.context.app.language);
  }

  tap(index: number): void {
    if (!this.watched) this.setWatched(true);
    if (this.phase === 'look') {
      this.turnBack();
      return;
    }
    const wasUp = this.unmatchedUp().includes(index);
    const isShowing = wasUp || at(this.table.frame.view.places, index).owner !== null;
    if (isShowing && this.voice(index)) return;
    if (this.phase === 'wrongPair' && this.closesWrongPair(index)) this.turnBack();
    if (this.phase === 'play' && !wasUp && this.playerToMove() === 'person') this.flip(index);
  }

  /** Ends the opening look, or the showing of a wrong pair. */
  turnBack(): void {
    if (this.phase !== 'look' && this.phase !== 'wrongPair') return;
    this.closing = [...this.closing, ...this.unmatchedUp()];
    this.timers.set('closing', TURN_MS, () => {
      this.closing = [];
      this.context.redraw();
    });
    this.enter('play');
  }

  setWatched(watched: boolean): void {
    this.watched = watched;
    this.schedule();
  }

  dispose(): void {
    this.timers.cancelAll();
  }

  /** Makes a card heard, and gives whether it is one that can be. */
  private voice(index: number): boolean {
    const card = at(this.table.match.record.setup.cards, index);
    const { own } = playable(this.options.deck).faceOf(card, this.context.app.language);
    if (!own?.sound && !(own?.text && own.language)) return false;
    if (this.context.app.settings.cues) this.say(own);
    return true;
  }

  private closesWrongPair(index: number): boolean {
    const { revealMs, preset } = this.options;
    const isThirdCard = at(this.table.frame.view.places, index).card === null;
    if (revealMs !== null) return isThirdCard && PRESETS[preset].thirdCardCloses;
    return this.context.app.host.clock.now() - this.revealedAt >= DOUBLE_TAP_MS;
  }

  private unmatchedUp(): readonly number[] {
    const { open, places } = this.table.frame.view;
    if (this.phase === 'look') return range(places.length);
    return open.length === 1 || this.phase === 'wrongPair' ? open : [];
  }

  private playerToMove(): Player | null {
    const { status } = this.table.frame;
    return status.kind === 'playing' ? at(this.options.players, status.seat) : null;
  }

  private flip(index: number): void {
    void this.table.send(this.table.frame.revision, { kind: 'move', move: `${index}` });
  }

  private afterFlip({ status, view }: Frame<MemoryView>): void {
    const { app } = this.context;
    const { revealMs, timed } = this.options;
    this.sightings.push(...lastSighting(view));
    if (status.kind === 'over') {
      this.bestResult.add({ attempts: view.attempts, ms: timed ? this.saved().elapsedMs : null });
      // The result waits until the last card has been seen.
      this.enter('play');
      this.timers.set('phase', TURN_MS, () => this.enter('result'));
    } else if (view.open.length === 2) {
      this.revealedAt = app.host.clock.now();
      this.enter('wrongPair');
      if (revealMs !== null) this.timers.set('phase', revealMs, () => this.turnBack());
    } else {
      this.enter('play');
    }
    const cues: readonly Cue[] = ['match', 'flip', 'miss'];
    app.cue(status.kind === 'over' ? 'end' : at(cues, view.open.length));
    if (view.lastTurned !== null) this.voice(view.lastTurned);
    this.context.save();
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.timers.cancel('phase');
    this.schedule();
    this.context.redraw();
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
      this.flip(chooseCard(player, this.table.frame.view, this.sightings, random));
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
