import { unique } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { pairsOf } from '../../decks/deck-source.ts';
import { type MemoryView, memory } from '../../games/memory/game.ts';
import { par } from '../../games/memory/odds.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import type { MemorySetup, MemoryState } from '../../games/memory/rules.ts';
import { Match } from '../../match/match.ts';
import { type Frame, LocalTable } from '../../match/table.ts';
import type { App } from '../shell/app.ts';
import { formatTime } from '../shell/format-time.ts';
import type { GameContext, LocalGame, Progress } from '../shell/local-game.ts';
import { notice } from '../shell/notices.ts';
import { fittedLayout } from './arrangement.ts';
import { BestResult } from './best-results.ts';
import type { ComputerPlayer } from './computer-player.ts';
import { MemoryController } from './controller.ts';
import { type Faces, facesOf } from './faces.ts';
import { playerNames } from './player-names.ts';
import type { Figure } from './result.ts';
import type { MemoryOptions, SavedMemory } from './saved.ts';
import type { CardSettings } from './scene.ts';
import type { CardsContent } from './screen.ts';
import { Stopwatch } from './stopwatch.ts';

/** Memory on this device: a table, a controller for the people, the computers, and the clock. */
export class LocalMemory implements LocalGame<SavedMemory> {
  readonly options: MemoryOptions;
  readonly controller: MemoryController;
  private isVisible = false;
  private readonly table: LocalTable<MemorySetup, MemoryState, MemoryView>;
  private computers: readonly ComputerPlayer[] = [];
  private readonly stopwatch: Stopwatch;
  private readonly bestResult: BestResult;

  constructor(
    private readonly opened: SavedMemory,
    private readonly context: GameContext,
    say: (face: OwnFace) => void,
    onMove: (frame: Frame<MemoryView>) => void,
  ) {
    const { record } = opened;
    const { app } = context;
    const options = record.played === 0 ? fitted(opened.options, app) : opened.options;
    const match = unwrap(Match.open(memory, record));
    const table = new LocalTable(
      match,
      match.seats.filter((seat) => options.players[seat] === 'person'),
    );
    this.options = options;
    this.table = table;
    this.stopwatch = new Stopwatch(app.host, opened, context.redraw);
    this.bestResult = new BestResult(app, options);
    table.subscribe(({ status, view }) => {
      this.runClock();
      const ms = options.timed ? this.stopwatch.reading().elapsedMs : null;
      if (status.kind === 'over' && !opened.isFromLink)
        this.bestResult.add({ attempts: view.attempts, ms });
      context.save();
    });
    table.subscribe(onMove);
    const faces = (): Faces => facesOf(options.deck, app.texts.memory);
    const redraw = (): void => {
      this.setVisible(this.isVisible);
      context.redraw();
    };
    const lookAt = options.openingLook && record.played === 0 ? record.setup.cards : undefined;
    this.controller = new MemoryController(
      table,
      settingsOf({ ...opened, options }),
      { app, faces, say, redraw },
      lookAt,
    );
    if (table.seats.length < options.players.length)
      this.seatComputers().catch(() => app.notify(notice('shell', 'loadFailed')));
  }

  get progress(): Progress {
    if (this.table.frame.status.kind === 'over') return 'over';
    return this.table.frame.canUndo ? 'started' : 'untouched';
  }

  saved(): SavedMemory {
    const { opened, options, table, stopwatch } = this;
    const { isFromLink, config } = opened;
    return { options, record: table.match.record, ...stopwatch.reading(), isFromLink, config };
  }

  /** The controller's, with the figures that only a game on this device has. */
  content(): CardsContent {
    const texts = this.context.app.texts.memory;
    const players = playerNames(this.options.players, this.context.app.texts);
    const { announcement, game } = this.controller.content(players);
    const { best, wasBeaten } = this.bestResult;
    const more = this.soloFigures();
    const bestTime =
      this.options.timed && best?.ms ? [{ label: texts.bestTime, value: formatTime(best.ms) }] : [];
    const result = game.result && {
      ...game.result,
      remark: wasBeaten ? texts.newBest : '',
      figures: [...game.result.figures, ...more, ...bestTime],
    };
    return { announcement, game: { ...game, figures: [...game.figures, ...more], result } };
  }

  /** Starts or stops the clock and the computers, which also wait while cards are on show. */
  setVisible(isVisible: boolean): void {
    const stopsClock = this.stopwatch.isRunning && !isVisible;
    this.isVisible = isVisible;
    this.runClock();
    // A page goes out of sight before it is reloaded or closed, and may never come back.
    if (stopsClock) this.context.save();
    for (const computer of this.computers)
      computer.setActive(isVisible && this.controller.phase === 'play');
  }

  dispose(): void {
    this.controller.dispose();
    // This game may have been replaced by a later copy of itself, so its time is not saved.
    this.stopwatch.run(false);
    this.setVisible(false);
  }

  private runClock(): void {
    this.stopwatch.run(this.isVisible && this.options.timed && this.progress === 'started');
  }

  /** Most games have no computer player, so its code is not part of the first load. */
  private async seatComputers(): Promise<void> {
    const { ComputerPlayer } = await import('./computer-player.ts');
    const { table, context } = this;
    const past = table.match.pastViews();
    this.computers = this.options.players.flatMap((level, seat) =>
      level === 'person' ? [] : new ComputerPlayer(table, { seat, level }, past, context.app.host),
    );
    this.setVisible(this.isVisible);
  }

  private soloFigures(): Figure[] {
    const { preset, players, deck, ids, layout, timed, openingLook } = this.options;
    if (players.length > 1 || !PRESETS[preset].scored) return [];
    const texts = this.context.app.texts.memory;
    const { best } = this.bestResult;
    // Par supposes that no picture repeats, and that no card is known at the start.
    const drawnFrom = pairsOf(deck).slice(ids.min - 1, ids.max);
    const hasPar =
      layout.pairs <= unique(drawnFrom.map(([{ pair }]) => pair)).length && !openingLook;
    return [
      timed && { label: texts.time, value: formatTime(this.stopwatch.reading().elapsedMs) },
      hasPar && { label: texts.par, value: par(layout.pairs).toFixed(1).replace('.', texts.point) },
      best && { label: texts.best, value: `${best.attempts}` },
    ].flatMap((figure) => figure || []);
  }
}

/** The layout is saved with the game, so that no card changes its neighbours once play has begun. */
function fitted(options: MemoryOptions, { host }: App): MemoryOptions {
  const { sizedBy, aspect } = PRESETS[options.preset];
  if (sizedBy === 'grid') return options;
  return { ...options, layout: fittedLayout(options.layout.pairs, aspect, host.viewport?.()) };
}

function settingsOf({ options, record }: SavedMemory): CardSettings {
  const { preset, deck, layout, effect, revealMs } = options;
  const backs =
    typeof deck === 'string'
      ? []
      : record.setup.cards.map(({ side = 'a' }) => deck.styles[side].back);
  return { ...PRESETS[preset], theme: preset, layout, backs, effect, revealMs };
}
