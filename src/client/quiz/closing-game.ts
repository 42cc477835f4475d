import { unwrap } from '../../core/result.ts';
import { Dealer } from '../../decks/dealer.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { pairsOf } from '../../decks/deck-source.ts';
import { deal } from '../../games/memory/cards.ts';
import { memory } from '../../games/memory/game.ts';
import { MIN_PAIRS } from '../../games/memory/layout.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import { Match, newRecord } from '../../match/match.ts';
import { LocalTable } from '../../match/table.ts';
import { deckOfWords, type Word } from '../../practice/words.ts';
import { fittedLayout } from '../memory/arrangement.ts';
import { MemoryController } from '../memory/controller.ts';
import { facesOf } from '../memory/faces.ts';
import type { App } from '../shell/app.ts';

const MOST_PAIRS = 8;

interface GameContext {
  readonly app: App;
  say(face: OwnFace): void;
  redraw(): void;
}

/** The game's words are the first of these, each once. A single word makes no game. */
export function gameWords(words: readonly Word[]): Word[] {
  const distinct = words.filter(
    ({ id }, place) => words.findIndex((word) => word.id === id) === place,
  );
  return distinct.length >= MIN_PAIRS ? distinct.slice(0, MOST_PAIRS) : [];
}

/** The game of Memory that ends a practice. It has no score, because that would measure places and not words. */
export function closingGame(words: readonly Word[], context: GameContext): MemoryController {
  const { random, viewport } = context.app.host;
  const dealer = new Dealer(() => [{ id: '', deck: deckOfWords(words), number: 0 }], random);
  const deck = dealer.next(dealer.beginningOf(''), words.length);
  const pairs = Math.max(deck.pairs.length, MIN_PAIRS);
  const cards = deal(pairsOf(deck), pairs, random);
  const table = new LocalTable(unwrap(Match.open(memory, newRecord({ cards, seats: 1 }))));
  const { study } = PRESETS;
  const layout = fittedLayout(pairs, study.aspect, viewport?.());
  const settings = { ...study, theme: 'study', backs: [], layout, scored: false };
  const faces = () => facesOf(deck, context.app.texts.memory);
  return new MemoryController(table, settings, { ...context, faces });
}
