// Tops up the bank. The puzzles that are there stay, because players' progress refers to their ids.
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/core/random.ts';
import { wholeNumber } from '../../src/core/typed-text.ts';
import { createEngine } from '../../src/engine/index.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import { BANK_RULES } from '../../src/puzzles/bank.ts';
import { BANK_KINDS, type BankKind } from '../../src/puzzles/puzzle.ts';
import { readBank, writeBank } from './bank-files.ts';
import { harvest } from './harvest.ts';
import { shapeOf } from './identity.ts';
import { fits, type Shelf, shelvesUnder } from './shelves.ts';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, games: { type: 'string', default: '20000' } },
});
const [seed, games] = [wholeNumber(values.seed), wholeNumber(values.games)];
if (Number.isNaN(seed + games)) {
  console.error('--seed and --games must be whole numbers');
  process.exit(1);
}

// With a clock that stands still only nodes limit a search, so every machine finds the same.
const engine = createEngine({ now: () => 0, tableBytes: 2 ** 19 });
const puzzles = await readBank();
const known = new Set(puzzles.flatMap(({ id, position }) => [id, shapeOf(position)]));

for (const kind of BANK_KINDS) {
  for (const rule of BANK_RULES) topUp(kind, rule);
}

function topUp(kind: BankKind, rule: Rule): void {
  const stream = BANK_KINDS.indexOf(kind) * BANK_RULES.length + BANK_RULES.indexOf(rule);
  const random = seededRandom(seed + stream * 2 ** 16);
  let game = 0;
  for (let open = openShelves(kind, rule); open.length > 0 && game < games; game++) {
    for (const puzzle of harvest(engine, rule, kind, open, random)) {
      const shape = shapeOf(puzzle.position);
      if (known.has(puzzle.id) || known.has(shape)) continue;
      known.add(puzzle.id).add(shape);
      puzzles.push(puzzle);
      open = openShelves(kind, rule);
      // One from each game, so that no puzzle is the end of another.
      break;
    }
  }
  writeBank(puzzles);
  console.error(`${rule} ${kind}: ${game} games, ${puzzles.length} puzzles in all`);
  for (const { lengths } of openShelves(kind, rule)) {
    console.error(`It is short of lengths ${lengths.join(' to ')}: try another --seed`);
    process.exitCode = 1;
  }
}

function openShelves(kind: BankKind, rule: Rule): Shelf[] {
  const held = puzzles.filter(({ position }) => position.rule === rule);
  return shelvesUnder(rule).filter(
    (shelf) =>
      shelf.kind === kind && held.filter((each) => fits(shelf, each)).length < shelf.wanted,
  );
}
