import { expect, test } from 'vitest';
import { openMemory } from '../../../tests/support/games.ts';
import { range } from '../../core/list.ts';
import { arrange, fittedLayout } from './arrangement.ts';

const UPRIGHT = { width: 375, height: 667 };
const ON_ITS_SIDE = { width: 667, height: 375 };
const LAPTOP = { width: 1366, height: 768 };

function drawing(places) {
  const rows = [];
  for (const { row, column } of places)
    rows[row] = Object.assign(rows[row] ?? [], { [column]: '#' });
  return rows.map((cells) => Array.from(cells, (cell) => cell ?? '.').join('')).join(' ');
}

test.each([
  [2, UPRIGHT, '## ##'],
  [3, UPRIGHT, '## ## ##'],
  [5, UPRIGHT, '### ### ### .#'],
  [7, UPRIGHT, '### ### #.# ### ###'],
  [11, UPRIGHT, '#### #### #### #### #### .##'],
  [7, LAPTOP, '##### ##.## #####'],
  [10, LAPTOP, '##### ##### ##### #####'],
])('%i pairs in %o', (pairs, viewport, expected) => {
  const layout = fittedLayout(pairs, 1, viewport);
  expect(drawing(arrange({ layout, aspect: 1 }, viewport))).toBe(expected);
});

test.each([UPRIGHT, ON_ITS_SIDE, LAPTOP])(
  'in %o, every board gives each card a place',
  (viewport) => {
    for (const pairs of range(199).map((n) => n + 2)) {
      const layout = fittedLayout(pairs, 4 / 3, viewport);
      const places = arrange({ layout, aspect: 4 / 3 });
      const inside = places.filter(
        ({ row, column }) => row < layout.rows && column < layout.columns,
      );
      expect(new Set(inside.map((place) => JSON.stringify(place))).size).toBe(2 * pairs);
    }
  },
);

async function openOn(viewport, query) {
  const game = await openMemory(query);
  game.host.viewport = () => viewport;
  game.press('New game');
  return game;
}

const placesOn = ({ page }) =>
  page.screen().game.rows.flatMap((cards, row) => cards.map((card) => ({ ...card, row })));

test('turning the phone swaps rows and columns, in the labels too', async () => {
  const game = await openOn(UPRIGHT, 'couples=11');
  game.send({ type: 'tapCard', index: 0 });
  const before = placesOn(game);
  game.host.viewport = () => ON_ITS_SIDE;
  for (const { index, row, column, label } of placesOn(game)) {
    expect([row, column]).toEqual([before[index].column, before[index].row]);
    expect(label).toContain(`Row ${row + 1}, column ${column + 1},`);
  }
  expect(game.page.screen().announcement).toContain('Row 1, column 1,');
});

test.each([
  ['6x2', LAPTOP, 6],
  ['2x10', LAPTOP, 2],
  ['2x10', UPRIGHT, 10],
])('a size of %s is kept, and in %o has %i rows', async (size, viewport, rows) => {
  const game = await openOn(viewport, `size=${size}`);
  expect(game.page.screen().game.rows).toHaveLength(rows);
});
