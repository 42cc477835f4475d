// The work on packed games that goes through every node, and so belongs in a worker if they are large.
import { range } from '../../core/list.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Orientation } from '../../games/gomoku/orientation.ts';
import { DEFAULT_SETUP, MAX_SIZE, type Rule } from '../../games/gomoku/rules.ts';
import { type FoundComments, findComments } from './comments.ts';
import { resized, turned } from './moved-points.ts';
import { capitalPointsIn } from './named-points.ts';
import { PackedGames } from './packed/games.ts';
import { packGames } from './packed/packer.ts';
import { joinBytes } from './packed/pieces.ts';
import type { RecordRefusal, RecordWarning } from './problems.ts';
import { readRecordText } from './read-text.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { applyRule, type GameRecord } from './record.ts';
import { writeSgf } from './sgf-writer.ts';
import { walk } from './tree.ts';

type Reader = (options: ReadOptions) => Result<Reading, RecordRefusal>;

export type PackedReading = Result<
  {
    readonly packed: Uint8Array;
    readonly count: number;
    readonly warnings: readonly RecordWarning[];
  },
  RecordRefusal
>;

const LARGER_SIZES = range(MAX_SIZE + 1).slice(DEFAULT_SETUP.size + 1);

export const RECORD_JOBS = {
  readText: (text: string): PackedReading => readPacked((options) => readRecordText(text, options)),

  writeSgf: (packed: Uint8Array, rule: Rule | undefined): string =>
    Array.from(gamesIn(packed), (game) => writeSgf(applyRule(game, rule))).join(''),

  /** Changes the games whose file stated no size, or gives a point that has no room. */
  resize(packed: Uint8Array, size: number): Result<Uint8Array, string> {
    const games: GameRecord[] = [];
    for (const game of gamesIn(packed)) {
      const copy = resized(game, game.stated.size ? game.size : size);
      if (!copy.ok) return copy;
      games.push(copy.value);
    }
    return ok(packedBytes(games));
  },

  /** Also says whether any comment names a point in capitals, which the turn has left as it was written. */
  turn(packed: Uint8Array, place: number, orientation: Orientation) {
    const game = turned(gameIn(packed, place), orientation);
    let namesPoints = false;
    walk(game.root, ({ comment }) => {
      namesPoints ||= capitalPointsIn(comment, game.size).length > 0;
    });
    return { packed: withGame(packed, place, game), namesPoints };
  },

  findComments: (packed: Uint8Array, words: string): FoundComments =>
    findComments(gamesIn(packed), words),
};

export function gameIn(packed: Uint8Array, place: number): GameRecord {
  return gamesOf(packed).game(place);
}

export function withGame(packed: Uint8Array, place: number, game: GameRecord): Uint8Array {
  const [start, end] = gamesOf(packed).rangeOf(place);
  return joinBytes([packed.subarray(0, start), packGames([game]), packed.subarray(end)]);
}

export function readPacked(read: Reader): PackedReading {
  const reading = read({});
  if (!reading.ok) return reading;
  const { games, warnings } = onLargerBoard(reading.value, read) ?? reading.value;
  return ok({ packed: packedBytes(games), count: games.length, warnings });
}

/** A file is read only once, so no move may be cut off by a size that was only assumed. */
function onLargerBoard(reading: Reading, read: Reader): Reading | undefined {
  if (!leavesAssumedBoard(reading)) return undefined;
  for (const size of LARGER_SIZES) {
    const again = read({ size });
    if (!again.ok || leavesAssumedBoard(again.value)) continue;
    const warnings = again.value.warnings.filter(({ code }) => code !== 'statedSize');
    return { ...again.value, warnings: [{ code: 'assumedSize', size }, ...warnings] };
  }
  return undefined;
}

function leavesAssumedBoard({ games, warnings }: Reading): boolean {
  return warnings.some(
    ({ code, game = 1 }) => code === 'offBoard' && !games[game - 1]?.stated.size,
  );
}

function gamesIn(packed: Uint8Array): Iterable<GameRecord> {
  return gamesOf(packed).oneByOne();
}

function gamesOf(packed: Uint8Array): PackedGames {
  return new PackedGames([[0, packed.length]], packed);
}

function packedBytes(games: readonly GameRecord[]): Uint8Array {
  return joinBytes(games.map((game) => packGames([game])));
}
