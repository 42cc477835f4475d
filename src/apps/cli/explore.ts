import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from '../../core/list.ts';
import {
  type Exploration,
  explore,
  type GameFilter,
  scoreOf,
  type Tally,
} from '../../formats/explorer/explore.ts';
import { type GameFile, readGameFiles } from '../../formats/explorer/game-files.ts';
import { buildIndex, type GameIndex } from '../../formats/explorer/game-index.ts';
import { gameAt, gameCount } from '../../formats/explorer/sources.ts';
import { MAX_RECORD_BYTES } from '../../formats/records/problems.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import explorer from '../../locales/en/explorer.ts';
import gomoku from '../../locales/en/gomoku.ts';
import records from '../../locales/en/records.ts';
import { describeFileProblem, describeFull, describeGame } from '../../phrases/explorer.ts';
import { describeRefusal } from '../../phrases/gomoku.ts';
import { percent } from '../../phrases/review.ts';
import { BadInput, causeOf, printable, warn } from './bad-input.ts';
import { readUpTo } from './read-file.ts';

const TEXTS = { explorer, gomoku, records };
const LISTED_GAMES = 10;

export interface ExploreOptions extends Pick<GameFilter, 'player' | 'rule'> {
  readonly year?: readonly [first: number, last: number];
  readonly size?: number;
  readonly encoding?: string;
  readonly json?: boolean;
}

export async function printExploration(
  path: string,
  pos: string,
  options: ExploreOptions,
): Promise<void> {
  const { player, rule, year = [] } = options;
  const index = await indexOf(path, options);
  const usual = range(gameCount(index)).find(
    (game) => gameAt(index, game).size === DEFAULT_SETUP.size,
  );
  const first = gameAt(index, usual ?? 0);
  const position = parsePosition(pos, {
    size: options.size ?? first.size,
    rule: rule ?? first.rule,
  });
  if (!position.ok) throw new BadInput(describeRefusal(position.error, gomoku));
  const filter = { player, rule, firstYear: year[0], lastYear: year[1] };
  const found = explore([index], position.value, filter, LISTED_GAMES);
  const { listed: _, ...counts } = found;
  console.log(options.json ? JSON.stringify(counts) : inWords(found, position.value.toMove));
}

async function indexOf(path: string, { size, encoding }: ExploreOptions): Promise<GameIndex> {
  const files = await filesAt(path).catch((error: unknown) => {
    throw new BadInput(`cannot read ${path}: ${causeOf(error)}`);
  });
  const read = await readGameFiles(files, { size, encoding });
  if (!read.ok) throw new BadInput(`${path}: ${describeFull(TEXTS)}`);
  const { games, pages, problems, skipped } = read.value;
  const messages = problems.map((problem) => describeFileProblem(problem, TEXTS));
  if (games === 0) throw new BadInput(messages[0] ?? `${path}: ${explorer.noGames}`);
  messages.forEach(warn);
  if (skipped > 0) warn(explorer.skipped(skipped));
  const index = buildIndex([{ id: path, name: path, pages }]);
  if (!index.ok) throw new BadInput(`${path}: ${describeFull(TEXTS)}`);
  return index.value;
}

async function filesAt(path: string): Promise<GameFile[]> {
  const isFolder = (await stat(path)).isDirectory();
  const entries = isFolder ? await readdir(path, { recursive: true, withFileTypes: true }) : [];
  const inside = entries
    .filter((each) => !each.isDirectory())
    .map((each) => join(each.parentPath, each.name));
  // The size is left to the reader, which is given one byte more than it takes.
  return (isFolder ? inside.sort() : [path]).map((name) => ({
    name,
    size: 0,
    read: () => readUpTo(MAX_RECORD_BYTES, name),
  }));
}

function inWords(found: Exploration, toMove: Colour): string {
  const { columns } = explorer;
  const row = ([move = '', ...figures]: readonly (string | number)[]): string =>
    `${move}`.padEnd(6) + figures.map((figure) => `${figure}`.padStart(8)).join('');
  const figuresOf = (tally: Tally): (string | number)[] => {
    const score = scoreOf(tally, toMove);
    return [
      tally.games,
      tally.black,
      tally.white,
      tally.draw,
      score === null ? '' : `${percent(score)}%`,
    ];
  };
  const heading = explorer.reached(found.games, gomoku.colours[toMove]);
  if (found.games === 0) return heading;
  return [
    heading,
    row([
      columns.move,
      columns.games,
      gomoku.colours.black,
      gomoku.colours.white,
      gomoku.draw,
      columns.score,
    ]),
    ...found.moves.map((each) => row([each.move, ...figuresOf(each)])),
    '',
    ...found.listed.map((game) => printable(Object.values(describeGame(game, TEXTS)).join(' · '))),
  ].join('\n');
}
