import { expect, test } from 'vitest';
import { parseStones } from '../../formats/problems/stones.ts';
import { diagramOf } from './diagram.ts';

const svgOf = (stones, marks) => decodeURIComponent(diagramOf(parseStones(stones), marks));
const columnsIn = (svg) => svg.match(/(?<=>)[a-t](?=<)/g).join('');
const edgesIn = (svg) => svg.split('stroke-width="1.8"').length - 1;

test('a diagram is cropped to its stones and its answer, and shows only real edges as edges', () => {
  const [middle, corner] = [svgOf('f15 b h8 i8'), svgOf('f15 b a1 b2')];
  expect([columnsIn(middle), edgesIn(middle)]).toEqual(['fghijkl', 0]);
  expect([columnsIn(corner), edgesIn(corner)]).toEqual(['abcdefg', 2]);
  expect(columnsIn(svgOf('f15 b h8 i8', { shown: ['n8'] }))).toBe('ghijklmno');
  expect(edgesIn(svgOf('f9 b a1 i9'))).toBe(4);
});
