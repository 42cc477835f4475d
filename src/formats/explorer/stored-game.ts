import { fingerprint } from '../../core/fingerprint.ts';
import { type Colour, emptyBoard, opponent } from '../../games/gomoku/board.ts';
import { formatPos, splitPos } from '../../games/gomoku/notation.ts';
import { Grid } from '../../games/gomoku/orientation.ts';
import { play } from '../../games/gomoku/position.ts';
import { plainLineOf } from '../records/line-record.ts';
import { mainLineOf } from '../records/main-line.ts';
import { PackedGames } from '../records/packed/games.ts';
import { packGames } from '../records/packed/packer.ts';
import { NO_FILE } from '../records/packed/pieces.ts';
import { type GameRecord, type GameResult, newRecord, treeOf } from '../records/record.ts';

/** A game with more variations and comments than this is a library, and keeps only its main line. */
const MAX_PACKED_LENGTH = 20_000;

/** A game as the explorer keeps it. It is held and stored as a line of JSON. */
export interface StoredGame extends Pick<GameRecord, 'size' | 'rule' | 'result' | 'info'> {
  /** The main line. */
  readonly pos: string;
  /** It is there unless Black starts on an empty board. */
  readonly start?: Readonly<Record<Colour, readonly string[]> & { toMove: Colour }>;
  readonly comment?: string;
  /** The whole game, if it has more than its moves and a first comment. */
  readonly packed?: string;
  /** The id of a game that was played on this device. */
  readonly item?: string;
}

/** Where the file states no result, as a psq never does, a last move that ends the game gives it. */
export function formatGame(record: GameRecord, item?: string): string {
  const { size, rule, info, root } = record;
  const pos = plainLineOf(root);
  const moves = pos === undefined ? annotated(record) : { pos, comment: root.comment || undefined };
  const game = { size, rule, result: record.result, info, ...moves, item };
  return JSON.stringify({ ...game, result: game.result ?? resultOnBoard(game) });
}

export function parseGame(line: string): StoredGame {
  return JSON.parse(line);
}

export function recordOfGame({ packed, pos, start, comment, ...game }: StoredGame): GameRecord {
  if (packed) return new PackedGames([packed], NO_FILE).game(0);
  const { result, info } = game;
  const setup = start && { ...start, empty: [] };
  return { ...newRecord(game), result, info, root: treeOf(splitPos(pos), { comment, setup }) };
}

/** It is the same for one game in two files, though its notes may differ. */
export function identityOf({ size, pos, start, info, item }: StoredGame): number {
  const text = JSON.stringify([size, pos, start, info.black, info.white, dayOf(info), item]);
  return Number.parseInt(fingerprint(text).slice(3), 16);
}

/** Gives a date as a number such as 20190801, with zeros for what is not known. */
export function dayOf({ date = '' }: StoredGame['info']): number {
  const [, year = 0, month = 0, day = 0] =
    /(\d{4})(?:\D{0,2}(\d\d?)(?:\D{0,2}(\d\d?))?)?/.exec(date) ?? [];
  return 10_000 * Number(year) + 100 * Number(month) + Number(day);
}

function annotated(record: GameRecord): Pick<StoredGame, 'pos' | 'start' | 'packed'> {
  const { setupBlack: black, setupWhite: white, toMove, moves } = mainLineOf(record);
  const isSetUp = black.length + white.length > 0 || toMove !== 'black';
  const start = isSetUp ? { black, white, toMove } : undefined;
  const pos = formatPos(moves);
  const packed = packGames([record]);
  return { pos, start, packed: packed.length > MAX_PACKED_LENGTH ? undefined : packed };
}

/** Only the last move is put to the rules, since replaying every game would take far longer. */
function resultOnBoard({ size, rule, pos, start }: StoredGame): GameResult | null {
  const grid = Grid.of(size);
  const stones = [...emptyBoard(size).stones];
  const put = (point: string, colour: Colour): void => {
    const cell = grid.cellOf(point);
    if (cell !== undefined) stones[cell] = colour;
  };
  for (const colour of ['black', 'white'] as const)
    for (const point of start?.[colour] ?? []) put(point, colour);
  const moves = splitPos(pos);
  const last = moves.pop();
  let toMove = start?.toMove ?? 'black';
  for (const point of moves) {
    put(point, toMove);
    toMove = opponent(toMove);
  }
  const after = play({ rule, board: { size, stones }, moves, toMove, ending: null }, last ?? '');
  return after.ok && after.value.ending ? (after.value.ending.winner ?? 'draw') : null;
}
