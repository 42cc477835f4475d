import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/list.ts';
import { CELL_BITS } from '../../../src/engine/cells.ts';
import { RATING_UNIT } from '../../../src/engine/model.ts';
import { UNIT } from '../../../src/engine/network/layout.ts';
import { loadNetwork } from '../../../src/engine/network/network.ts';
import { WEIGHTS } from '../../../src/engine/network/weights.ts';
import { POINTS_PER_LOGIT } from '../../../src/engine/scores.ts';
import { RULE_NAMES } from '../../../src/games/gomoku/rules.ts';
import { GAME_SIZE, isHeldOut, readGames } from '../games.ts';
import { lessonsOf } from '../lessons.ts';
import { SelfPlay } from '../self-play.ts';
import { compile, compileKernels, KERNELS_FILE } from './compile.ts';
import { samplesOf } from './samples.ts';
import { train } from './train.ts';
import { TRAINER_SOURCE, Trainer } from './trainer.ts';

const code = await compile(TRAINER_SOURCE);
const selfPlay = new SelfPlay(30, 1);
const families = range(90).map((n) => selfPlay.playGame(RULE_NAMES[Math.floor(n / 30)]));

test('the stored kernels are what their source compiles to', async () => {
  expect(readFileSync(KERNELS_FILE, 'utf8')).toBe(await compileKernels());
});

test('a game is held out together with its side lines', () => {
  const verdicts = families.map((games) => new Set(games.map(isHeldOut)));
  expect(verdicts.every(({ size }) => size === 1)).toBe(true);
  expect(verdicts.some((verdict) => verdict.has(true))).toBe(true);
});

test.each([0, 30, 60])('the trainer sees game %i as the engine does', (index) => {
  const [game] = families[index];
  const values = WEIGHTS.map((weight) => weight / UNIT);
  const trainer = new Trainer(code, values, values);
  const samples = samplesOf(game);
  const network = loadNetwork()(game.rule, GAME_SIZE);
  for (const { board, chance, moves } of lessonsOf(game)) {
    while (network.board.stoneCount < board.stoneCount) {
      network.board.play(board.recent(board.stoneCount - network.board.stoneCount));
    }
    const losses = trainer.measure([samples.shift()]);
    const logit = network.estimate() / POINTS_PER_LOGIT;
    expect(losses.chances).toBeCloseTo(Math.log(1 + Math.exp(logit)) - chance * logit, 1);
    if (moves.length < 2) continue;
    const list = Int32Array.from(moves);
    network.rate(list, list.length);
    const odds = Array.from(list, (entry) => Math.exp((entry >> CELL_BITS) / RATING_UNIT));
    expect(losses.moves).toBeCloseTo(Math.log(odds.reduce((a, b) => a + b) / odds[0]), 1);
  }
});

test('training lowers both losses on games it has not seen, and repeats exactly', () => {
  // Stored games stay the same when the engine changes, and these hold out enough to measure.
  const games = readGames('scripts/engine/games/games.txt.gz').slice(0, 600);
  const reports = [];
  const weights = train(code, games, 3, (report) => reports.push(report));
  expect(reports.at(-1).chances).toBeLessThan(reports[0].chances);
  expect(reports.at(-1).moves).toBeLessThan(reports[0].moves);
  expect(train(code, games, 3, () => {})).toEqual(weights);
});
