// Few games begin with a deal in a link, so this is loaded only for one that does.
import { isOneOf } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { DECK_NAMES, pairsOf } from '../../decks/deck-source.ts';
import { newRecord } from '../../match/match.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { Query } from '../shell/query.ts';
import { UNTIL_TAPPED, VERSION } from './link/index.ts';
import { readSaved } from './read-saved.ts';
import type { SavedMemory } from './saved.ts';

export function parseDeal(query: Query, config?: string): Result<SavedMemory, Notice> {
  const saved = query.v === VERSION ? readSaved(uncheckedGame(query)) : undefined;
  if (saved) return ok({ ...saved, config });
  return err(notice('memory', 'badLink'));
}

function uncheckedGame(query: Query): unknown {
  const list = (name: string): string[] => query[name]?.split('.').filter(Boolean) ?? [];
  const deck = query.deck;
  const deckCards = isOneOf(DECK_NAMES, deck) ? pairsOf(deck).flat() : [];
  const cards = list('deal').map((place) => deckCards[Number(place)]);
  const columns = Number(query.columns);
  const [min, max] = list('ids').map(Number);
  const players = list('players');
  return {
    options: {
      preset: query.preset,
      layout: { pairs: cards.length / 2, rows: Math.ceil(cards.length / columns), columns },
      deck,
      ids: { min, max },
      players,
      effect: query.effect,
      revealMs: query.reveal === UNTIL_TAPPED ? null : Number(query.reveal),
      openingLook: query.look === '1',
      timed: query.ms !== undefined,
    },
    record: newRecord({ cards, seats: players.length }, list('flips')),
    elapsedMs: Number(query.ms ?? 0),
    isFromLink: true,
  };
}
