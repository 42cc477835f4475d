// Tops up the puzzles. Those already there stay, because players' progress refers to their ids.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { allPuzzles, PUZZLE_RULES, type PuzzleKind } from '../../src/analysis/puzzle.ts';
import { seededRandom } from '../../src/core/random.ts';
import { wholeNumber } from '../../src/core/typed-text.ts';
import { createEngine } from '../../src/engine/index.ts';
import { formatPos } from '../../src/games/gomoku/notation.ts';
import { type Found, harvest } from './harvest.ts';

const DATA = new URL('../../src/analysis/puzzle-data.ts', import.meta.url);

/** How many of each are wanted under each rule. */
const SHELVES: readonly { kind: PuzzleKind; from: number; to: number; wanted: number }[] = [
  { kind: 'vcf', from: 2, to: 2, wanted: 15 },
  { kind: 'vcf', from: 3, to: 3, wanted: 20 },
  { kind: 'vcf', from: 4, to: 5, wanted: 25 },
  { kind: 'vcf', from: 6, to: 7, wanted: 18 },
  { kind: 'vcf', from: 8, to: 30, wanted: 12 },
  { kind: 'vct', from: 3, to: 3, wanted: 10 },
  { kind: 'vct', from: 4, to: 4, wanted: 18 },
  { kind: 'vct', from: 5, to: 5, wanted: 18 },
  { kind: 'vct', from: 6, to: 6, wanted: 14 },
  { kind: 'vct', from: 7, to: 9, wanted: 10 },
];

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, games: { type: 'string', default: '2000' } },
});
const [seed, games] = [wholeNumber(values.seed), wholeNumber(values.games)];
if (Number.isNaN(seed + games)) {
  console.error('--seed and --games must be whole numbers');
  process.exit(1);
}

// With a clock that stands still only nodes limit a search, so every machine finds the same.
const engine = createEngine({ now: () => 0, tableBytes: 2 ** 19 });
const puzzles: Found[] = allPuzzles();

for (const rule of PUZZLE_RULES) {
  const random = seededRandom(seed + PUZZLE_RULES.indexOf(rule) * 2 ** 16);
  const openShelves = () =>
    SHELVES.filter(
      (shelf) =>
        puzzles.filter((each) => each.rule === rule && fits(each, shelf)).length < shelf.wanted,
    );
  for (let game = 1; game <= games && openShelves().length > 0; game++) {
    const open = openShelves();
    const longestVct = Math.max(0, ...open.map(({ kind, to }) => (kind === 'vct' ? to : 0)));
    // One from each game, so that no puzzle is the end of another.
    for (const found of harvest(engine, rule, longestVct, random)) {
      if (!open.some((shelf) => fits(found, shelf))) continue;
      if (puzzles.some(({ id }) => id === found.id)) continue;
      puzzles.push(found);
      save();
      console.error(
        `${rule} game ${game}: ${found.kind} in ${found.length}, ${puzzles.length} in all`,
      );
      break;
    }
  }
  for (const { kind, from, to } of openShelves()) {
    console.error(`${rule} is short of ${kind} in ${from} to ${to}: try another --seed`);
    process.exitCode = 1;
  }
}

function fits({ kind, length }: Found, shelf: (typeof SHELVES)[number]): boolean {
  return kind === shelf.kind && length >= shelf.from && length <= shelf.to;
}

function save(): void {
  const lines = puzzles.map(({ id, rule, kind, moves, solution }) =>
    [id, rule[0], kind, formatPos(moves), formatPos(solution)].join(' '),
  );
  const heading =
    "// Made by `npm run puzzles`. On each line: id, rule's initial, kind, moves and solution.";
  writeFileSync(
    DATA,
    `${heading}\nexport const PUZZLE_DATA: string = \`\n${lines.join('\n')}\n\`;\n`,
  );
}
