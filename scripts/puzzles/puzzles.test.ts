import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { createEngine } from '../../src/engine/index.ts';
import { parsePosition } from '../../src/games/gomoku/judge.ts';
import { BANK_RULES, LISTINGS, listingOf } from '../../src/puzzles/bank.ts';
import { BANK_KINDS, positionAfter, winLength } from '../../src/puzzles/puzzle.ts';
import { readBank } from './bank-files.ts';
import { countStones, estimateRating } from './estimate.ts';
import { idOf, shapeOf } from './identity.ts';
import { engineAgrees, solve } from './prove.ts';
import { fits, shelvesUnder } from './shelves.ts';
import { strip } from './strip.ts';

/** The ids that 9d33c4b released. */
const RELEASED = `
0027a200985c024cfc0348250472b4054b3906e3b806ff7909ce710b66c50b6bee0bce920c976f0ef7db107c2510ed30
1287c61451ca14779715281915acf416acea17571b196d521990001a0c831a7bee1a991b1ab5701af4041b5e861b6755
1c3a361d00b71d8c481da9c01db13c1e81341ee36f1fcaef206c6522dcd722ffc22411692444e5252620258a6a25cb81
2648ad287015287e7e2906852935132997e42a37472ab9c22b2eb52f69cb2fac0c2fe9a23060be31a16031cf923281dd
33c822342d4934860334b63034d4b43598fb37073e3b37e93b83fe3b901e3ba2f13c3af73c52d03dfd0a3fe2454084ab
411d5b4385f444d3f845c6cf46776146bf68470111477dc2478e2b47e1e948e0a2499d0249b0444a415d4aa4f04b3057
4bbf254c07a14c0f8c4d960f4dd47d4fa5cb512b61522499526d4f530e9557ec49584363585ce15a22d15aafbe5addc2
5bc8645c17965c2e285c71c75cb96d5d7af05dd7d35e3afc5fcc126070c460c91062b045647e4a65ad986610ec66e3c0
67624b681a6068e40b68e94669c5196c37ce6ca7bd6da41f6df1bd6ebf456fe1ff71f9d972904c72cc33730276737a29
73d4427468f3751f3b7524d976a191777f057850aa797a0679f6217a40927a78b87b234b7c2e197e813e7ed8137f2073
813374828bbd836d898473b686ae0e86ed48871cd6879b8888632888ae7989ee468ad6078bfcd88c27ed8dfa4791059d
91825992724792912893b97693eca69518f19559149582a495ab97963052969ff696b80c972ca397404f978b08988724
9a17269b05209bc4389bd0349bf1f89c22e99d37569eb3fa9fcdeca0b415a19dbca1a492a20bc1a46d38a4f25ea671d0
a67fc2a69daaa6ba6ba72ceca79ca9a84d33a8ab86a8c31fa972f4a985bfab1eb3ac78abadb5b7af7f44af8590af9f5f
b02889b11a35b11bb1b124e2b16789b20764b2970eb484feb4da44b568e2b64e15b791acb81742b8398fb99eb5bc2c62
bc3599bca13cbd62bbbf8999bfa86bc10505c1d7b1c265e8c4d08dc507eec63b3ec65aa4c6e0d9c70b51c7215bc7a923
c7da62c826e3cc11cad0b08cd0b3d1d175a0d1d873d28e8cd2c4c5d2ecb2d318c2d482abd50a3cd51572d55d8bd6cb90
d6df0ad7babcd96f74d985e2d9c3b2db2674de1c87dfae12e03f03e08451e1d40ae36762e3cfc1e5ac2ae78fe0e794e7
e7c9bae8ab46e8c60be90f65e98041ea032feac444eaf73feb586bec3140ec7caeec96fdeddebaede6b0ee5fe2effce8
f085c7f10f1af2925ef361def57bd1f70a84f73c2af874f4f95e90f99ae9f9d435facbbcfb0838fb922dfc6783fcc179`.match(
  /\w{6}/g,
);

const BANK = await readBank();
const positionOf = (pos, rule) => unwrap(parsePosition(pos, { rule }));
const newEngine = () => createEngine({ now: () => 0, tableBytes: 2 ** 19 });

test('there are at least 2,000 puzzles, every shelf is full, and every released id is there', () => {
  expect(BANK.length).toBeGreaterThanOrEqual(2000);
  for (const rule of BANK_RULES) {
    const held = BANK.filter(({ position }) => position.rule === rule);
    const isShort = (shelf) => held.filter((each) => fits(shelf, each)).length < shelf.wanted;
    expect(shelvesUnder(rule).filter(isShort)).toEqual([]);
  }
  expect(RELEASED.filter(listingOf)).toHaveLength(320);
});

test('turned and mirrored positions share an id, and shifted ones a shape', () => {
  const [id, ...images] = ['a2c1', 'b1a3', 'o14m15', 'o2m1'].map((pos) => idOf(positionOf(pos)));
  expect(images).toEqual([id, id, id]);
  const [shape, shifted, other] = ['a2c1', 'i8h10', 'i8h11'].map((pos) => shapeOf(positionOf(pos)));
  expect([shifted === shape, other === shape]).toEqual([true, false]);
});

test('each id is that of its stones, and no two puzzles have one shape', () => {
  expect(BANK.filter(({ id, position }) => idOf(position) !== id)).toEqual([]);
  expect(new Set(BANK.map(({ position }) => shapeOf(position))).size).toBe(BANK.length);
});

test('every win ends in a five, and the list agrees with the puzzles', () => {
  for (const [place, puzzle] of BANK.entries()) {
    const { id, kind, position, solution } = puzzle;
    expect(LISTINGS[place]).toEqual({
      id,
      kind,
      rule: position.rule,
      rating: estimateRating(puzzle),
    });
    if (['five', 'vcf', 'vct', 'trap'].includes(kind))
      expect(winLength(puzzle), id).toBeGreaterThan(0);
    else
      expect(positionAfter(position, solution).ending?.by, id).toBe(
        kind === 'foul' ? 'foul' : undefined,
      );
  }
});

test.each(
  BANK_KINDS.flatMap((kind) =>
    shuffled(
      BANK.filter((each) => each.kind === kind),
      seededRandom(5),
    ).slice(0, 6),
  ),
)('the $kind $id is proven again, twice', (puzzle) => {
  const { kind, position, solution } = puzzle;
  expect(solve(kind, position, (solution.length + 1) / 2)).toEqual(solution);
  expect(engineAgrees(newEngine(), puzzle)).toBe(true);
});

test('the engine refuses a defence that is not the only one, and a point that is not forbidden', () => {
  const position = positionOf('h8a1i8a3j8');
  expect(solve('defence', position, 1)).toBeUndefined();
  expect(engineAgrees(newEngine(), { kind: 'defence', position, solution: ['g8'] })).toBe(false);
  const renju = positionOf('h9a1h10c1i8e1j8g1', 'renju');
  const agrees = (point) =>
    engineAgrees(newEngine(), { kind: 'foul', position: renju, solution: [point] });
  expect([agrees('h8'), agrees('h7')]).toEqual([true, false]);
});

test('stripping keeps the answer, and takes off the stones that do not matter', () => {
  const isCluttered = ({ id, kind, position, solution }) =>
    kind === 'vcf' && solution.length === 3 && countStones(position) > 20 && !RELEASED.includes(id);
  const { position, solution } = BANK.find(isCluttered);
  const stripped = strip(newEngine(), 'vcf', position, solution);
  expect(solve('vcf', stripped, 2)[0]).toBe(solution[0]);
  expect(countStones(stripped)).toBeLessThan(15);
});
