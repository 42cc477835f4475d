import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { seededRandom } from '../../src/core/random.ts';
import { wholeNumber } from '../../src/core/typed-text.ts';
import { createEngine, LEVELS } from '../../src/engine/index.ts';
import { formatPos } from '../../src/games/gomoku/notation.ts';
import { RULE_NAMES, type Rule } from '../../src/games/gomoku/rules.ts';
import { climbLevels, compareSpeed, findWins, measureCost } from './benchmarks.ts';
import { Brain } from './brain.ts';
import { fit } from './fit.ts';
import { formatGame, readGames } from './games.ts';
import { formatConduct, formatScore, playMatch } from './match.ts';
import { readOpenings, readPositions } from './positions.ts';
import { playItself, playSideLine } from './self-play.ts';
import { writeWeights } from './weights-file.ts';

const OUR_BRAIN = 'dist/node/apps/cli/pbrain/main.js';
const GAMES_FOLDER = 'scripts/engine/games';

interface GamesOptions {
  readonly openings: string;
  readonly rule: Rule;
  readonly games: number;
}

interface MatchOptions extends GamesOptions {
  readonly engine: string;
  readonly time?: number;
  readonly nodes?: number;
  readonly opponentTime?: number;
  readonly opponentNodes?: number;
  readonly log?: string;
}

interface SelfPlayOptions {
  readonly rule: Rule;
  readonly games: number;
  readonly nodes: number;
  readonly seed: number;
  readonly sideLines?: boolean;
}

function storedGames() {
  return readdirSync(GAMES_FOLDER)
    .sort()
    .flatMap((name) => readGames(join(GAMES_FOLDER, name)));
}

function positive(typed: string): number {
  const number = wholeNumber(typed);
  if (number > 0) return number;
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

function openingsFor({ openings, rule, games }: GamesOptions) {
  return readOpenings(openings, rule, Math.ceil(games / 2));
}

const program = new Command('npm run engine --').description('Measures and trains the engine.');
const ruleOption = new Option('--rule <rule>').choices(RULE_NAMES).default('freestyle');

function commandWithOpenings(name: string, games: number): Command {
  return program
    .command(name)
    .option('--openings <file>', 'JSON lines with rule and pos', '../shared/gomoku/openings.jsonl')
    .addOption(ruleOption)
    .option('--games <number>', 'two for each opening', positive, games);
}

commandWithOpenings('match', 200)
  .description('play two Gomocup engines against each other; the default limit is 100 ms a move')
  .argument('<opponent>', 'path of an engine')
  .option('--engine <path>', 'the engine whose score is reported', OUR_BRAIN)
  .option('--time <ms>', 'its time for a move', positive)
  .option('--nodes <number>', 'its nodes for a move', positive)
  .option('--opponent-time <ms>', "the opponent's time for a move", positive)
  .option('--opponent-nodes <number>', "the opponent's nodes for a move", positive)
  .option('--log <file>', 'append each game to this file')
  .action(async (opponent: string, options: MatchOptions) => {
    const openings = openingsFor(options);
    const brain = (path: string, nodes?: number, timeMs?: number): Brain =>
      new Brain(path, { nodes, timeMs: timeMs ?? (nodes ? undefined : 100) });
    const brains = [
      brain(options.engine, options.nodes, options.time),
      brain(opponent, options.opponentNodes, options.opponentTime),
    ] as const;
    try {
      const { points, conduct } = await playMatch(brains, openings, ({ points }, { moves }) => {
        if (options.log) appendFileSync(options.log, `${points.at(-1)} ${formatPos(moves)}\n`);
        if (points.length % 20 === 0) console.error(formatScore(points));
      });
      console.log(`${options.rule}: ${formatScore(points)}`);
      for (const seat of [0, 1] as const)
        console.log(`${brains[seat].name}: ${formatConduct(conduct[seat])}`);
    } finally {
      for (const each of brains) each.end();
    }
  });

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

program
  .command('wins')
  .description('count the forced wins found')
  .argument('[file]', 'JSON lines with rule and pos', '../shared/gomoku/forced-wins.jsonl')
  .option('--time <ms>', 'for each position', positive, 1000)
  .action((file: string, { time }: { time: number }) => findWins(readPositions(file), time));

program.command('cost').description('measure size, start-up and memory').action(measureCost);

program
  .command('self-play')
  .description('append games of the engine against itself to a file')
  .argument('<file>')
  .addOption(ruleOption)
  .option('--games <number>', 'how many', positive, 1000)
  .option('--nodes <number>', 'for a move', positive, 3000)
  .option('--seed <number>', 'the same seed plays the same games', positive, 1)
  .option('--side-lines', `play short, careless lines off the games in ${GAMES_FOLDER}`)
  .action((file: string, { rule, games, nodes, seed, sideLines }: SelfPlayOptions) => {
    const engine = createEngine({ now: () => 0, tableBytes: 2 ** 19 });
    const training = { engine, nodes, random: seededRandom(seed) };
    const earlier = sideLines && storedGames().filter((game) => game.rule === rule);
    for (let count = 0; count < games; count++) {
      const game = earlier ? playSideLine(training, earlier) : playItself(training, rule);
      appendFileSync(file, `${formatGame(game)}\n`);
    }
  });

program
  .command('fit')
  .description(`fit the weights to the games in ${GAMES_FOLDER}`)
  .option('--epochs <number>', 'passes over the games', positive, 8)
  .option('--out <file>', 'where to write them', 'src/engine/weights.ts')
  .action(({ epochs, out }: { epochs: number; out: string }) => {
    writeWeights(out, fit(storedGames(), epochs, console.error));
  });

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
