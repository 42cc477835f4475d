import { range } from '../../../core/list.ts';
import type { OwnFace } from '../../../decks/deck-part.ts';
import type { MemoryView } from '../../../games/memory/game.ts';
import { PRESETS } from '../../../games/memory/presets.ts';
import type { Texts } from '../../../locales/texts.ts';
import type { Snapshot } from '../../../match/match.ts';
import type { Table } from '../../../match/table.ts';
import type { CardBoard, RevealedDeck } from '../../../rooms/card-board.ts';
import type { PublicCards } from '../../../rooms/card-setup.ts';
import { fittedLayout } from '../../memory/arrangement.ts';
import { MemoryController } from '../../memory/controller.ts';
import { deckTitle, type Faces, facesOf } from '../../memory/faces.ts';
import type { CardSettings } from '../../memory/scene.ts';
import type { BoardContext } from '../kind.ts';
import type { Replica } from '../remote-table.ts';
import type { CardDevice } from './device.ts';

/** As much of a room's cards as the server has revealed. */
export class CardReplica implements Replica<CardBoard, MemoryView> {
  private known: RevealedDeck = { faces: {}, pairs: [], credits: [] };
  private sides: CardBoard['sides'] = [];

  constructor(
    private readonly cards: PublicCards,
    private readonly context: BoardContext,
  ) {}

  follow({ snapshot, revealed, sides }: CardBoard): Snapshot<MemoryView> {
    this.learn(revealed);
    this.sides = sides;
    return snapshot;
  }

  /** Earlier faces are kept, because a card that is closing needs one that is no longer sent. */
  learn(revealed: RevealedDeck): void {
    const faces = { ...this.known.faces };
    for (const [place, face] of Object.entries(revealed.faces))
      faces[place] ??= located(face, this.context);
    this.known = { ...revealed, faces };
  }

  faces(): Faces {
    const { deck } = this.cards;
    return facesOf(typeof deck === 'string' ? deck : this.known, this.context.app.texts.memory);
  }

  /** Gives Memory's own controller for a table that follows this replica. */
  controllerFor(table: Table<MemoryView>, { say }: CardDevice): MemoryController {
    const { app, redraw } = this.context;
    const context = { app, redraw, say, faces: () => this.faces() };
    return new MemoryController(table, this.settingsFor(table.frame.view), context);
  }

  private settingsFor({ won }: MemoryView): CardSettings {
    const { deck, pairs, revealMs } = this.cards;
    return {
      layout: fittedLayout(pairs, PRESETS.study.aspect, this.context.app.host.viewport?.()),
      theme: 'study',
      backs:
        typeof deck === 'string'
          ? []
          : range(2 * pairs).map((card) => deck.styles[this.sides[card] ?? 'a'].back),
      effect: 'flip',
      aspect: PRESETS.study.aspect,
      revealMs,
      // Among several players, nobody may cut the others' look short.
      thirdCardCloses: won.length === 1,
      scored: true,
    };
  }
}

/** Replaces the names of a face's files with their URLs. */
export function located(face: OwnFace, { urlOf }: BoardContext): OwnFace {
  const { picture, sound } = face;
  return {
    ...face,
    ...(picture && { picture: urlOf(picture) }),
    ...(sound && { sound: urlOf(sound) }),
  };
}

/** Gives the number of pairs and the deck's title. */
export function describeCards({ deck, pairs }: PublicCards, { memory }: Texts): string {
  return `${memory.pairCount(pairs)} · ${deckTitle(deck, memory)}`;
}
