import { at } from '../../core/list.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import type { Card } from '../../games/memory/cards.ts';
import type { MemoryView } from '../../games/memory/game.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import type { Frame, Table } from '../../match/table.ts';
import type { Cue } from '../shell/host.ts';
import type { RoundContext } from '../shell/local-game.ts';
import { Timers } from '../shell/timers.ts';
import { playable } from './faces.ts';
import type { MemoryOptions } from './saved.ts';
import type { Phase, Scene } from './scene.ts';

/** How long a card takes to turn. The stylesheets agree. */
const TURN_MS = 500;
/** An unsteady hand taps twice. That must not close a pair before it has been seen. */
const DOUBLE_TAP_MS = 400;

/** What a tap on a card means, and how long cards show, wherever the table is. */
export abstract class CardPlay<ItsTable extends Table<MemoryView>> {
  abstract readonly options: MemoryOptions;
  protected phase: Phase;
  protected readonly timers: Timers<'phase' | 'closing' | 'computer' | 'second'>;
  /** The unmatched cards that are face up, by index. */
  protected up: ReadonlyMap<number, Card>;
  /** Cards on their way down, whose faces are still needed for the animation. */
  private closing: ReadonlyMap<number, Card> = new Map();
  private revealedAt = 0;

  constructor(
    protected readonly table: ItsTable,
    protected readonly context: Omit<RoundContext, 'save'>,
    private readonly say: (face: OwnFace) => void,
  ) {
    const { status, view } = table.frame;
    this.timers = new Timers(context.app.host.clock);
    this.phase = status.kind === 'over' ? 'result' : 'play';
    this.up = view.open.length === 1 ? openCards(view) : new Map();
    table.subscribe((frame) => this.afterFlip(frame));
  }

  tap(index: number): void {
    if (this.phase === 'look') {
      this.turnBack();
      return;
    }
    const wasUp = this.up.has(index);
    const isShowing = wasUp || at(this.table.frame.view.places, index).owner !== null;
    if (isShowing && this.voice(index)) return;
    if (this.phase === 'wrongPair' && this.closesWrongPair(index)) this.turnBack();
    if (this.phase === 'play' && !isShowing && this.mayFlip()) void this.flip(index);
  }

  /** Ends the opening look, or the showing of a wrong pair. */
  turnBack(): void {
    if (this.phase !== 'look' && this.phase !== 'wrongPair') return;
    this.closeCards();
    this.enter('play');
  }

  dispose(): void {
    this.timers.cancelAll();
  }

  /** Whether the turn is for a person at this screen. */
  protected abstract mayFlip(): boolean;

  protected scene(): Omit<Scene, 'sides' | 'elapsedMs' | 'best' | 'wasBeaten'> {
    const { options, phase, up, closing } = this;
    return { ...this.table.frame, options, phase, up, closing };
  }

  protected flip(index: number): Promise<unknown> {
    return this.table.send(this.table.frame.revision, { kind: 'move', move: `${index}` });
  }

  protected afterFlip({ status, view }: Frame<MemoryView>): void {
    const { app } = this.context;
    const { revealMs } = this.options;
    // Someone at another screen need not have waited for the wrong pair to close here.
    if (this.phase === 'wrongPair') this.closeCards();
    this.up = openCards(view);
    if (status.kind === 'over') {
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
  }

  protected enter(phase: Phase): void {
    this.phase = phase;
    this.timers.cancel('phase');
    this.context.redraw();
  }

  private closeCards(): void {
    this.closing = new Map([...this.closing, ...this.up]);
    this.up = new Map();
    this.timers.set('closing', TURN_MS, () => {
      this.closing = new Map();
      this.context.redraw();
    });
  }

  /** Makes a card heard, and gives whether it is one that can be. */
  private voice(index: number): boolean {
    const { card } = at(this.table.frame.view.places, index);
    const own = card && playable(this.options.deck).faceOf(card, this.context.app.language).own;
    if (!own?.sound && !(own?.text && own.language)) return false;
    if (this.context.app.settings.cues) this.say(own);
    return true;
  }

  protected closesWrongPair(index: number): boolean {
    const { revealMs, preset } = this.options;
    const isThirdCard = at(this.table.frame.view.places, index).card === null;
    if (revealMs !== null) return isThirdCard && PRESETS[preset].thirdCardCloses;
    return this.context.app.host.clock.now() - this.revealedAt >= DOUBLE_TAP_MS;
  }
}

function openCards({ open, places }: MemoryView): Map<number, Card> {
  const cards = new Map<number, Card>();
  for (const index of open) {
    const { card } = at(places, index);
    if (card) cards.set(index, card);
  }
  return cards;
}
