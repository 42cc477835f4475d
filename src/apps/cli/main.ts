#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { isOneOf } from '../../core/list.ts';
import { plainText, wholeNumber } from '../../core/typed-text.ts';
import { SEPARATORS } from '../../formats/decks/list/separators.ts';
import { ENCODINGS } from '../../formats/encodings.ts';
import { MAX_GAMES } from '../../formats/records/problems.ts';
import { parsePoint, splitPos } from '../../games/gomoku/notation.ts';
import {
  DEFAULT_SETUP,
  MAX_SIZE,
  MIN_SIZE,
  RULE_NAMES,
  type Rule,
} from '../../games/gomoku/rules.ts';
import type { BackupOptions } from './backup.ts';
import { BadInput, complain } from './bad-input.ts';
import type { ConvertOptions } from './convert.ts';
import type { DeckOptions } from './deck.ts';
import type { ExploreOptions } from './explore.ts';
import { judgeAll } from './judge.ts';
import { guardOutput } from './output.ts';
import type { ReviewFileOptions } from './review.ts';
import type { ServeOptions } from './serve.ts';
import type { SolveOptions } from './solve.ts';

const { version }: { version: string } = createRequire(import.meta.url)('pairfive/package.json');

function between(min: number, max: number): (typed: string) => number {
  return (typed) => {
    const number = wholeNumber(typed);
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function ruleName(typed: string): Rule {
  const rule = plainText(typed);
  if (isOneOf(RULE_NAMES, rule)) return rule;
  throw new InvalidArgumentError(`It must be one of ${RULE_NAMES.join(', ')}.`);
}

/** Node takes an empty host to mean every address, which nobody should get by accident. */
function hostName(typed: string): string {
  if (typed.trim()) return typed;
  throw new InvalidArgumentError('It must be an address or a host name.');
}

/** Each goes into a header, so nothing but an origin may pass. The option may be given more than once. */
function origins(typed: string, earlier: string[] = []): string[] {
  const sites = typed.split(/[\s,]+/).map((site) => site.toLowerCase().replace(/\/$/, ''));
  if (sites.every((site) => /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/.test(site)))
    return [...earlier, ...sites];
  throw new InvalidArgumentError(
    'It must be sites without a path, such as https://moodle.example.org.',
  );
}

/** People count from 1, and the code from 0. */
function ordinal(typed: string): number {
  return between(1, 9999)(typed) - 1;
}

function twoColumns(typed: string): [number, number] {
  const [a, b, ...more] = plainText(typed).split(',').map(ordinal);
  if (a !== undefined && more.length === 0) return [a, b ?? a];
  throw new InvalidArgumentError('It must be one or two column numbers, such as 1,3.');
}

/** Either end of a span may be left out. */
function years(typed: string): [first: number, last: number] {
  const [whole, first, dash, last] = /^(\d{4})?([-–])?(\d{4})?$/.exec(plainText(typed)) ?? [];
  const span: [number, number] = [Number(first ?? 1), Number(dash ? (last ?? 9999) : first)];
  if (whole && (first || last) && (dash || !last) && span[0] <= span[1]) return span;
  throw new InvalidArgumentError('It must be a year, or a span such as 2010-2019 or 2010-.');
}

/** The option may be given more than once. */
function points(typed: string, earlier: string[] = []): string[] {
  const names = splitPos(typed);
  if (names.length > 0 && names.every((name) => parsePoint(name).ok)) return [...earlier, ...names];
  throw new InvalidArgumentError('It must be points, such as h8,i9.');
}

const program = new Command('pairfive')
  .description('Memory and Gomoku. With no command, serves the games.')
  .version(version);

program
  .command('serve', { isDefault: true })
  .description('serve the games and print the address')
  .option('--port <number>', 'port, or 0 for any free one', between(0, 65_535), 5555)
  .option('--host <host>', 'address; 0.0.0.0 lets other devices join', hostName, '127.0.0.1')
  .option('--config <file>', 'configuration file (JSON)')
  .option('--data <folder>', 'where rooms are kept (default: your data directory)')
  .option('--database-url <url>', 'keep rooms in PostgreSQL instead (or set DATABASE_URL)')
  .option('--max-storage <MB>', 'the most that all rooms may hold (default: 2000)', between(1, 1e9))
  .option('--allow-framing <sites>', 'sites that may embed this one, with commas between', origins)
  .option('--behind-proxy', 'count limits by the last address in X-Forwarded-For')
  .allowExcessArguments()
  .action(async (options: ServeOptions, { args }: Command) => {
    // As the default command, this is also where a misspelt one ends up.
    if (args.length > 0) throw new BadInput(`unknown command "${args[0]}" (see pairfive --help)`);
    const { serve } = await import('./serve.ts');
    await serve(options);
  });

program
  .command('backup')
  .description('copy the rooms to rooms.backup.db in their folder, even while a server runs')
  .option('--data <folder>', 'where rooms are kept (default: your data directory)')
  .action(async (options: BackupOptions) => {
    const { backUp } = await import('./backup.ts');
    await backUp(options);
  });

program
  .command('judge')
  .description('draw a Gomoku position and give the verdict')
  .argument('[pos...]', 'moves such as h8i9j10; with none, one position per line of input')
  .option('--rule <rule>', RULE_NAMES.join(', '), ruleName, DEFAULT_SETUP.rule)
  .option('--size <number>', 'lines on the board', between(MIN_SIZE, MAX_SIZE), DEFAULT_SETUP.size)
  .option('--json', 'print one JSON object per position')
  .action(judgeAll);

program
  .command('solve')
  .description('find the best move in a Gomoku position, and a forced win if there is one')
  .argument('[pos...]', 'moves such as h8i9j10; with none, one position per line of input')
  .option('--rule <rule>', RULE_NAMES.join(', '), ruleName, DEFAULT_SETUP.rule)
  .option('--size <number>', 'lines on the board', between(MIN_SIZE, MAX_SIZE), DEFAULT_SETUP.size)
  .option(
    '--time <ms>',
    'the longest to think about each position (default: 1000, or none with --nodes)',
    between(1, 86_400_000),
  )
  .option('--nodes <number>', 'the most positions to search for each', between(1, 1e12))
  .option('--lines <number>', 'show so many of the best moves', between(1, MAX_SIZE ** 2))
  .addOption(
    new Option('--goal <kind>', 'look only for a win by fours or by threats').choices([
      'vcf',
      'vct',
    ]),
  )
  .option('--exclude <points>', 'first moves to leave out, such as h8,i9', points)
  .option('--json', 'print one JSON object per position')
  .action(async (given: string[], options: SolveOptions) => {
    const { solveAll } = await import('./solve.ts');
    await solveAll(given, options);
  });

program
  .command('deck')
  .description('read a word list or a Memory deck, and show it or write it in another format')
  .argument('<file>', 'text, CSV, .xlsx, .h5p, .pairfive or .json')
  .option('--json', 'print one JSON object per deck')
  .option(
    '--out <file>',
    'write the format that this name ends in: .pairfive, .html, .scorm.zip, .csv or .json',
  )
  .option('--pictures', 'fill in the built-in pictures that the words name')
  .addOption(new Option('--separator <name>', 'what parts the sides').choices(SEPARATORS))
  .addOption(new Option('--encoding <name>', 'of a text file').choices(ENCODINGS))
  .option('--header', 'the first row names the columns')
  .option('--no-header', 'the first row is a pair')
  .option('--keep-numbers', 'leave the numbers that count the lines on the cards')
  .option('--columns <a,b>', 'the columns of the two sides, from 1', twoColumns)
  .option('--split [column]', 'make a deck of each unit, which this column holds, from 1', ordinal)
  .option('--sheet <number>', 'which sheet of a workbook, from 1', ordinal)
  .option('--pick <number>', 'which deck of a file that has several, from 1', ordinal)
  .action(async (file: string, options: DeckOptions) => {
    const { showDeck } = await import('./deck.ts');
    await showDeck(file, options);
  });

function recordCommand(name: string, argument: string): Command {
  return program
    .command(name)
    .argument(
      argument,
      'a game record, such as SGF, psq, RenLib, .rif, .sav or typed moves, or a link',
    )
    .option('--rule <rule>', `${RULE_NAMES.join(', ')}, if the file states none`, ruleName)
    .option('--size <number>', 'lines, if the file states none', between(MIN_SIZE, MAX_SIZE))
    .addOption(new Option('--encoding <name>', 'of the text in the file').choices(ENCODINGS))
    .option('--game <number>', 'only this game of the file, from 1', between(1, MAX_GAMES));
}

recordCommand('convert', '<file...>')
  .description('read Gomoku records and print them in another format')
  .option('--merge', 'make one tree of all the games, keeping every comment and label')
  .addOption(
    new Option('--to <format>', 'what to print')
      .choices(['json', 'sgf', 'psq', 'pos'])
      .makeOptionMandatory(),
  )
  .action(async (files: string[], options: ConvertOptions) => {
    const { convert } = await import('./convert.ts');
    await convert(files, options);
  });

recordCommand('review', '<file>')
  .description('find the move that lost a Gomoku game, and any missed wins')
  .option('--json', 'print one JSON object per game')
  .action(async (file: string, options: ReviewFileOptions) => {
    const { reviewAll } = await import('./review.ts');
    await reviewAll(file, options);
  });

program
  .command('explore')
  .description('list the moves that were played in a Gomoku position, with counts and scores')
  .argument(
    '<file>',
    'game records, such as .rif, SGF, PlayOK or psq, or a folder or a zip of them',
  )
  .argument('[pos...]', 'moves such as h8i9j10; with none, the empty board')
  .option('--player <name>', 'only the games of this player')
  .option('--year <years>', 'only the games of a year, or of years such as 2010-2019', years)
  .option('--rule <rule>', `only the games under one of ${RULE_NAMES.join(', ')}`, ruleName)
  .option(
    '--size <number>',
    'lines on the board (default: 15, if any game has that)',
    between(MIN_SIZE, MAX_SIZE),
  )
  .addOption(new Option('--encoding <name>', 'of the text in the files').choices(ENCODINGS))
  .option('--json', 'print one JSON object')
  .action(async (file: string, pos: string[], options: ExploreOptions) => {
    const { printExploration } = await import('./explore.ts');
    await printExploration(file, pos.join(' '), options);
  });

guardOutput();

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof BadInput)) throw error;
  complain(error.message);
});
