import type { Seat } from '../../core/game.ts';
import { unwrap } from '../../core/result.ts';
import { deckSize } from '../../decks/deck-source.ts';
import type { MemoryView } from '../../games/memory/game.ts';
import { compactLayout } from '../../games/memory/layout.ts';
import type { CardBoard } from '../../rooms/card-board.ts';
import type { PublicCards } from '../../rooms/card-setup.ts';
import { CardPlay } from '../memory/controller.ts';
import type { MemoryOptions } from '../memory/saved.ts';
import { type MemoryScreen, memoryScreen } from '../memory/screen.ts';
import { knownDeck } from './known-deck.ts';
import { RemoteTable } from './remote-table.ts';
import type { OnlineContext } from './round.ts';

/** One board of Memory in a room: the shared one, or a racer's own. */
export class OnlineMemory extends CardPlay<RemoteTable<MemoryView>> {
  options: MemoryOptions;
  private isFlipping = false;
  private nextTap: number | null = null;

  constructor(
    private readonly facts: PublicCards,
    private board: CardBoard,
    revision: number,
    seats: readonly Seat[],
    context: OnlineContext,
  ) {
    super(
      new RemoteTable(seats, { ...board.snapshot, revision }, context.send),
      context,
      context.say,
    );
    this.options = optionsOf(facts, board);
  }

  update(board: CardBoard, revision: number): void {
    if (revision === this.table.frame.revision) return;
    // A card that is closing still needs the face that the server no longer sends.
    const faces = { ...this.board.revealed.faces, ...board.revealed.faces };
    this.board = { ...board, revealed: { ...board.revealed, faces } };
    this.options = optionsOf(this.facts, this.board);
    this.table.show({ ...board.snapshot, revision });
  }

  screen(names?: readonly string[]): MemoryScreen {
    const { sides } = this.board;
    const scene = { ...this.scene(), names, sides, elapsedMs: 0, best: null, wasBeaten: false };
    return memoryScreen(scene, this.context.app.language);
  }

  /** A finger is quicker than a network, so a second tap waits for the first card. */
  override tap(index: number): void {
    if (this.isFlipping) this.nextTap ??= index;
    else super.tap(index);
  }

  protected mayFlip(): boolean {
    return this.table.isOwnTurn;
  }

  /** Among several players, nobody may cut the others' look short. */
  protected override closesWrongPair(index: number): boolean {
    return this.options.players.length === 1 && super.closesWrongPair(index);
  }

  protected override async flip(index: number): Promise<void> {
    this.isFlipping = true;
    await super.flip(index);
    const { nextTap } = this;
    this.isFlipping = false;
    this.nextTap = null;
    if (nextTap !== null && this.phase === 'play') this.tap(nextTap);
  }
}

function optionsOf(facts: PublicCards, { snapshot, revealed }: CardBoard): MemoryOptions {
  const deck = knownDeck(facts, revealed);
  return {
    preset: 'study',
    layout: unwrap(compactLayout(facts.pairs)),
    deck,
    ids: { min: 1, max: deckSize(deck) },
    players: snapshot.view.won.map(() => 'person'),
    effect: 'flip',
    revealMs: facts.revealMs,
    openingLook: false,
    timed: false,
  };
}
