import { isOneOf } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { DECK_NAMES, type DeckName } from '../../decks/deck-source.ts';
import { inEachLanguage } from '../../locales/languages.ts';
import { newRecord } from '../../match/match.ts';
import type { Notice } from '../shell/notices.ts';
import { formatQuery, type Query } from '../shell/query.ts';
import { playable } from './faces.ts';
import { readSaved, type SavedMemory } from './saved.ts';
import { MEMORY_TEXTS } from './texts.ts';

const VERSION = '1';
const UNTIL_TAPPED = 'tap';

/** A game with a built-in deck, as it stands. A card is its place among the deck's cards, which never changes. */
export function formatDeal({ options, record, elapsedMs }: SavedMemory, deck: DeckName): string {
  const { preset, layout, ids, players, effect, revealMs, openingLook, timed } = options;
  const faces = playable(deck)
    .pairs.flat()
    .map(({ face }) => face);
  return formatQuery({
    deal: record.setup.cards.map(({ face }) => faces.indexOf(face)).join('.'),
    flips: record.log.slice(0, record.played).join('.'),
    preset,
    deck,
    columns: layout.columns,
    ids: `${ids.min}.${ids.max}`,
    players: players.join('.'),
    effect,
    reveal: revealMs ?? UNTIL_TAPPED,
    look: Number(openingLook),
    ms: timed ? elapsedMs : '',
    // Last, so that a link that has been cut short lacks it.
    v: VERSION,
  });
}

export function parseDeal(query: Query): Result<SavedMemory, Notice> {
  const saved = query.get('v') === VERSION ? readSaved(uncheckedGame(query)) : undefined;
  if (saved) return ok(saved);
  return err({ code: 'badLink', text: inEachLanguage((each) => MEMORY_TEXTS[each].badLink) });
}

function uncheckedGame(query: Query): unknown {
  const list = (name: string): string[] => query.get(name)?.split('.') ?? [];
  const deck = query.get('deck');
  const deckCards = isOneOf(DECK_NAMES, deck) ? playable(deck).pairs.flat() : [];
  const cards = list('deal').map((place) => deckCards[Number(place)]);
  const columns = Number(query.get('columns'));
  const [min, max] = list('ids').map(Number);
  const players = list('players');
  return {
    options: {
      preset: query.get('preset'),
      layout: { pairs: cards.length / 2, rows: Math.ceil(cards.length / columns), columns },
      deck,
      ids: { min, max },
      players,
      effect: query.get('effect'),
      revealMs: query.get('reveal') === UNTIL_TAPPED ? null : Number(query.get('reveal')),
      openingLook: query.get('look') === '1',
      timed: query.has('ms'),
    },
    record: newRecord({ cards, seats: players.length }, list('flips')),
    elapsedMs: Number(query.get('ms') ?? 0),
  };
}
