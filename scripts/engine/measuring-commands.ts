import { appendFileSync } from 'node:fs';
import type { Command } from 'commander';
import { chunk } from '../../src/core/list.ts';
import { LEVELS } from '../../src/engine/index.ts';
import { formatPos } from '../../src/games/gomoku/notation.ts';
import type { Position } from '../../src/games/gomoku/position.ts';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import { climbLevels, compareSpeed, findWins, measureCost } from './benchmarks.ts';
import { Brain } from './brain.ts';
import { formatConduct, formatScore, newOutcome, playMatch } from './match.ts';
import { matchOpenings } from './openings.ts';
import { positive, ruleOption } from './options.ts';
import { readOpenings, readPositions } from './positions.ts';

const OUR_BRAIN = 'dist/node/apps/cli/pbrain/main.js';

interface GamesOptions {
  readonly openings?: string;
  readonly seed: number;
  readonly rule: Rule;
  readonly games: number;
}

interface MatchOptions extends GamesOptions {
  readonly engine: string;
  readonly time?: number;
  readonly nodes?: number;
  readonly opponentTime?: number;
  readonly opponentNodes?: number;
  readonly jobs: number;
  readonly log?: string;
}

export function addMeasuringCommands(program: Command): void {
  const commandWithOpenings = (name: string, games: number): Command =>
    program
      .command(name)
      .addOption(ruleOption)
      .option('--games <number>', 'two for each opening', positive, games)
      .option('--seed <number>', 'the same seed and weights make the same openings', positive, 1)
      .option('--openings <file>', 'read them from JSON lines with rule and pos instead');

  commandWithOpenings('match', 200)
    .description('play two Gomocup engines against each other; the default limit is 100 ms a move')
    .argument('<opponent>', 'path of an engine')
    .option('--engine <path>', 'the engine whose score is reported', OUR_BRAIN)
    .option('--time <ms>', 'its time for a move', positive)
    .option('--nodes <number>', 'its nodes for a move', positive)
    .option('--opponent-time <ms>', "the opponent's time for a move", positive)
    .option('--opponent-nodes <number>', "the opponent's nodes for a move", positive)
    .option('--jobs <number>', 'games at once; each needs a core', positive, 1)
    .option('--log <file>', 'append each game to this file')
    .action(match);

  commandWithOpenings('speed', 40)
    .description('compare nodes a second with other Gomocup engines')
    .argument('[paths...]')
    .option('--nodes <number>', 'for each opening', positive, 200_000)
    .action((paths: string[], options: GamesOptions & { nodes: number }) =>
      compareSpeed([OUR_BRAIN, ...paths], openingsFor(options), options.nodes),
    );

  commandWithOpenings('levels', 100)
    .description('play each level against the one below')
    .option('--from <level>', 'the first level to test', positive, 2)
    .option('--to <level>', 'the last', positive, LEVELS.length)
    .action((options: GamesOptions & { from: number; to: number }) =>
      climbLevels(openingsFor(options), Math.max(2, options.from), options.to),
    );

  commandWithOpenings('openings', 200)
    .description('print the openings of a match, as JSON lines')
    .action((options: GamesOptions) => {
      for (const { rule, moves } of openingsFor(options)) {
        console.log(JSON.stringify({ rule, pos: formatPos(moves) }));
      }
    });

  program
    .command('wins')
    .description('count the forced wins found, and play each one out')
    .argument('[file]', 'JSON lines with rule and pos', '../shared/gomoku/forced-wins.jsonl')
    .option('--time <ms>', 'for each position', positive, 1000)
    .action((file: string, { time }: { time: number }) => findWins(readPositions(file), time));

  program.command('cost').description('measure size, start-up and memory').action(measureCost);
}

function openingsFor({ openings, rule, games, seed }: GamesOptions): Position[] {
  const count = Math.ceil(games / 2);
  return openings ? readOpenings(openings, rule, count) : matchOpenings(rule, count, seed);
}

async function match(opponent: string, options: MatchOptions): Promise<void> {
  const openings = openingsFor(options);
  const brain = (path: string, nodes?: number, timeMs?: number): Brain =>
    new Brain(path, { nodes, timeMs: timeMs ?? (nodes ? undefined : 100) });
  const tables = chunk(openings, Math.ceil(openings.length / options.jobs)).map((share) => ({
    share,
    brains: [
      brain(options.engine, options.nodes, options.time),
      brain(opponent, options.opponentNodes, options.opponentTime),
    ] as const,
  }));
  const outcome = newOutcome();
  const onGame = (point: number, { moves }: Position): void => {
    if (options.log) appendFileSync(options.log, `${point} ${formatPos(moves)}\n`);
  };
  const progress = setInterval(() => console.error(formatScore(outcome.points)), 60_000);
  try {
    await Promise.all(tables.map(({ brains, share }) => playMatch(brains, share, outcome, onGame)));
  } finally {
    clearInterval(progress);
    for (const each of tables.flatMap(({ brains }) => brains)) each.end();
  }
  console.log(`${options.rule}: ${formatScore(outcome.points)}`);
  for (const seat of [0, 1] as const) {
    console.log(`${tables[0]?.brains[seat].name}: ${formatConduct(outcome.conduct[seat])}`);
  }
}
