import fc from 'fast-check';

/** A few short games on the nine points around the centre, which often meet in one position. */
export const anyGames = fc.constantFrom(9, 10).chain((size) => {
  const points = [...'def'].flatMap((column) => [4, 5, 6].map((row) => `${column}${row}`));
  const game = fc.shuffledSubarray([...points, '--'], { minLength: 1, maxLength: 4 });
  return fc.record({
    size: fc.constant(size),
    games: fc.array(game, { minLength: 8, maxLength: 25 }),
  });
});

/** The least of a position's eight pictures, with no hash. */
export function plainKey({ board: { size, stones }, toMove }) {
  let rows = Array.from({ length: size }, (_, row) => stones.slice(row * size, (row + 1) * size));
  const pictures = [];
  for (let turn = 0; turn < 4; turn++) {
    rows = rows.map((_, column) => rows.map((row) => row[column]).reverse());
    pictures.push(rows.join(), rows.toReversed().join());
  }
  return `${toMove} ${pictures.sort()[0]}`;
}
