// The half of a room that only the server runs: dealing, and deciding what may be seen.
import { at, range, unique } from '../core/list.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { err, ok, type Result } from '../core/result.ts';
import { type DeckSource, deckSize, holdsAll, pairsOf } from '../decks/deck-source.ts';
import { openedGomoku } from '../games/gomoku/opening.ts';
import { deal } from '../games/memory/cards.ts';
import { type MemoryView, memory } from '../games/memory/game.ts';
import type { MemorySetup, MemoryState } from '../games/memory/rules.ts';
import type { Match } from '../match/match.ts';
import type { Contest, Seen } from './contest.ts';
import { Race } from './race.ts';
import type { RoomSetup, SetupFor } from './setup.ts';
import { Turns } from './turns.ts';
import type { CardBoard, CardFacts, Facts, RaceSummary, Revealed } from './view.ts';

type MemoryMatch = Match<MemorySetup, MemoryState, MemoryView>;

export interface OpenedContest {
  readonly facts: Facts;
  readonly contest: Contest<unknown, Seen>;
}

export function openContest(setup: RoomSetup): Result<OpenedContest> {
  if (setup.game === 'gomoku') {
    const start = openedGomoku.start(setup.setup);
    return start.ok ? ok(gomokuContest(setup)) : start;
  }
  if (!holdsAll(setup.deck, []) || deckSize(setup.deck) === 0) return err('badDeck');
  const contest = setup.game === 'memory' ? memoryContest(setup) : raceContest(setup);
  return ok({ facts: { game: setup.game, cards: cardFacts(setup) }, contest });
}

function gomokuContest({
  game,
  setup,
  timeControl,
  makersSeat,
}: SetupFor<'gomoku'>): OpenedContest {
  const contest = new Turns({
    game: openedGomoku,
    deal: () => setup,
    show: ({ record }) => record.log.slice(0, record.played).join(' '),
    seating: [makersSeat, 1 - makersSeat],
    timeControl,
    isOpen: true,
  });
  return { facts: { game, setup, timeControl }, contest };
}

function memoryContest({ deck, pairs, seats }: SetupFor<'memory'>): Contest<unknown, Seen> {
  return new Turns({
    game: memory,
    deal: (random) => ({ cards: deal(pairsOf(deck), pairs, random), seats }),
    show: boardsOf(deck),
    seating: range(seats),
    timeControl: null,
    isOpen: false,
  });
}

function raceContest({ deck, pairs, seed }: SetupFor<'race'>): Contest<unknown, Seen> {
  const cards = deal(pairsOf(deck), pairs, seededRandom(seed));
  return new Race({
    game: memory,
    deal: (random) => ({ cards: shuffled(cards, random), seats: 1 }),
    show: boardsOf(deck),
    headway: ({ won, attempts, mistakes }) => ({ found: at(won, 0), attempts, mistakes }),
    summarise: (views) => summaryOf(views, deck),
  });
}

function cardFacts({ deck, pairs, revealMs }: SetupFor<'memory' | 'race'>): CardFacts {
  const cover = typeof deck === 'string' ? deck : { title: deck.title, styles: deck.styles };
  return { deck: cover, pairs, revealMs };
}

function boardsOf(deck: DeckSource): (match: MemoryMatch) => CardBoard {
  const boards = new WeakMap<MemoryMatch, CardBoard>();
  return (match) => {
    const board = boards.get(match) ?? boardOf(match, deck);
    boards.set(match, board);
    return board;
  };
}

function boardOf(match: MemoryMatch, deck: DeckSource): CardBoard {
  const snapshot = match.snapshot();
  const up = snapshot.view.places.map(({ card }) => card).filter((card) => card !== null);
  const faces = up.map(({ face }) => Number(face));
  const solved = snapshot.status.kind === 'over' ? up.map(({ pair }) => pair) : [];
  const hasTwoBacks = typeof deck !== 'string' && deck.styles.a.back !== deck.styles.b.back;
  const sides = hasTwoBacks ? match.record.setup.cards.map(({ side }) => side) : [];
  // Credits can name pictures, so they wait until every card has been seen.
  const credits = typeof deck !== 'string' && solved.length > 0 ? deck.credits : [];
  return { snapshot, revealed: { ...reveal(deck, faces, solved), credits }, sides };
}

function summaryOf(views: readonly MemoryView[], deck: DeckSource): RaceSummary {
  const all = views.flatMap(({ missed }) => missed);
  const missed = unique(all)
    .map((pair) => ({ pair, racers: all.filter((other) => other === pair).length }))
    .sort((one, other) => other.racers - one.racers);
  return { missed, revealed: reveal(deck, [], all) };
}

/** The given faces, and the whole of the given pairs. */
function reveal(deck: DeckSource, places: readonly number[], groups: readonly string[]): Revealed {
  if (typeof deck === 'string') return { faces: {}, pairs: [], credits: [] };
  const pairs = deck.pairs.filter(({ group }) => groups.includes(`${group}`));
  const faces: Record<string, Revealed['faces'][string]> = {};
  for (const place of [...places, ...pairs.flatMap(({ a, b }) => [a, b])]) {
    faces[place] = at(deck.faces, place);
  }
  return { faces, pairs, credits: [] };
}
