import { mainLineOf, type Written } from '../../formats/records/main-line.ts';
import { mergeGames } from '../../formats/records/merge.ts';
import { writePos } from '../../formats/records/pos-text.ts';
import { countPositions } from '../../formats/records/positions.ts';
import { writePsq } from '../../formats/records/psq.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import { countMoves } from '../../formats/records/tree.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import { describeRecordRefusal } from '../../phrases/records.ts';
import { BadInput, warn } from './bad-input.ts';
import { printWarning, type RecordFileOptions, readGames, TEXTS } from './record-file.ts';

const WRITERS = {
  json: writeJson,
  sgf: (record: GameRecord): Written => ({ text: writeSgf(record), warnings: [] }),
  psq: writePsq,
  pos: writePos,
};

export interface ConvertOptions extends RecordFileOptions {
  readonly to: keyof typeof WRITERS;
  readonly merge?: boolean;
}

export async function convert(files: readonly string[], options: ConvertOptions): Promise<void> {
  let games: readonly GameRecord[] = [];
  /** For each file, how many games there are up to its end. */
  const ends: number[] = [];
  for (const file of files) {
    // A game that states no size is merged on the board of the first.
    const size = options.size ?? (options.merge ? games[0]?.size : undefined);
    games = games.concat(await readGames(file, { ...options, size }, files.length > 1));
    ends.push(games.length);
  }
  if (options.merge) games = [merged(games, (game) => files[ends.findIndex((end) => game < end)])];
  if (options.to === 'psq' && games.length > 1) {
    warn(
      `a psq holds one game, so this is the first of ${games.length}; choose another with --game`,
    );
    games = games.slice(0, 1);
  }
  games.forEach((record, index) => {
    const { text, warnings } = WRITERS[options.to](record);
    const game = games.length > 1 ? index + 1 : undefined;
    for (const warning of warnings) printWarning({ ...warning, game });
    print(text);
  });
}

function merged(
  games: readonly GameRecord[],
  fileOf: (game: number) => string | undefined,
): GameRecord {
  const merge = mergeGames(games);
  if (!merge.ok)
    throw new BadInput(`${fileOf(merge.error.game)}: ${describeRecordRefusal(merge.error, TEXTS)}`);
  for (const warning of merge.value.warnings) printWarning(warning);
  return merge.value.record;
}

/** A file's own text must not drive the terminal. Redirected output keeps every character. */
function print(text: string): void {
  process.stdout.write(process.stdout.isTTY ? text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD') : text);
}

function writeJson(record: GameRecord): Written {
  const { size, rule, result, root, info } = record;
  const { moves, isCut, ...start } = mainLineOf(record);
  const isSetUp = start.setupBlack.length + start.setupWhite.length > 0 || start.toMove !== 'black';
  const game = {
    size,
    rule,
    moves: formatPos(moves),
    nodes: countMoves(root),
    positions: countPositions(record),
    result,
    ...(isSetUp && start),
    black: info.black || undefined,
    white: info.white || undefined,
    event: info.event || undefined,
    date: info.date || undefined,
  };
  const warnings = isCut ? [{ code: 'lost', loss: 'laterSetup' } as const] : [];
  return { text: `${JSON.stringify(game)}\n`, warnings };
}
