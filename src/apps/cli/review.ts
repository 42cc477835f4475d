import { analyseWith } from '../../analysis/analyse.ts';
import { type Review, type ReviewedMove, reviewGame } from '../../analysis/review.ts';
import { createEngine } from '../../engine/index.ts';
import { positionsThrough } from '../../formats/records/position-at.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { lineFrom } from '../../formats/records/tree.ts';
import gomoku from '../../locales/en/gomoku.ts';
import reviewTexts from '../../locales/en/review.ts';
import { describeAdvantage, describeFindings } from '../../phrases/review.ts';
import { warn } from './bad-input.ts';
import { type RecordFileOptions, readGames } from './record-file.ts';

const TEXTS = { gomoku, review: reviewTexts };
const BAR_WIDTH = 20;

export interface ReviewFileOptions extends RecordFileOptions {
  readonly json?: boolean;
}

export async function reviewAll(file: string, options: ReviewFileOptions): Promise<void> {
  const engine = createEngine({ now: () => performance.now() });
  for (const [index, record] of (await readGames(file, options)).entries()) {
    const game = options.game ?? index + 1;
    const positions = positionsThrough(record);
    const count = positions.length - 1;
    if (lineFrom(record.root).filter(({ move }) => move).length > count) {
      const cause = positions.at(-1)?.ending
        ? 'the game is over'
        : 'the record stops being one game';
      warn(`game ${game}: the review stops after move ${count}, where ${cause}`);
    }
    engine.clear();
    const { size, rule, result } = record;
    const settings = { onProgress: showProgress, result };
    const review = await reviewGame(positions, analyseWith(engine), settings);
    if (!review) return;
    console.log(
      options.json
        ? JSON.stringify({ size, rule, result, ...review })
        : inWords(game, record, review),
    );
  }
}

function showProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(
    share < 1 ? `\rReviewing: ${Math.round(100 * share)}%` : `\r${' '.repeat(16)}\r`,
  );
}

function inWords(game: number, { size, rule, info }: GameRecord, review: Review): string {
  const players = info.black && info.white ? `${info.black} (Black) v ${info.white}, ` : '';
  return [
    `Game ${game}: ${players}${gomoku.rules[rule]}, ${size}×${size}`.replace(/\p{Cc}/gu, '\uFFFD'),
    ...review.moves.map(chartLine),
    '',
    ...describeFindings(review, TEXTS).map(({ text, line }) =>
      line.length > 1 ? `${text}\n  ${line.join(' ')}` : text,
    ),
    '',
  ].join('\n');
}

/** The bar is Black's share. */
function chartLine(reviewed: ReviewedMove): string {
  const { number, colour, move, blackChance } = reviewed;
  const bar = '#'.repeat(Math.round(BAR_WIDTH * blackChance)).padEnd(BAR_WIDTH, '.');
  const name = `${`${number}`.padStart(3)}. ${gomoku.colours[colour]} ${move.padEnd(3)}`;
  return `${name}  ${bar}  ${describeAdvantage(reviewed, TEXTS)}`;
}
