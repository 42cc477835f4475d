// Made-up games in the formats that the explorer reads. Their openings repeat, as real ones do.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { strToU8 } from 'fflate';
import { at, chunk, range } from '../../src/core/list.ts';
import { seededRandom } from '../../src/core/random.ts';
import { writePsq } from '../../src/formats/records/psq.ts';
import { newRecord } from '../../src/formats/records/record.ts';
import { writeSgf } from '../../src/formats/records/sgf-writer.ts';
import { emptyBoard, pointsOf } from '../../src/games/gomoku/board.ts';
import { formatPoint } from '../../src/games/gomoku/notation.ts';

const MOVES = 40;
const PLAYERS = 5000;
const YEARS = 30;
const BY_DISTANCE = pointsOf(emptyBoard(15))
  .map((point) => ({
    name: formatPoint(point),
    distance: Math.hypot(point.column - 7, point.row - 7),
  }))
  .sort((one, other) => one.distance - other.distance)
  .map(({ name }) => name);

interface Game {
  readonly moves: readonly string[];
  readonly black: number;
  readonly white: number;
  readonly year: number;
  /** Black's, in half points. */
  readonly score: number;
}

export interface Database {
  readonly folder: string;
  readonly file: string;
  readonly count: number;
  readonly firstGame: string;
}

function recordOf({ moves, black, white, year, score }: Game) {
  const info = { black: `Player ${black}`, white: `Player ${white}`, date: `${year}-08-01` };
  const result = at(['white', 'draw', 'black'] as const, score);
  return { ...newRecord({ rule: 'renju', size: 15 }, moves), info, result };
}

export const FORMATS = {
  rif: (games: readonly Game[]) =>
    [
      '<database><rule id="1" name="RIF" category="1"/>',
      ...range(PLAYERS).map((id) => `<player id="${id}" name="Player" surname="${id}"/>`),
      ...range(YEARS).map(
        (n) => `<tournament id="${1995 + n}" name="Cup ${n}" start="${1995 + n}-08-01"/>`,
      ),
      ...games.map(
        ({ moves, black, white, year, score }) =>
          `<game tournament="${year}" rule="1" black="${black}" white="${white}" bresult="${score / 2}"><move>${moves.join(' ')}</move></game>`,
      ),
      '</database>',
    ].join('\n'),
  sgf: (games: readonly Game[]) => games.map((game) => writeSgf(recordOf(game))).join(''),
  playok: (games: readonly Game[]) =>
    games
      .map(({ moves, black, white, year, score }) => {
        const tags = `[Date "${year}.08.01"]\n[Black "Player ${black}"]\n[White "Player ${white}"]\n[GameType "61,15"]`;
        const pairs = chunk(moves, 2).map((pair, n) => `${n + 1}. ${pair.join(' ')}`);
        return `${tags}\n\n${pairs.join(' ')} ${['0-1', '1/2-1/2', '1-0'][score]}\n\n`;
      })
      .join(''),
  /** A psq for each game. */
  async zip(games: readonly Game[]) {
    const writer = new ZipWriter(new Uint8ArrayWriter(), {
      useWebWorkers: false,
      extendedTimestamp: false,
    });
    for (const [n, game] of games.entries())
      await writer.add(`${n}.psq`, new Uint8ArrayReader(strToU8(writePsq(recordOf(game)).text)));
    return writer.close();
  },
};

export async function writeDatabase(
  format: keyof typeof FORMATS,
  count: number,
): Promise<Database> {
  const random = seededRandom(1);
  const below = (limit: number): number => Math.floor(random() * limit);
  const games = range(count).map((): Game => {
    const free = [...BY_DISTANCE];
    const moves = range(MOVES).flatMap((ply) =>
      free.splice(Math.floor(random() ** 3 * Math.min(8 * ply, free.length)), 1),
    );
    return {
      moves,
      black: below(PLAYERS),
      white: below(PLAYERS),
      year: 1995 + below(YEARS),
      score: below(3),
    };
  });
  const folder = mkdtempSync(join(tmpdir(), 'pairfive-'));
  const file = join(folder, `games.${format}`);
  writeFileSync(file, await FORMATS[format](games));
  return { folder, file, count, firstGame: at(games, 0).moves.slice(0, 14).join('') };
}
