import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { ok } from '../../core/result.ts';
import { DECK_NAMES } from '../../decks/deck-source.ts';
import { parseQuery } from '../shell/query.ts';
import { MemoryPresenter } from './autosave.ts';
import { formatDeal, parseDeal } from './link.ts';
import { PLAYER_KINDS } from './saved.ts';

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
    fc.property(anyForm, fc.array(fc.nat(3)), (form, taps) => {
      const { app, wait } = testApp();
      const presenter = new MemoryPresenter(app);
      presenter.submit({ ...presenter.form, ...form });
      for (const card of taps) {
        presenter.round.tap(card);
        wait(700);
      }
      const game = presenter.round.saved();
      expect(parseDeal(parseQuery(formatDeal(game, form.deck)))).toEqual(ok(game));
    }),
  );
});

test('a version 1 link opens whole', () => {
  const presenter = new MemoryPresenter(testApp().app);
  presenter.arrive(parseQuery(VERSION_1));
  const { rows, figures } = presenter.round.screen();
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
])('a link with %s turned into %s gets a message, and the game stays', (good, bad) => {
  const { app, notices } = testApp();
  const presenter = new MemoryPresenter(app);
  const { round } = presenter;
  presenter.arrive(parseQuery(VERSION_1.replace(good, bad)));
  expect(notices()).toEqual(['badLink']);
  expect(presenter.round).toBe(round);
});
