import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Rule } from '../../src/games/gomoku/rules.ts';
import { formatGame, type Game, readGames } from './games.ts';
import { formatListModule, formatPatternWeights } from './generated-file.ts';
import { compile, compileKernels, KERNELS_FILE } from './network/compile.ts';
import { train } from './network/train.ts';
import { TRAINER_SOURCE } from './network/trainer.ts';
import { positive, ruleOption } from './options.ts';
import { fit } from './pattern-model/fit.ts';
import { SelfPlay } from './self-play.ts';
import { type Tuning, tune } from './tune.ts';

const GAMES_FOLDER = 'scripts/engine/games';
/** The levels' strength rests on the pattern model, so it keeps to the games that it was fitted to. */
const PATTERN_GAMES = ['games.txt.gz', 'side-lines.txt.gz'];

interface SelfPlayOptions {
  readonly rule: Rule;
  readonly games: number;
  readonly nodes: number;
  readonly seed: number;
}

interface TrainOptions {
  readonly epochs: number;
  readonly out: string;
}

export function addTrainingCommands(program: Command): void {
  program
    .command('self-play')
    .description('append games of the engine against itself, with side lines, to a file')
    .argument('<file>')
    .addOption(ruleOption)
    .option('--games <number>', 'how many', positive, 1000)
    .option('--nodes <number>', 'for a move', positive, 1000)
    .option('--seed <number>', 'the same seed plays the same games', positive, 1)
    .action((file: string, { rule, games, nodes, seed }: SelfPlayOptions) => {
      const selfPlay = new SelfPlay(nodes, seed);
      for (let count = 0; count < games; count++) {
        appendFileSync(file, `${selfPlay.playGame(rule).map(formatGame).join('\n')}\n`);
      }
    });

  program
    .command('train')
    .description(`train the network on the games in ${GAMES_FOLDER}`)
    .option('--epochs <number>', 'passes over the games', positive, 10)
    .option('--out <file>', 'where to write the weights', 'src/engine/network/weights.ts')
    .action(async ({ epochs, out }: TrainOptions) => {
      const games = gamesIn(readdirSync(GAMES_FOLDER).sort());
      const weights = train(await compile(TRAINER_SOURCE), games, epochs, (progress) => {
        const { epoch, positions, chances, moves } = progress;
        const losses = `${chances.toFixed(4)} on chances, ${moves.toFixed(4)} on moves`;
        console.error(`epoch ${epoch} over ${positions} positions: held-out loss ${losses}`);
      });
      const comment = 'Written by `npm run engine -- train`. layout.ts says what the numbers mean.';
      writeFileSync(out, formatListModule('WEIGHTS', comment, weights));
    });

  program
    .command('tune')
    .description("tune the network's pruning by self-play, and print the numbers")
    .addOption(ruleOption)
    .option('--games <number>', 'how many', positive, 4000)
    .option('--nodes <number>', 'for a move', positive, 4000)
    .option('--seed <number>', 'the same seed plays the same games', positive, 1)
    .action((tuning: Tuning) => {
      const format = (pruning: object): string =>
        JSON.stringify(pruning, (_, value) =>
          typeof value === 'number' ? Number(value.toPrecision(3)) : value,
        );
      console.log(format(tune(tuning, (now) => console.error(format(now)))));
    });

  program
    .command('compile')
    .description(`compile the network's kernels into ${KERNELS_FILE}`)
    .action(async () => writeFileSync(KERNELS_FILE, await compileKernels()));

  program
    .command('fit')
    .description('fit the pattern model to its games')
    .option('--epochs <number>', 'passes over the games', positive, 8)
    .option('--out <file>', 'where to write the weights', 'src/engine/pattern-model/weights.ts')
    .action(({ epochs, out }: TrainOptions) => {
      writeFileSync(out, formatPatternWeights(fit(gamesIn(PATTERN_GAMES), epochs, console.error)));
    });
}

function gamesIn(names: readonly string[]): Game[] {
  return names.flatMap((name) => readGames(join(GAMES_FOLDER, name)));
}
