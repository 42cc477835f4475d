import { isOneOf } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { DECK_NAMES, type DeckName, pairsOf } from '../../decks/deck-source.ts';
import { newRecord } from '../../match/match.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { Query } from '../shell/query.ts';
import { readSaved, type SavedMemory } from './saved.ts';

const VERSION = '1';
const UNTIL_TAPPED = 'tap';

/** A game with a built-in deck, as it stands. A card is named by its place in the deck. */
export function formatDeal({ options, record, elapsedMs }: SavedMemory, deck: DeckName): Query {
  const { preset, layout, ids, players, effect, revealMs, openingLook, timed } = options;
  const faces = pairsOf(deck)
    .flat()
    .map(({ face }) => face);
  return {
    deal: record.setup.cards.map(({ face }) => faces.indexOf(face)).join('.'),
    flips: record.log.slice(0, record.played).join('.'),
    preset,
    deck,
    columns: `${layout.columns}`,
    ids: `${ids.min}.${ids.max}`,
    players: players.join('.'),
    effect,
    reveal: `${revealMs ?? UNTIL_TAPPED}`,
    look: openingLook ? '1' : '0',
    ...(timed && { ms: `${elapsedMs}` }),
    // Last, so that a link that has been cut short lacks it.
    v: VERSION,
  };
}

export function parseDeal(query: Query): Result<SavedMemory, Notice> {
  const saved = query.v === VERSION ? readSaved(uncheckedGame(query)) : undefined;
  if (saved) return ok(saved);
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
  };
}
