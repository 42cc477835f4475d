import { expect, test } from 'vitest';
import { range } from '../../../src/core/list.ts';
import { formatGame, parseGame } from '../games.ts';
import { SelfPlay } from '../self-play.ts';
import { fit } from './fit.ts';

const selfPlay = new SelfPlay(100, 1);
const games = range(30).flatMap(() => selfPlay.playGame('freestyle'));

test('a game survives its notation', () => {
  expect(games.map(formatGame).map(parseGame)).toEqual(games);
});

test('fitting lowers the loss on games it has not seen, and repeats exactly', () => {
  const lines = [];
  const weights = fit(games, 5, (line) => lines.push(line));
  const [first, last] = [lines[1], lines.at(-1)].map((line) =>
    Number(/([\d.]+) on moves/.exec(line)[1]),
  );
  expect(last).toBeLessThan(first);
  expect(fit(games, 5, () => {})).toEqual(weights);
});
