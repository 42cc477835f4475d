// Simulated solvers of fixed strength take the puzzles that their rating chooses.
import { range } from '../../src/core/list.ts';
import { pick, type Random, seededRandom } from '../../src/core/random.ts';
import { BANK_RULES, LISTINGS, type Listing } from '../../src/puzzles/bank.ts';
import { chooseNext } from '../../src/puzzles/choose.ts';
import { History, type Try } from '../../src/puzzles/history.ts';

const STRENGTHS = [600, 900, 1200, 1500, 1800, 2100];
const SOLVERS = 100;
/** Success is measured over as many puzzles again as a solver has had to settle. */
const SETTLING = 30;
const WANTED = { least: 0.6, most: 0.8 };
/** A puzzle's real difficulty is up to this far from its estimate. */
const MISJUDGED_BY = 250;
const MS_PER_PUZZLE = 60_000;

type Choose = (history: History, now: number, random: Random) => Listing | undefined;

const errors = seededRandom(1);
const DIFFICULTY = new Map(
  LISTINGS.map(({ id, rating }) => [id, rating + MISJUDGED_BY * (2 * errors() - 1)]),
);

/** Gives the share of the puzzles after settling that one solver gets, and the chance that they had. */
function simulate(
  strength: number,
  choose: Choose,
  random: Random,
): { solved: number; chance: number } {
  const tries: Try[] = [];
  const chances: number[] = [];
  for (const at of range(2 * SETTLING).map((n) => n * MS_PER_PUZZLE)) {
    const { id = '', rating } = choose(new History(tries), at, random) ?? {};
    const chance = 1 / (1 + 10 ** (((DIFFICULTY.get(id) ?? 0) - strength) / 400));
    tries.push({ puzzle: id, at, rating, isSolved: random() < chance });
    chances.push(chance);
  }
  const solved = mean(tries.slice(SETTLING).map(({ isSolved }) => Number(isSolved)));
  return { solved, chance: mean(chances.slice(SETTLING)) };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const isWanted = (share: number): boolean => share >= WANTED.least && share <= WANTED.most;
const percent = (share: number): string => `${Math.round(100 * share)}%`.padStart(12);

for (const rule of BANK_RULES) {
  const pool = LISTINGS.filter((each) => each.rule === rule);
  console.log(
    `\n${rule}: puzzles ${SETTLING + 1} to ${2 * SETTLING} of ${SOLVERS} solvers of each strength`,
  );
  console.log('  strength      solved   at random   solvers with a chance of 60 to 80%');
  for (const strength of STRENGTHS) {
    const run = (choose: Choose) =>
      range(SOLVERS).map((n) => simulate(strength, choose, seededRandom(strength + n * 7919)));
    const rated = run((history, now, random) => chooseNext(pool, history, now, random));
    const baseline = run((_history, _now, random) => pick(pool, random));
    const solved = mean(rated.map((each) => each.solved));
    const shares = [
      solved,
      mean(baseline.map((each) => each.solved)),
      mean(rated.map(({ chance }) => Number(isWanted(chance)))),
    ];
    console.log(
      `  ${`${strength}`.padStart(8)}${shares.map(percent).join('')}${isWanted(solved) ? '' : '  OUTSIDE'}`,
    );
    if (!isWanted(solved)) process.exitCode = 1;
  }
}
