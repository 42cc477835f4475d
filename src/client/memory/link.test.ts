import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openMemory } from '../../../tests/support/games.ts';
import { seededRandom } from '../../core/random.ts';
import { ok, unwrap } from '../../core/result.ts';
import { DECK_NAMES } from '../../decks/deck-source.ts';
import { formatQuery, parseQuery } from '../shell/query.ts';
import { defaultChoices, readChoices } from './choices.ts';
import { formatDeal } from './link/index.ts';
import { parseDeal } from './read-link.ts';
import { dealGame, PLAYER_KINDS } from './saved.ts';

const VERSION_1 =
  'deal=26.18.27.19&flips=0.2.3&preset=memorize&deck=words&columns=2&ids=1.24&players=person&effect=slide&reveal=tap&look=0&ms=65000&v=1';

test('any game survives its link', () => {
  const anyForm = fc.record({
    preset: fc.constantFrom('fruitMatcher', 'memorize', 'gentle'),
    pairs: fc.integer({ min: 2, max: 40 }).map(String),
    deck: fc.constantFrom(...DECK_NAMES),
    rivals: fc.array(fc.constantFrom(...PLAYER_KINDS), { maxLength: 3 }),
    revealMs: fc.constantFrom(0, 500, null),
    openingLook: fc.boolean(),
    timed: fc.boolean(),
  });
  fc.assert(
    fc.property(anyForm, fc.shuffledSubarray(['0', '1']), fc.nat(), (form, log, ms) => {
      const options = unwrap(readChoices({ ...defaultChoices(form.preset, {}), ...form }, {}));
      const { record } = dealGame(options, seededRandom(ms));
      const game = {
        options,
        record: { ...record, log, played: log.length },
        elapsedMs: options.timed ? ms : 0,
        isFromLink: true,
      };
      expect(parseDeal(parseQuery(formatQuery(formatDeal(game, form.deck))))).toEqual(ok(game));
    }),
  );
});

test('a version 1 link opens whole', async () => {
  const { rows, figures } = (await openMemory(VERSION_1)).game();
  expect(rows.flat().map(({ label }) => label)).toEqual([
    'Row 1, column 1, owl, matched',
    'Row 1, column 2, face down',
    'Row 2, column 1, the word owl, matched',
    'Row 2, column 2, the word fox',
  ]);
  expect(figures).toContainEqual({ label: 'Time', value: '1:05' });
});

test('a link cut anywhere is refused', () => {
  for (let length = 'deal='.length; length < VERSION_1.length; length++) {
    expect(parseDeal(parseQuery(VERSION_1.slice(0, length))).ok).toBe(false);
  }
});

test.each([
  ['v=1', 'v=2'],
  ['26.18', '26.20'],
  ['26.18', '26.999'],
  ['0.2.3', '0.2.2'],
  ['columns=2', 'columns=0'],
  ['columns=2', 'columns=1e9'],
  ['deck=words', 'deck=constructor'],
  ['ms=65000', 'ms=Infinity'],
])('a link with %s turned into %s gets a message, and the game stays', async (good, bad) => {
  const { storage, link } = await openMemory('size=2x3');
  const later = await openMemory(VERSION_1.replace(good, bad), { storage });
  expect([later.notices(), later.link()]).toEqual([['badLink'], link()]);
});
