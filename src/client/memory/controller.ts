import { at } from '../../core/list.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import type { Card } from '../../games/memory/cards.ts';
import type { MemoryView } from '../../games/memory/game.ts';
import { type Frame, isOwnTurn, type Table } from '../../match/table.ts';
import type { App } from '../shell/app.ts';
import type { Cue } from '../shell/host.ts';
import { Timers } from '../shell/timers.ts';
import { arrange } from './arrangement.ts';
import type { Faces } from './faces.ts';
import type { CardSettings, Phase, PlayerName } from './scene.ts';
import { type CardsContent, cardsContent, type MemoryIntent } from './screen.ts';

/** How long a card takes to turn. The stylesheets agree. */
const TURN_MS = 500;
/** An unsteady hand taps twice. That must not close cards before they have been seen. */
const DOUBLE_TAP_MS = 400;
/** By the number of cards that a flip leaves open. */
const CUES: readonly Cue[] = ['match', 'flip', 'miss'];

interface MemoryContext {
  readonly app: App;
  /** It is asked each time, because the language can change and a room reveals faces as it goes. */
  faces(): Faces;
  /** Plays a card's sound, or speaks its text. */
  say(face: OwnFace): void;
  redraw(): void;
}

/** Plays Memory for the people at this screen, at a table on this device or on a server. */
export class MemoryController {
  phase: Phase;
  /** The unmatched cards that are face up, by index. */
  private up: ReadonlyMap<number, Card>;
  /** Cards on their way down, whose faces are still needed for the animation. */
  private closing: ReadonlyMap<number, Card> = new Map();
  private revealedAt: number;
  private isFlipping = false;
  /** A finger is quicker than a network, so a second tap waits here for the first card. */
  private nextTap: number | null = null;
  private readonly timers: Timers<'phase' | 'closing'>;

  /** With `lookAt`, which is the whole deal, the game opens with every card face up. */
  constructor(
    private readonly table: Table<MemoryView>,
    private readonly settings: CardSettings,
    private readonly context: MemoryContext,
    lookAt?: readonly Card[],
  ) {
    const { status, view } = table.frame;
    this.timers = new Timers(context.app.host.clock);
    this.revealedAt = context.app.host.clock.now();
    this.phase = lookAt ? 'look' : status.kind === 'over' ? 'result' : 'play';
    this.up = lookAt
      ? new Map(lookAt.entries())
      : view.open.length === 1
        ? openCards(view)
        : new Map();
    table.subscribe((frame) => this.follow(frame));
  }

  /** `players` are by seat. */
  content(players: readonly PlayerName[]): CardsContent {
    const { settings, phase, up, closing } = this;
    const { status, view } = this.table.frame;
    const scene = {
      status,
      view,
      settings,
      phase,
      up,
      closing,
      players,
      faces: this.context.faces(),
      drawnAt: arrange(settings, this.context.app.host.viewport?.()),
    };
    return cardsContent(scene, this.context.app.texts.memory);
  }

  send(intent: MemoryIntent): void {
    if (intent.type === 'tapCard') this.tap(intent.index);
    else if (intent.type === 'turnBack') this.turnBack();
  }

  dispose(): void {
    this.timers.cancelAll();
  }

  private tap(index: number): void {
    if (this.isFlipping) {
      this.nextTap ??= index;
    } else if (this.phase === 'look') {
      if (this.hasBeenSeen()) this.turnBack();
    } else {
      const isShowing =
        this.up.has(index) || at(this.table.frame.view.places, index).owner !== null;
      if (isShowing && this.voice(index)) return;
      if (this.phase === 'wrongPair' && this.closesWrongPair(index)) this.turnBack();
      if (this.phase === 'play' && !isShowing && isOwnTurn(this.table)) this.flip(index);
    }
  }

  private flip(index: number): void {
    this.isFlipping = true;
    void this.table
      .send(this.table.frame.revision, { kind: 'move', move: `${index}` })
      .then((result) => result.ok || this.endFlip());
  }

  private endFlip(): void {
    const { nextTap } = this;
    this.isFlipping = false;
    this.nextTap = null;
    if (nextTap !== null && this.phase === 'play') this.tap(nextTap);
  }

  private follow({ status, view }: Frame<MemoryView>): void {
    const { app } = this.context;
    const { revealMs } = this.settings;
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
    // A room may drop an absent player's turn, which turns no card.
    if (view.lastTurned !== null) {
      app.cue(status.kind === 'over' ? 'end' : at(CUES, view.open.length));
      this.voice(view.lastTurned);
    }
    this.endFlip();
  }

  /** Ends the opening look, or the showing of a wrong pair. */
  private turnBack(): void {
    if (this.phase !== 'look' && this.phase !== 'wrongPair') return;
    this.closeCards();
    this.enter('play');
  }

  private enter(phase: Phase): void {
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

  private closesWrongPair(index: number): boolean {
    const { revealMs, thirdCardCloses } = this.settings;
    const isThirdCard = at(this.table.frame.view.places, index).card === null;
    if (revealMs !== null) return isThirdCard && thirdCardCloses;
    return this.hasBeenSeen();
  }

  private hasBeenSeen(): boolean {
    return this.context.app.host.clock.now() - this.revealedAt >= DOUBLE_TAP_MS;
  }

  /** Makes a card heard, and gives whether it is one of the user's that can be. */
  private voice(index: number): boolean {
    const { card } = at(this.table.frame.view.places, index);
    if (!card) return false;
    const { app, faces, say } = this.context;
    const { own, name } = faces().faceOf(card);
    if (own && !own.sound && !(own.text && own.language)) return false;
    if (app.settings.cues) say(own ?? { text: name, language: app.language });
    return own !== null;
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
