export const BLACK_WINS = 'h8h9i8i9j8j9k8k9l8';
export const SIX_AT_F8 = 'c8a1d8c1e8e1g8g1h8i1';
export const DOUBLE_THREE_AT_H8 = 'h9a1h10c1i8e1j8g1';

/** The moves that fill a 9×9 board with no more than two alike in any row, column or diagonal. */
export function fullBoardMoves() {
  const stones = [[], []];
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      stones[((column >> 1) + row) % 2].push(`${'abcdefghi'[column]}${row + 1}`);
    }
  }
  return stones[0].flatMap((black, turn) => [black, ...stones[1].slice(turn, turn + 1)]);
}
