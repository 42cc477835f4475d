import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { pairsOf } from '../../decks/deck-source.ts';
import { deal, twins } from './cards.ts';
import { memory } from './game.ts';
import { par } from './odds.ts';
import { LEVEL_NAMES } from './presets.ts';
import { chooseCard, lastSighting } from './strategy.ts';
import { expectedLead } from './tactics.ts';

/** The last view of a game between computers. Throws on an illegal flip or an endless game. */
function playOut(levels, cards, random, opening = []) {
  let state = unwrap(memory.start({ cards, seats: levels.length }));
  const sightings = [];
  while (memory.status(state).kind === 'playing') {
    if (sightings.length > 5000) throw new Error('The game does not end');
    const index =
      opening[sightings.length] ??
      chooseCard(levels[state.seat], memory.view(state), sightings, random);
    state = unwrap(memory.apply(state, `${index}`));
    sightings.push(...lastSighting(memory.view(state)));
  }
  return { ...memory.view(state), flips: sightings.map(({ index }) => index) };
}

function mean(games, levels, pairs, measure) {
  const random = seededRandom(3);
  const play = () => playOut(levels, deal(pairsOf('letters'), pairs, random), random);
  return range(games).reduce((sum) => sum + measure(play()), 0) / games;
}

test('any table of computers finishes any deal with legal flips', () => {
  const levels = fc.array(fc.constantFrom(...LEVEL_NAMES), { minLength: 1, maxLength: 4 });
  const deck = fc.constantFrom(pairsOf('fruit'), pairsOf('words'), pairsOf('words').slice(0, 2));
  fc.assert(
    fc.property(levels, deck, fc.integer({ min: 2, max: 12 }), fc.integer(), (...game) => {
      const [players, pairs, count, seed] = game;
      const random = seededRandom(seed);
      const { won } = playOut(players, deal(pairs, count, random), random);
      expect(won.reduce((sum, each) => sum + each)).toBe(count);
    }),
  );
});

test('a computer that never forgets plays to par, so it does not peek', () => {
  expect(mean(1000, ['perfect'], 6, ({ attempts }) => attempts)).toBeCloseTo(par(6), 1);
});

test.each([
  ['attentive', 'forgetful'],
  ['perfect', 'attentive'],
  ['optimal', 'perfect'],
])('%s beats %s from either seat', (better, worse) => {
  const lead = ({ won }) => won[0] - won[1];
  const margin = mean(200, [better, worse], 10, lead) - mean(200, [worse, better], 10, lead);
  expect(margin / 2).toBeGreaterThan(1);
});

test('the optimal player gets at least what theory promises against one that never passes', () => {
  const lead = mean(1000, ['optimal', 'perfect'], 6, ({ won }) => won[0] - won[1]);
  expect(lead).toBeGreaterThan(expectedLead(6, 0));
});

test('the optimal player passes where that is best, but never in answer to a pass', () => {
  const cards = [...'abcdeabcde'].map((face) => twins(face)[0]);
  // Four of five pairs known is a passing position.
  const { flips } = playOut(['optimal', 'optimal'], cards, seededRandom(1), [0, 1, 2, 3]);
  expect(Math.max(flips[4], flips[5])).toBeLessThan(4);
  expect(flips[6]).toBeGreaterThan(3);
});
